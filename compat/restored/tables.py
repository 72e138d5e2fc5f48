"""Shared tables: the sitting that today's table flow has replaced, and betting."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.play import table_bets, table_store, tables
from casino.play.bets import Wanted
from casino.play.rounds import Dealt, Decide
from casino.play.table_flow import TableFlow
from casino.play.table_state import Closing, TableState
from casino.refusals import BetsClosed, NotEntered
from casino.tournaments.stage_stakes import StageStakes
from compat.restored.storage import expected, knowing_who_is_seated
from games.chips import Chips
from games.round import Bets, Game
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Clock
from storage.ledger import Purse
from storage.rounds import CutShort, StoredRound
from storage.tables import Phase, Table
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament


@dataclass
class Sitting:
    """Each step is taken by a table flow, which is lent these fields and then saved."""

    casino: Casino
    tx: Transaction
    table: Table
    rules: HouseRules
    current: Dealt | None
    next: StoredRound
    clock: Clock | None

    def __post_init__(self) -> None:
        self._flow: TableFlow | None = None

    def __getattr__(self, name: str) -> Any:
        """Today's views can draw it."""
        if name.startswith("_") or self._flow is None:
            raise AttributeError(name)
        return getattr(self._flow.state(), name)

    def _follow(self, flow: TableFlow) -> None:
        self._flow, loaded = flow, flow.loaded
        self.current, self.next, self.clock = loaded.current, loaded.next, loaded.clock
        expected.__set__(self.table, sorted(loaded.present))

    @asynccontextmanager
    async def _step(self) -> AsyncIterator[TableFlow]:
        flow = self._flow or await table_store.read(self.casino, self.tx, self.table)
        loaded = flow.loaded
        loaded.rules, loaded.clock = self.rules, self.clock
        loaded.current, loaded.next = self.current, self.next
        for seat in self.next.seats:  # a bet was all that it took to sit down
            loaded.seat_of(seat.player)
        yield flow
        await loaded.save()
        self._follow(flow)

    @property
    def game(self) -> Game:
        return self.casino.games[self.table.game]

    @property
    def everyone_is_in(self) -> bool:
        awaited = set(expected.__get__(self.table))
        return bool(awaited) and awaited <= {seat.player.id for seat in self.next.seats}

    def purse_of(self, player: Account) -> Purse:
        return player.wallet

    async def start_clock(self, seconds: int) -> None:
        async with self._step() as flow:
            await flow.loaded.start_clock(seconds)

    async def stop_clock(self) -> None:
        async with self._step() as flow:
            await flow.loaded.stop_clock()

    async def open_betting(self) -> None:
        async with self._step() as flow:
            await flow.open_betting()

    async def after_bet(self) -> None:
        async with self._step() as flow:
            if self.table.phase == Phase.BETTING:
                await flow.carry_on()

    async def betting_ends(self) -> None:
        async with self._step() as flow:
            await flow.end_betting()

    async def deal(self) -> None:
        async with self._step() as flow:
            await flow.deal()

    async def play(self, decide: Decide) -> None:
        async with self._step() as flow:
            await flow.play(decide)

    async def after_round(self) -> None:
        async with self._step() as flow:
            await flow.after_round()

    async def after_show(self) -> None:
        async with self._step() as flow:
            await flow.after_show()

    async def time_up(self) -> None:
        async with self._step() as flow:
            await flow.time_up()

    async def clear_the_felt(self) -> None:
        async with self._step() as flow:
            await flow.clear_the_felt()

    async def close(self, why: Closing) -> None:
        async with self._step() as flow:
            if why is Closing.LOST:
                await flow.close_now(why, CutShort.CHANNEL_LOST)
            elif self.table.tournament_id:
                await flow.close_now(why, CutShort.EVENT_OVER)
            else:
                await flow.close(why)

    async def shut(self) -> None:
        async with self._step() as flow:
            self.table.closing = self.table.closing or Closing.ASKED
            await flow.shut()


@dataclass
class LiveSitting(Sitting):
    event: Tournament
    entrants: list[Entrant]

    def _follow(self, flow: TableFlow) -> None:
        super()._follow(flow)
        assert isinstance(flow.stakes, StageStakes)
        self.event = flow.stakes.event
        self.entrants = knowing_who_is_seated(self.event, flow.stakes.entrants)

    @property
    def playing(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.still_in]

    @property
    def order(self) -> list[Entrant]:
        return sorted(self.playing, key=lambda one: (one.seat <= self.event.button, one.seat))

    @property
    def everyone_is_in(self) -> bool:
        bettors = {seat.player.id for seat in self.next.seats}
        return all(entrant.player.id in bettors for entrant in self.playing)

    def purse_of(self, player: Account) -> Purse:
        stack = next((one.stack for one in self.playing if one.player.id == player.id), None)
        if stack is None:
            raise NotEntered(self.event.terms.name)
        if self.table.phase != Phase.BETTING:
            raise BetsClosed
        return stack


async def read(casino: Casino, tx: Transaction, table: Table) -> Sitting:
    flow = await table_store.read(casino, tx, table)
    loaded, stakes = flow.loaded, flow.stakes
    fields = casino, tx, table, loaded.rules, loaded.current, loaded.next, loaded.clock
    sitting = Sitting(*fields)
    if isinstance(stakes, StageStakes):
        sitting = LiveSitting(*fields, stakes.event, stakes.entrants)
    sitting._follow(flow)
    return sitting


@asynccontextmanager
async def changing(casino: Casino, tx: Transaction, table: Table) -> AsyncIterator[Sitting]:
    sitting = await read(casino, tx, table)
    yield sitting
    async with sitting._step():
        pass  # which saves it


@dataclass(frozen=True)
class Bettor:
    sitting: TableState
    player: Account
    purse: Purse
    last: Bets
    balance: Chips


async def _state(casino: Casino, caller: Caller, table_id: int) -> TableState:
    state = await tables.look(casino, caller.server, table_id)
    assert state
    return state


async def bettor(casino: Casino, caller: Caller, table_id: int) -> Bettor:
    who = await table_bets.bettor(casino, caller, table_id)
    first = who.game.spots[0]
    last = who.last_bets or {first.name: who.rules.limits(who.game, first).minimum}
    return Bettor(await _state(casino, caller, table_id), who.player, who.purse, last, who.balance)


async def bet(
    casino: Casino,
    caller: Caller,
    table_id: int,
    round_id: int,
    wanted: Wanted | None,
    spot: str = "",
) -> TableState:
    request = table_bets.Usual(spot) if wanted is None else table_bets.Typed(wanted)
    state = await table_bets.bet(casino, caller, table_id, round_id, request)
    return state or await _state(casino, caller, table_id)
