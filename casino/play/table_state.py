"""A shared table as it stands: plain data, which is all that a view is given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from casino.house_rules import HouseRules
from casino.play.rounds import Dealt
from games.chips import Chips
from games.round import Bets, Game
from storage.deadlines import Clock
from storage.rounds import StoredRound
from storage.tables import Table

IDLE_SECONDS = 5 * 60


class Closing(StrEnum):
    ASKED = auto()
    IDLE = auto()
    LOST = auto()
    FINISHED = auto()  # a tournament's


class Rank(NamedTuple):
    """A row of an arena's standings."""

    account_id: int
    name: str
    rank: int  # 0 for one who is not ranked
    before: int  # their rank before the latest round, or 0
    score: Chips  # a stack or winnings; by skill, millionths of a bet given away
    millis: int = 0


@dataclass
class TableState:
    game: Game  # under the rules that price the next round's bets
    table: Table
    rules: HouseRules
    current: Dealt | None  # in play, or else the last result
    next: StoredRound
    clock: Clock | None
    standings: Sequence[Rank] = field(default=(), kw_only=True)  # of an arena

    def one_tap(self, account_id: int) -> Bets:
        """What Bet stakes: a player's bets in the round on show, or else the minimum."""
        shown = self.current.stored.seats if self.current else ()
        own = (seat.bets for seat in shown if seat.player.id == account_id)
        return next(own, self.rules.least_bet(self.game))

    @property
    def turns_to_bet_taken(self) -> int:
        """Where bets are made in turn."""
        return 0

    @property
    def bets_ahead(self) -> bool:
        """Whether bets on the next round are taken while one is in play."""
        return True
