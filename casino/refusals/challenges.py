"""Refusals about challenges."""

from dataclasses import dataclass

from casino.refusals.general import Refusal
from games.chips import Chips


class ChallengeToSelf(Refusal):
    pass


@dataclass
class CannotChallenge(Refusal):
    """Alike for a break, a ban, offers that are off and a member who has left."""

    name: str


@dataclass
class TooManyChallenges(Refusal):
    most: int


class OfferGone(Refusal):
    pass


class OwnOffer(Refusal):
    pass


class NotYourChallenge(Refusal):
    pass


class RematchOffered(Refusal):
    pass


class NoStakes(Refusal):
    """Gifts are turned off."""


@dataclass
class TooNewToStake(Refusal):
    name: str | None  # None for the caller
    until: int


@dataclass
class StakeOverCap(Refusal):
    most: Chips
    until: int


@dataclass
class RivalCannotStake(Refusal):
    name: str
    most: Chips
