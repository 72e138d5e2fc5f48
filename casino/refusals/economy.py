"""Refusals about goals, the shop, and a member's chips and data."""

from dataclasses import dataclass
from enum import Enum, auto

from casino.refusals.general import Refusal
from games.chips import Chips

# Goals, and the shop


@dataclass
class TurnedOff(Refusal):
    setting: str


@dataclass
class DoneForToday(Refusal):
    """By someone who has since erased their data."""

    until: int


class Trouble(Enum):
    GONE = auto()
    PRICE_CHANGED = auto()
    SOLD_OUT = auto()
    LIMIT = auto()
    HAS_ROLE = auto()
    ROLE_DELETED = auto()
    SHOP_FULL = auto()
    SETTLED = auto()


@dataclass
class NoSale(Refusal):
    trouble: Trouble


class BadRoleLength(Refusal):
    pass


@dataclass
class TicketNeedsLimit(Refusal):
    price: Chips
    covers: Chips


@dataclass
class RoleHasPowers(Refusal):
    role_id: int


@dataclass
class AboveCeiling(Refusal):
    ceiling: Chips


# Drops


@dataclass
class TooManyDrops(Refusal):
    most: int


@dataclass
class DropClosed(Refusal):
    empty: bool  # or else it is over, or was stopped


class DropCollected(Refusal):
    """By this member, already."""


@dataclass
class DropForRole(Refusal):
    role_id: int


# A member's chips and data


@dataclass
class NoAccount(Refusal):
    name: str | None  # None for a member who has been erased


@dataclass
class BonusNotDue(Refusal):
    due_at: int


class GiftsOff(Refusal):
    pass


class GiftToSelf(Refusal):
    pass


@dataclass
class TooNewToGive(Refusal):
    until: int


@dataclass
class CannotReceive(Refusal):
    name: str


@dataclass
class GiftCap(Refusal):
    receiver: str | None  # None if it is the giver's cap
    left: Chips
    until: int


class Lacks(Enum):
    """What a board is not kept by."""

    PERIODS = auto()
    GAMES = auto()
    PAST_SEASONS = auto()
    PAST_PERIODS = auto()  # the days and weeks of a season that has ended


@dataclass
class NoSuchBoard(Refusal):
    lacks: Lacks


@dataclass
class NoSuchSeason(Refusal):
    current: int


@dataclass
class SeasonBeingChecked(Refusal):
    season: int


@dataclass
class NothingKept(Refusal):
    traced: bool


class StillPlaying(Refusal):
    pass
