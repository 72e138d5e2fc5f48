"""Refusals at a shared table, in an arena, and of the coach and the voice."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino.refusals.general import Refusal

# At a shared table


@dataclass
class TableInUse(Refusal):
    title: str


class NoTable(Refusal):
    pass


class NotYourTable(Refusal):
    pass


@dataclass
class TableFull(Refusal):
    seats: int


class BetsClosed(Refusal):
    pass


class NoBetDown(Refusal):
    pass


@dataclass
class NotYourTurn(Refusal):
    seated: bool


class BetStands(Refusal):
    """Made in turn, it cannot be changed."""


class NoSecretBet(Refusal):
    pass


# In an arena


@dataclass
class NotInArena(Refusal):
    title: str  # of a game that cannot be dealt in one


class StepOver(Refusal):
    pass


@dataclass
class AlreadyChosen(Refusal):
    move: str


@dataclass
class NotAsked(Refusal):
    finished: bool  # or else their second half waits for the first halves


@dataclass
class NotLegal(Refusal):
    move: str
    legal: Sequence[str]


# The coach


class HintsOff(Refusal):
    pass


class NoDecision(Refusal):
    pass


class NothingToReview(Refusal):
    pass


# The dealer's voice


class NoVoiceExtra(Refusal):
    pass


class NotInVoice(Refusal):
    pass


class CannotSpeakThere(Refusal):
    """A stage, or the server's channel for those who are away."""


class DealerNotInVoice(Refusal):
    pass


@dataclass
class VoiceFull(Refusal):
    channel_id: int


@dataclass
class DealerBusy(Refusal):
    channel_id: int


@dataclass
class NotListening(Refusal):
    channel_id: int


@dataclass
class VoiceFailed(Refusal):
    channel_id: int
