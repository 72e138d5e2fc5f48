"""What each player in an arena sees of their own seat.

One reading of the table serves every seat, and a press reads only what it can have changed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from casino.house import Caller, Casino
from casino.play.presses import press_at
from casino.play.table_state import Rank, TableState
from games.chips import Chips
from games.round import Bets, Move
from storage import deadlines
from storage import rounds as stored_rounds
from storage.deadlines import Clock, Kind
from storage.tables import Phase, Table


class Question(NamedTuple):
    """What a table is asking. While that stays the same, so do its cards."""

    round_id: int | None
    phase: str
    step: int
    frame: int
    closing: str

    @classmethod
    def at(cls, table: Table) -> "Question":
        return cls(table.current_id, table.phase, table.step, table.frame, table.closing)


@dataclass(frozen=True)
class OwnPart:
    """What a player's own press can change."""

    account_id: int
    question: Question
    clock: Clock | None
    choice: str
    next_bets: Bets
    balance: Chips | None  # None if the table holds none of their chips, and so has not read it
    version: int = field(compare=False)  # the table's


@dataclass(frozen=True)
class OwnSeat:
    """Two that are equal but for `state` look the same, whatever the others have pressed."""

    part: OwnPart
    number: int | None  # of their seat in the round on show
    rank: Rank | None
    state: TableState

    @property
    def offers(self) -> Mapping[Move, Chips]:
        """The moves that the present step offers them, with their costs."""
        dealt = self.state.current
        return dealt.offers.get(self.number, {}) if dealt and self.number is not None else {}


class Room:
    """One reading of an arena, in which any player's seat is found at once."""

    def __init__(self, state: TableState) -> None:
        self.state = state
        self.question = Question.at(state.table)
        dealt_in = state.current.stored.seats if state.current else []
        self._numbers = {seat.player.id: number for number, seat in enumerate(dealt_in)}
        self._purses = {seat.player.id: seat.purse for seat in (*dealt_in, *state.next.seats)}
        self._next_bets = {seat.player.id: seat.bets for seat in state.next.seats}
        self._ranks = {rank.account_id: rank for rank in state.standings}

    def is_behind(self, part: OwnPart) -> bool:
        return part.question != self.question and part.version > self.state.table.version

    def seat(self, pressed: OwnPart) -> OwnSeat:
        """A player's seat, from this reading or their last press, whichever is the later."""
        id = pressed.account_id
        is_later = pressed.question == self.question and pressed.version >= self.state.table.version
        part = pressed if is_later else self._part_of(id)
        return OwnSeat(part, self._numbers.get(id), self._ranks.get(id), self.state)

    def _part_of(self, account_id: int) -> OwnPart:
        seat, purse = self.state.seats.get(account_id), self._purses.get(account_id)
        return OwnPart(
            account_id,
            self.question,
            self.state.clock,
            choice=seat.choice if seat else "",
            next_bets=self._next_bets.get(account_id, {}),
            balance=purse.balance if purse else None,
            version=self.state.table.version,
        )


async def look_in(casino: Casino, caller: Caller, table_id: int) -> OwnPart:
    """The caller's part. They are plainly here, so the arena waits for them again."""
    async with press_at(casino, caller, table_id) as press:
        tx, table, player = press.tx, press.table, press.player
        purse = await press.stakes.purse_of(player)  # which refuses one who is out
        down = await stored_rounds.seat_of(tx, table.next_id, player)
        if press.stakes.has_field or (table.phase == Phase.PLAYING and press.seat.offers):
            await press.mark_present()
        return OwnPart(
            player.id,
            Question.at(table),
            await deadlines.clock(tx, Kind.TABLE, table.id),
            choice=press.seat.choice,
            next_bets=down.seat.bets if down else {},
            balance=purse.balance,
            version=table.version,
        )
