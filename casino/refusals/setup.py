"""Why a change to the house rules is refused."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino.refusals.general import Refusal
from games.chips import Chips
from games.round import Limits


@dataclass
class UnknownZone(Refusal):
    text: str
    may_mean: Sequence[str] = ()


@dataclass
class SetAndCleared(Refusal):
    setting: str


class GameOptionsApart(Refusal):
    pass


@dataclass
class NoSideBet(Refusal):
    title: str


@dataclass
class LimitsCrossed(Refusal):
    limits: Limits
    of_side_bet: bool = False


class CannotDisallow(Refusal):
    pass


@dataclass
class TooManyChannels(Refusal):
    most: int


@dataclass
class TooManyBonusRoles(Refusal):
    most: int


class GiftCapsClash(Refusal):
    pass


@dataclass
class BonusTooSmall(Refusal):
    bonus: Chips
    cheapest: Chips


@dataclass
class InBox(Refusal):
    """What was typed in one box of a form cannot be used."""

    label: str  # the box's, in English
    why: Refusal
