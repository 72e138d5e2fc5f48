"""What a picture shows, as plain data. Equal scenes give the same picture.

A scene holds only what the text beside it shows, so a picture cannot give anything away.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.cards import Card
from games.chips import Chips


class Highlight(StrEnum):
    """How a card stands out. The value ends the name of its emoji."""

    PLAIN = ""
    DOUBLED = "2"
    STRUCK = "x"


class Face(NamedTuple):
    card: Card | None  # None for one that is face down
    highlight: Highlight = Highlight.PLAIN


FACE_DOWN = Face(None)


@dataclass(frozen=True)
class HandScene:
    cards: tuple[Face, ...] = ()
    total: str = ""  # figures alone: "19", or "8/18" for a soft hand that is still in play
    stake: Chips = 0  # on the felt beside it. 0 draws no chips.
    net: Chips | None = None  # once settled. If the first half of a split has none, it is both's.
    lit: bool = False  # it is to act, or in baccarat it has won
    bust: bool = False
    blackjack: bool = False


@dataclass(frozen=True)
class TwentyOneScene:
    game: str  # its name, which picks the felt
    dealer: HandScene
    seats: tuple[tuple[HandScene, ...], ...]  # up to seven, each with one hand, or two if split
    side_stake: Chips = 0  # insurance and side bets, where every seat is one player's
    side_net: Chips | None = None  # what they came to, once they have been settled
    insured: bool = False  # insurance is among them


class SpotScene(NamedTuple):
    name: str
    stake: Chips = 0
    won: bool = False


@dataclass(frozen=True)
class BaccaratScene:
    player: HandScene
    banker: HandScene
    spots: tuple[SpotScene, ...]  # all five
    lightning: tuple[tuple[Card, int], ...] = ()  # with their multipliers
    net: Chips | None = None  # a solo player's


@dataclass(frozen=True)
class PodiumScene:
    places: tuple[tuple[int, Chips], ...]  # up to three, the best first: a place, and its prize
    sharing_the_last: int = 1  # players, where there are too many in that place for a step each


Scene = TwentyOneScene | BaccaratScene | PodiumScene
