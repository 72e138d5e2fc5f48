"""Opening, closing and looking at a shared table, its moves in turn, and its clocks."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from casino import admission, house_rules, members
from casino import refusals as no
from casino.house import Caller, Casino, only_once
from casino.play import rounds, table_store
from casino.play.table_flow import TableFlow
from casino.play.table_state import Closing, TableState
from casino.play.table_store import changing
from games.round import Move
from storage import accounts, admin_log, deadlines, tables
from storage.admin_log import Deed
from storage.database import NO_SERVER, Transaction
from storage.deadlines import Deadline, Kind
from storage.rounds import CutShort, StoredRound
from storage.tables import Phase, Table


async def _all_in_channel(tx: Transaction, caller: Caller) -> list[Table]:
    return [t for t in await tables.open_here(tx) if t.channel_id == caller.channels[0]]


async def _in_channel(tx: Transaction, caller: Caller) -> Table | None:
    return next((t for t in await _all_in_channel(tx, caller) if not t.tournament_id), None)


async def open_table(casino: Casino, caller: Caller, game: str, dealing: str = "") -> Table:
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        rules = await house_rules.load(tx)
        opener = await members.account_of(casino, tx, caller)
        admission.admit(tx, rules, caller, opener, casino.games[game])
        if dealing and not casino.games[game].plays_in_arena:
            raise no.NotInArena(casino.games[game].title)
        if taken := await _in_channel(tx, caller):
            raise no.TableInUse(casino.games[taken.game].title)
        return await table_store.set_up(
            casino, tx, game, caller.channels[0], opener.id, dealing=dealing
        )


async def close_table(casino: Casino, caller: Caller, *, moderator: bool) -> Table:
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        table = await _in_channel(tx, caller)
        if table is None:
            raise no.NoTable
        account = await accounts.find(tx, caller.user_id)
        if not (account and account.id == table.opener_id):
            if not moderator:
                raise no.NotYourTable
            closer = await members.staff_account(casino, tx, caller)
            await admin_log.add(tx, closer, Deed.TABLE_CLOSED, channel=table.channel_id)
        async with changing(casino, tx, table) as flow:
            await flow.close(Closing.ASKED)
        return table


@asynccontextmanager
async def _at(casino: Casino, server: int, table_id: int) -> AsyncIterator[TableFlow]:
    async with casino.db.transaction(server) as tx:
        table = await table_store.find_open(casino, tx, table_id)
        async with changing(casino, tx, table) as flow:
            yield flow


def _seat_number(stored: StoredRound, user_id: int) -> int | None:
    return next((n for n, seat in enumerate(stored.seats) if seat.player.user_id == user_id), None)


@dataclass(frozen=True)
class TableTurn:
    """A decision at a table. One asked of everyone at once has no seat."""

    table_id: int
    round_id: int
    seat: int
    step: int


EVERY_SEAT = -1


def _own_seat(flow: TableFlow, caller: Caller, turn: TableTurn) -> int | None:
    """The caller's seat if this is its live decision, and None if the button is stale."""
    dealt = flow.loaded.current
    if dealt is None or dealt.stored.id != turn.round_id:
        return None
    seat = _seat_number(dealt.stored, caller.user_id)
    if seat is None or turn.seat not in (seat, EVERY_SEAT):
        raise no.NotYourTurn(seated=seat is not None)
    return seat if dealt.awaits(seat, turn.step) else None


async def move(
    casino: Casino, caller: Caller, turn: TableTurn, move: Move, amount: str | None = None
) -> TableState:
    async with _at(casino, caller.server, turn.table_id) as flow:
        seat, dealt = _own_seat(flow, caller, turn), flow.loaded.current
        if dealt and seat is not None and move in dealt.offers[seat]:
            mover = flow.loaded.seat_of(dealt.stored.seats[seat].player)
            mover.present = mover.acted = True
            await flow.play(rounds.one_move(dealt, seat, move, amount, flow.loaded.rules.currency))
        return flow.state()


async def come_back(casino: Casino, caller: Caller, table_id: int) -> TableState:
    """A tournament's table waits for this player again."""
    async with _at(casino, caller.server, table_id) as flow:
        player = await members.account_of(casino, flow.tx, caller)
        await flow.stakes.purse_of(player)  # which refuses one who is out
        flow.loaded.seat_of(player).present = True
        return flow.state()


async def amounts_for(
    casino: Casino, caller: Caller, turn: TableTurn, move: Move
) -> tuple[TableState, range | None]:
    async with _at(casino, caller.server, turn.table_id) as flow:
        seat, play = _own_seat(flow, caller, turn), flow.loaded.current and flow.loaded.current.play
        return flow.state(), play.amounts(seat, move) if play and seat is not None else None


async def time_up(
    casino: Casino, deadline: Deadline, unseen: Callable[[TableState], bool] = lambda state: False
) -> None:
    """Act on a table's clock, or start it again if its question has gone `unseen`."""
    async with casino.db.transaction(deadline.server) as tx:
        table = await tables.find(tx, deadline.ref)
        if table is None:
            await deadlines.clear(tx, deadline.kind, deadline.ref)
            return
        async with changing(casino, tx, table) as flow:
            if not await deadlines.take(tx, deadline.kind, deadline.ref):
                return
            if deadline.kind is Kind.TABLE and flow.loaded.clock and unseen(flow.state()):
                await flow.loaded.start_clock(flow.loaded.clock.span)
            elif deadline.kind is Kind.TABLE:
                await flow.time_up()
            elif flow.loaded.clock is None:  # otherwise betting is on, and its end decides
                await flow.close(Closing.IDLE)


async def abandon(casino: Casino, server: int, table_id: int) -> None:
    """The channel, or the right to use it, is gone. Everyone is paid all the same."""
    async with casino.db.transaction(server) as tx:
        table = await tables.find(tx, table_id)
        if table and table.phase != Phase.CLOSED:
            async with changing(casino, tx, table) as flow:
                await flow.close_now(Closing.LOST, CutShort.CHANNEL_LOST)


async def look(casino: Casino, server: int, table_id: int) -> TableState | None:
    async with casino.db.transaction(server) as tx:
        table = await tables.find(tx, table_id)
        return (await table_store.read(casino, tx, table)).state() if table else None


async def to_call(casino: Casino, caller: Caller) -> TableState | None:
    """The newest table in the channel of a member who asks for the dealer's voice."""
    async with casino.db.transaction(caller.server) as tx:
        account = await members.account_of(casino, tx, caller)
        admission.check_standing(tx, await house_rules.load(tx), caller, account)
        here = [table for table in await _all_in_channel(tx, caller) if not table.challenge_id]
        newest = max(here, key=lambda table: table.id, default=None)
        return (await table_store.read(casino, tx, newest)).state() if newest else None


async def message_of(casino: Casino, server: int, table_id: int) -> int | None:
    async with casino.db.transaction(server) as tx:
        table = await tables.find(tx, table_id)
        return table.message_id if table else None


async def note_message(casino: Casino, server: int, table_id: int, message_id: int) -> None:
    async with casino.db.transaction(server) as tx:
        await tables.set_message(tx, table_id, message_id)


async def all_open(casino: Casino) -> list[tuple[int, Table]]:
    async with casino.db.transaction(NO_SERVER) as tx:
        return await tables.open_anywhere(tx)


async def open_in(casino: Casino, server: int, channel_id: int) -> list[Table]:
    """Those of tournaments too."""
    async with casino.db.transaction(server) as tx:
        return [table for table in await tables.open_here(tx) if table.channel_id == channel_id]


async def open_here(casino: Casino, server: int) -> list[Table]:
    """Those that anyone may sit down at."""
    async with casino.db.transaction(server) as tx:
        return [table for table in await tables.open_here(tx) if not table.tournament_id]
