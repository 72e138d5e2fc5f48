"""Why the casino says no. Each carries its figures; `views.refusals` has the words."""

from dataclasses import dataclass
from enum import Enum, auto

from games.chips import Chips
from games.round import Limits


class Refusal(Exception):
    """Raising one rolls the transaction back, so a refusal never moves a chip."""


class Flaw(Enum):
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    TOO_LONG = auto()
    NOT_POSITIVE = auto()
    NOT_WHOLE = auto()
    NOT_HALVES = auto()
    OVER_100_PERCENT = auto()


@dataclass
class BadAmount(Refusal):
    text: str
    flaw: Flaw


@dataclass
class OutsideLimits(Refusal):
    label: str
    amount: Chips
    limits: Limits


@dataclass
class CannotAfford(Refusal):
    price: Chips
    balance: Chips
    fee: Chips = 0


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
