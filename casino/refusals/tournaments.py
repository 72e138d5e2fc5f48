"""Refusals to hosts and entrants."""

from dataclasses import dataclass
from enum import Enum, auto

from casino.refusals.general import Refusal
from games.chips import Chips


class Clash(Enum):
    NAME = auto()
    LENGTH = auto()
    SPLIT = auto()
    STACK = auto()
    SEATS = auto()
    CUTS = auto()
    WEEKLY = auto()
    ENTRANTS = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()
    ARENA_SEATS = auto()
    SKILL = auto()
    NO_FINAL = auto()
    FINAL_START = auto()
    TWO_REPEATS = auto()
    CHAMPIONSHIP = auto()
    TOO_MANY_LEAGUES = auto()
    LEAGUE_NAME = auto()
    TEAMS = auto()


@dataclass
class BadTerms(Refusal):
    clash: Clash


@dataclass
class NotForFormat(Refusal):
    option: str
    format: str


@dataclass
class BadTime(Refusal):
    text: str
    is_length: bool
    means: int | None = None  # if it could be read, but is past or too far off


@dataclass
class TimeMissing(Refusal):
    text: str


@dataclass
class TwoTimes(Refusal):
    text: str
    first: int
    second: int


@dataclass
class RangeOrOffset(Refusal):
    text: str
    clock: str
    zone: str


@dataclass
class NoSuchTournament(Refusal):
    text: str | None


@dataclass
class AboutTournament(Refusal):
    name: str


class TournamentOver(AboutTournament):
    pass


class AlreadyStarted(AboutTournament):
    pass


class AlreadyEntered(AboutTournament):
    pass


class EntriesClosed(AboutTournament):
    pass


class NobodyEntered(AboutTournament):
    pass


class ByInvitation(AboutTournament):
    pass


class NoLaterEvent(AboutTournament):
    pass


class StandingsSealed(AboutTournament):
    pass


class NoOpenPlay(AboutTournament):
    pass


class TooLateToCorrect(AboutTournament):
    pass


@dataclass
class NoSuchLeague(Refusal):
    text: str | None


@dataclass
class LeagueOver(Refusal):
    name: str


@dataclass
class CannotPing(Refusal):
    role_id: int


class KnockedOut(AboutTournament):
    pass


class NotAnEntrant(AboutTournament):
    """Of someone that a host has named."""


@dataclass
class NotEntered(AboutTournament):
    withdrawn: bool = False


@dataclass
class TournamentFull(Refusal):
    places: int


@dataclass
class BuyInChanged(Refusal):
    buy_in: Chips


class PutOutAnEntrant(Refusal):
    pass


class HostIsPlaying(Refusal):
    pass


class HostIsInTheLeague(Refusal):
    pass


class RoundSealed(Refusal):
    pass
