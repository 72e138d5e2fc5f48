"""What a game's view provides. The screen around it is the same for every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar, cast

import discord

from casino.house_rules import HouseRules
from casino.language import tr
from games.chips import Chips
from games.round import Bets, Game, Move, Outcome, Round
from views.dealer import Call
from views.pictures.scene import Scene
from views.play import moves
from views.play.deck import Deck
from views.screen import FELT, Button
from views.text import chips, signed, spot_name

R = TypeVar("R", bound=Round)

GAP = "\N{ZERO WIDTH SPACE}"  # an empty line that is not trimmed away


class Frame(NamedTuple):
    felt: list[str]
    call: Call
    scene: Scene | None = None


class GameView(ABC, Generic[R]):
    """`game` is under its newest rules. A round that is shown may be under older ones."""

    colour: ClassVar[discord.Colour] = FELT
    uses_slip: ClassVar[bool] = False
    """Whether bets are built up by tapping spots, and not typed in a form."""

    def __init__(self, game: Game, deck: Deck) -> None:
        self.game = cast(type[R], game)
        self.deck = deck

    @property
    @abstractmethod
    def inscription(self) -> str:
        """What a real table has printed on its felt."""

    def move_buttons(
        self, offers: Mapping[Move, Chips], balance: Chips, action: Callable[[Move], str]
    ) -> tuple[list[Button], list[Button]]:
        """A turn's first row of buttons, and what ends its second."""
        return moves.rows(offers, balance, action, fixed=())

    def spot_buttons(self, action: Callable[[str], str]) -> list[Button]:
        """For the bet slip."""
        return [
            Button(spot_name(spot.label), action(spot.name), discord.ButtonStyle.primary)
            for spot in self.game.spots
        ]

    @abstractmethod
    def common_lines(self, play: R) -> list[str]:
        """What belongs to no seat, such as the dealer's hand."""

    def seat_hands(self, play: R, seat: int, *, brief: bool = False) -> str:
        """One seat's cards on one line, in a game that deals it any. `brief` is for a full line."""
        return ""

    def headline(self, play: R) -> str:
        """How a round went for a whole room."""
        return ""

    def payouts(self, play: R) -> list[str]:
        """What the winning spots pay, in a game where that is the same for every seat."""
        return []

    def scene(self, play: R) -> Scene | None:
        """What those lines show, in a game that has a picture."""
        return None

    def solo_scene(self, play: R) -> Scene | None:
        """The same, with what only a solo player's table has room for."""
        return self.scene(play)

    def empty_scene(self, bets: Sequence[Bets]) -> Scene | None:
        """The table before the deal, with each seat's stakes on it."""
        return None

    def felt(self, play: R) -> list[str]:
        """The cards and totals of a solo round."""
        return [*self.common_lines(play), f"{tr('**You**')} {self.seat_hands(play, 0)}"]

    def why(self, play: R, outcome: Outcome) -> str:
        """Why a bet came out as it did, in a few words."""
        return ""

    def breakdown(self, play: R, seat: int = 0) -> list[str]:
        """The parts of a player's net that their hands do not show, if it has several."""
        return []

    @abstractmethod
    def call(self, play: R) -> Call:
        """What the dealer says."""

    def reveal(self, play: R) -> list[Frame]:
        """What to show, a moment apart, before the result: one frame for each of `game.reveals`."""
        return []

    def build_up(self, play: R) -> list[Frame]:
        """The same, for a solo player."""
        return self.reveal(play)

    def own_lines(self, play: R, seat: int) -> list[str]:
        """What adds up to a seat's net, in full, in a game whose hands do not show that."""
        return []

    def explain(self, spot: str) -> str:
        """For a spot's box in the bet form."""
        return ""

    def pay_table(self) -> str:
        """For the bet slip."""
        return ""

    def spot_totals(self, bets: Sequence[Bets]) -> list[str]:
        """What a shared table has on each spot, in a game where that matters."""
        return []

    def road(self, marks: Sequence[str]) -> list[str]:
        return []

    def extra_buttons(self, owner: int) -> list[Button]:
        """Free buttons of the game's own, to go with a result."""
        return []

    @abstractmethod
    def rules(self, house: HouseRules) -> str:
        """The rules and the pay table, from the engine's own rules."""


def bill(game: Game, bets: Bets) -> str:
    stake, fee = sum(bets.values()), game.fee(bets)
    return tr(
        "Stake {stake} + fee {fee} = **{total}**",
        stake=chips(stake),
        fee=chips(fee),
        total=chips(stake + fee),
    )


def net_of(outcome: Outcome) -> str:
    """`+50`, `−50` or `push`. A stake that comes back has no figure, or it would be added in."""
    return signed(outcome.net) if outcome.net else tr("push")


def result(outcome: Outcome, why: str) -> str:
    """One bet's outcome. The sign says in shape what the embed's colour says."""
    if outcome.net > 0:
        return f"✅ {why}: **{signed(outcome.net)}**"
    if outcome.net < 0:
        return f"❌ {why}: **{signed(outcome.net)}**"
    return tr("🤝 {why}: **{amount} back**", why=why, amount=chips(outcome.stake))
