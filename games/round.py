"""What every engine promises: its spots, who may act, what moves cost, and what bets pay."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from games.cards import Card
from games.chips import CHIP, Chips, Odds, two_decimals
from games.shuffle import Lanes, Shuffle, lanes_of

Bets = Mapping[str, Chips]
"""One seat's stakes, by spot."""


class RuleBroken(Exception):
    """A bet or a move that the game does not allow, or a shoe that has run out."""


class Limits(NamedTuple):
    minimum: Chips
    maximum: Chips


@dataclass(frozen=True)
class Spot:
    """A place on the felt for a bet, with its default limits."""

    name: str
    label: str
    limits: Limits
    required: bool = False


class Move(NamedTuple):
    name: str
    amount: Chips | None = None

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `hit` or `insure:2.5`."""
        found = re.fullmatch(r"([a-z]{1,12})(?::([0-9]{1,15})(?:\.([0-9]{1,2}))?)?", text)
        if not found:
            raise RuleBroken(f"{text[:30]!r} is not a move")
        name, whole, part = found.groups("")
        return cls(name, int(whole) * CHIP + int(part.ljust(2, "0")) if whole else None)

    def __str__(self) -> str:
        if self.amount is None:
            return self.name
        return f"{self.name}:{two_decimals(self.amount).rstrip('0').rstrip('.')}"


@dataclass(frozen=True)
class Outcome:
    """What one bet came to, and why."""

    seat: int
    spot: str
    stake: Chips
    paid: Chips  # all that goes back to the purse, the stake included
    reason: StrEnum
    odds: Odds | None = None

    @property
    def net(self) -> Chips:
        return self.paid - self.stake


class Round(ABC):
    """A subclass is a game, and an instance is one round of it, dealt as it is made."""

    name: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int] = 1
    dealing: ClassVar[str] = ""  # or `arena`
    decks: ClassVar[int]
    spots: ClassVar[tuple[Spot, ...]]
    default_spot: ClassVar[str] = ""  # where an absent player's bet goes, if not on the first
    fee_percent: ClassVar[int] = 0
    max_seats: ClassVar[int] = 7
    reveals: ClassVar[int] = 0  # stages in which a round that has no moves is shown
    max_hands: ClassVar[int] = 1  # seats that one player may take in solo play
    plays_in_arena: ClassVar[bool] = False  # only a `TwentyOne`, or a game with no moves, can
    coached: ClassVar[bool] = False  # only a game whose moves `games.coach` has values for

    def __init__(self, bets: Sequence[Bets], shuffle: Shuffle | Lanes) -> None:
        if not 1 <= len(bets) <= self.max_seats:
            raise RuleBroken(f"{self.title} has 1 to {self.max_seats} seats, not {len(bets)}")
        for seat_bets in bets:
            self.check_bets(seat_bets)
        self.bets = tuple(bets)
        self.dealt: list[Card] = []
        self.log: list[tuple[int, Move]] = []
        self.story: list[tuple[str, Card | Move]] = []  # who got each card and made each move
        self._lanes = lanes_of(shuffle, self.decks)

    @classmethod
    def check_bets(cls, bets: Bets) -> None:
        names = [spot.name for spot in cls.spots]
        for name, stake in bets.items():
            if name not in names:
                raise RuleBroken(f"{cls.title} has no spot {name[:30]!r}, only {', '.join(names)}")
            if stake <= 0 or stake % CHIP:
                raise RuleBroken(f"the {name} bet must be a whole number of chips above 0")
        for spot in cls.spots:
            if spot.required and spot.name not in bets:
                raise RuleBroken(f"every seat needs a {spot.name} bet")
        if not bets:
            raise RuleBroken("every seat needs a bet")

    @classmethod
    def spot(cls, name: str) -> Spot:
        return {spot.name: spot for spot in cls.spots}[name]

    @classmethod
    def fee(cls, bets: Bets) -> Chips:
        return Odds(cls.fee_percent, 100).on(sum(bets.values()))

    @classmethod
    def price(cls, bets: Bets) -> Chips:
        """What leaves the purse when one seat places these bets."""
        return sum(bets.values()) + cls.fee(bets)

    @property
    @abstractmethod
    def to_act(self) -> Sequence[int]:
        """The seats that may move now. The round is over when there are none."""

    @abstractmethod
    def outcomes(self) -> list[Outcome]:
        """Every bet of a finished round, in seat order."""

    @abstractmethod
    def totals(self) -> list[tuple[str, int]]:
        """What each hand of a finished round came to, under its name in the `story`."""

    @property
    def asks_everyone(self) -> bool:
        """Whether the seats in `to_act` answer at once, in any order."""
        return False

    @property
    def road_mark(self) -> str:
        """What a finished round adds to its table's scoreboard, if the game keeps one."""
        return ""

    def legal_moves(self, seat: int) -> Mapping[Move, Chips]:
        """What the seat may do now, and what each move costs."""
        return {}

    def amounts(self, seat: int, move: Move) -> range | None:
        """For a move whose cost the player may name, the amounts to choose from."""
        return None

    def absent_move(self, seat: int) -> Move:
        """The move made for a player who is away. It never costs chips."""
        raise RuleBroken(f"{self.title} has no moves")

    def _apply(self, seat: int, move: Move, cost: Chips) -> None:
        raise RuleBroken(f"{self.title} has no moves")

    def cost(self, seat: int, move: Move) -> Chips:
        """The one rule behind both "may I?" and `play`."""
        if move.amount is not None and (amounts := self.amounts(seat, move)):
            if move.amount not in amounts:
                low, high, step = map(two_decimals, (amounts[0], amounts[-1], amounts.step))
                raise RuleBroken(f"seat {seat + 1} may {move.name} {low} to {high}, by {step}")
            return move.amount
        legal = self.legal_moves(seat)
        if move not in legal:
            choice = ", ".join(map(str, legal)) or "nothing"
            raise RuleBroken(f"seat {seat + 1} may not {move} here, only {choice}")
        return legal[move]

    def play(self, seat: int, move: Move) -> Chips:
        """Make a move, and return what it cost."""
        cost = self.cost(seat, move)
        self.story.append((f"Seat {seat + 1}", move))
        self._apply(seat, move, cost)
        self.log.append((seat, move))
        return cost

    @property
    def finished(self) -> bool:
        return not self.to_act

    @property
    def moves(self) -> list[Move]:
        """The moves in the order that a round record lists them."""
        return [move for _, move in self.log]

    def step(self, seat: int) -> int:
        """How many moves the seat has made. A button is good for one step only."""
        return sum(mover == seat for mover, _ in self.log)

    def nets(self) -> list[Chips]:
        """What each seat won or lost in a finished round, fees included."""
        nets = [-self.fee(bets) for bets in self.bets]
        for outcome in self.outcomes():
            nets[outcome.seat] += outcome.net
        return nets

    def _draw(self, to: str, lane: int = 0) -> Card:
        card = next(self._lanes[lane], None)
        if card is None:
            raise RuleBroken(
                f"too few cards: the round needs more than the {len(self.dealt)} given"
            )
        self.dealt.append(card)
        self.story.append((to, card))
        return card


Game = type[Round]
