"""Refusals that any part of the casino may give."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from games.chips import Chips
from games.round import Limits


class Refusal(Exception):
    """Raising one rolls the transaction back, so a refusal never moves a chip."""


class Flaw(Enum):
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    TOO_LONG = auto()
    TOO_LARGE = auto()
    NOT_POSITIVE = auto()
    NOT_WHOLE = auto()
    NOT_HALVES = auto()
    NOT_EXACT = auto()
    OVER_100_PERCENT = auto()


@dataclass
class BadAmount(Refusal):
    text: str
    flaw: Flaw
    field: str = ""  # as the label of `OutsideLimits`


class AmountFor(StrEnum):
    """What an amount is for, where it has neither a spot nor an option to be named by."""

    MOVE = auto()
    GIFT = auto()
    STAKE = auto()
    BALANCE = auto()
    LIMIT = auto()
    CAP = auto()


@dataclass
class OutsideLimits(Refusal):
    label: str  # a spot's label, an option's name, or an `AmountFor`
    amount: Chips
    limits: Limits


@dataclass
class CannotAfford(Refusal):
    price: Chips
    balance: Chips
    fee: Chips = 0
    less_would_do: bool = False
    bonus_at: int | None = None  # 0 if it is waiting, and None if it would not help


@dataclass
class BetMissing(Refusal):
    label: str


@dataclass
class BadHandCount(Refusal):
    most: int


@dataclass
class BadPhrase(Refusal):
    longest: int


@dataclass
class NoFinishedRound(Refusal):
    """Alike for a round that is unfinished, another server's or unknown: it reveals nothing."""

    id: int | None


class NotYours(Refusal):
    pass


class NotAPlayer(Refusal):
    """The member named is a bot."""


class ServersOnly(Refusal):
    pass


class Retired(Refusal):
    """A button or command that this release does not know."""


class ShuttingDown(Refusal):
    pass


class BeingErased(Refusal):
    """The server's data, a month after the bot was removed."""


class TooFast(Refusal):
    pass


class AlreadyDone(Refusal):
    """Discord delivered a command twice."""


@dataclass
class Lapsed(Refusal):
    """A confirmation that was used, cancelled, overtaken or left too long."""

    minutes: int


@dataclass
class TooLong(Refusal):
    option: str
    longest: int


@dataclass
class BadNumber(Refusal):
    option: str
    least: int
    most: int
