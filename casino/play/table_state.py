"""A shared table as it stands: plain data that says what to draw."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from casino.house_rules import HouseRules
from casino.play.rounds import Dealt
from games.round import Bets, Game
from storage.accounts import Account
from storage.challenges import Challenge
from storage.deadlines import Clock
from storage.rounds import StoredRound
from storage.table_seats import TableSeat
from storage.tables import Table
from storage.tournaments.teams import Race
from storage.tournaments.tournaments import Terms

IDLE_SECONDS = 5 * 60


class Closing(StrEnum):
    ASKED = auto()
    IDLE = auto()
    LOST = auto()
    FINISHED = auto()  # a stage of a tournament


class Measure(Enum):
    """What a score counts."""

    WINNINGS = auto()
    STACK = auto()
    GIVEN_AWAY = auto()  # in millionths of a bet


class Score(NamedTuple):
    measure: Measure
    amount: int
    millis: int = 0  # taken to answer, which breaks a tie on what was given away


@dataclass(frozen=True)
class Rank:
    """A row of a table's standings."""

    account_id: int
    name: str
    place: int  # 0 for one who is not ranked
    before: int  # their place before the latest round, or 0
    score: Score
    out: bool = False


@dataclass(frozen=True)
class StageState:
    """What a tournament or a challenge adds to its table."""

    terms: Terms
    round_number: int  # of the round in play, or else the next
    rounds: int
    field: Sequence[Account]  # those still in, in the order of the next round
    away: Set[int] = frozenset()  # account ids
    betting_in_secret: Set[int] = frozenset()  # account ids
    with_a_secret_bet: Set[int] = frozenset()  # account ids of those who have yet to use theirs
    just_out: Sequence[Account] = ()
    cut_follows: bool = False
    next_stage_follows: bool = False
    challenge: Challenge | None = None
    race: Race = ()  # between its teams, after the latest round

    @property
    def rounds_left(self) -> int:
        return self.rounds - self.round_number + 1


class BettingRules(NamedTuple):
    ahead: bool = True  # bets on the next round are taken while one is in play
    in_turn: bool = False  # or else all at once
    fixed: bool = False  # the same stake is put down for everyone


@dataclass(frozen=True)
class TableState:
    game: Game  # under the rules that price the next round's bets
    table: Table
    rules: HouseRules
    current: Dealt | None  # in play, or else the last result
    next: StoredRound
    clock: Clock | None
    seats: Mapping[int, TableSeat]  # by account
    betting: BettingRules
    yet_to_bet: Sequence[Account]  # of a stage's field, in order
    waiting_for: Sequence[Account]  # those who are present, and owe a bet or a choice
    standings: Sequence[Rank]
    stage: StageState | None

    @property
    def challenge(self) -> Challenge | None:
        return self.stage.challenge if self.stage else None

    def bets_down(self, account_id: int) -> Bets:
        """On the next round."""
        own = (seat.bets for seat in self.next.seats if seat.player.id == account_id)
        return next(own, {})
