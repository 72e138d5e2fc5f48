"""What members do at a shared table."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from casino import admission, house_rules, members
from casino import refusals as no
from casino.house import Caller, Casino, only_once
from casino.play import rounds, table_store
from casino.play.bets import Wanted, price_up
from casino.play.table_flow import TableFlow
from casino.play.table_state import Closing, TableState
from casino.play.table_store import changing
from games.chips import Chips
from games.round import Bets, Move
from storage import accounts, deadlines, ledger, tables
from storage.accounts import Account
from storage.database import NO_SERVER, Transaction
from storage.deadlines import Deadline, Kind
from storage.ledger import Purse
from storage.rounds import Seat, StoredRound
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
        if not moderator and not (account and account.id == table.opener_id):
            raise no.NotYourTable
        async with changing(casino, tx, table) as flow:
            await flow.close(Closing.ASKED)
        return table


@asynccontextmanager
async def _at(casino: Casino, server: int, table_id: int) -> AsyncIterator[TableFlow]:
    async with casino.db.transaction(server) as tx:
        table = await tables.find(tx, table_id)
        if table is None or table.phase == Phase.CLOSED:
            if table:  # its message still has buttons, so its last draw was lost
                casino.table_changed(server, table)
            raise no.NoTable
        async with changing(casino, tx, table) as flow:
            yield flow


def _seat_of(stored: StoredRound, user_id: int) -> int | None:
    return next((n for n, seat in enumerate(stored.seats) if seat.player.user_id == user_id), None)


@dataclass(frozen=True)
class Bettor:
    state: TableState
    player: Account
    purse: Purse
    last: Bets  # at this table, or else the minimum on the first spot
    balance: Chips  # counting a bet that is down and could be taken back


async def _bettor(flow: TableFlow, caller: Caller) -> Bettor:
    tx, game, rules = flow.tx, flow.game, flow.rules
    if flow.table.closing:
        raise no.NoTable
    player = await members.account_of(flow.casino, tx, caller)
    admission.admit(tx, rules, caller, player, game)
    purse = flow.purse_of(player)
    down = [seat for seat in flow.next.seats if seat.player.id == player.id]
    if not down and len(flow.next.seats) >= game.max_seats:
        raise no.TableFull(game.max_seats)
    least = {game.spots[0].name: rules.limits(game, game.spots[0]).minimum}
    last = await tables.last_bets(tx, flow.table, player) or least
    return Bettor(
        flow.state(), player, purse, last, purse.balance + sum(seat.staked for seat in down)
    )


async def bettor(casino: Casino, caller: Caller, table_id: int) -> Bettor:
    async with casino.db.transaction(caller.server) as tx:
        table = await tables.find(tx, table_id)
        if table is None:
            raise no.NoTable
        return await _bettor(await table_store.read(casino, tx, table), caller)


async def bet(
    casino: Casino,
    caller: Caller,
    table_id: int,
    round_id: int,
    wanted: Wanted | None,
    spot: str = "",
    *,
    secret: bool = False,
) -> TableState:
    """Set the caller's bets: those wanted, or else what one tap stakes, on `spot` if named."""
    async with _at(casino, caller.server, table_id) as flow:
        tx, table = flow.tx, flow.table
        if not await ledger.claim(tx, caller.interaction_id):
            return flow.state()
        if round_id != table.next_id:
            if round_id != table.current_id or flow.current is None:
                raise no.BetsClosed
            if (dealt_in := _seat_of(flow.current.stored, caller.user_id)) is not None:
                # A second tap on one's own bet needs no refusal. A bet made for one does.
                if wanted is None and flow.current.stored.seats[dealt_in].interaction_id:
                    return flow.state()
                raise no.BetsClosed
            # Someone who just missed the deal joins the next round.
        who = await _bettor(flow, caller)
        await flow.before_bet(who.player, secret=secret)
        at = _seat_of(flow.next, caller.user_id)
        if wanted is None:  # a tap adds a spot, and never changes a bet that is down
            down, usual = (
                {} if at is None else flow.next.seats[at].bets,
                flow.one_tap(who.player.id),
            )
            wanted = {spot: max(usual.values()), **down} if spot else down or usual
        bonus_at = rounds.bonus_at(tx, who.player, who.purse)
        bets = price_up(flow.game, flow.rules, wanted, 1, who.balance, bonus_at)
        if at is None or flow.next.seats[at].bets != bets:
            seat = Seat(who.player, who.purse, bets, who.player.phrase, caller.interaction_id)
            await rounds.place(tx, flow.game, flow.next, seat, instead_of=at)
            await tables.note_bets(tx, table, who.player, bets)
            await flow.after_bet()
        return flow.state()


async def take_back(casino: Casino, caller: Caller, table_id: int, round_id: int) -> TableState:
    async with _at(casino, caller.server, table_id) as flow:
        if await ledger.claim(flow.tx, caller.interaction_id):
            if round_id != flow.next.id:
                raise no.BetsClosed
            at = _seat_of(flow.next, caller.user_id)
            if at is None:
                raise no.NoBetDown
            flow.check_take_back()
            await rounds.withdraw(flow.tx, flow.next, [flow.next.seats[at]])
        return flow.state()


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
    dealt = flow.current
    if dealt is None or dealt.stored.id != turn.round_id:
        return None
    seat = _seat_of(dealt.stored, caller.user_id)
    if seat is None or turn.seat not in (seat, EVERY_SEAT):
        raise no.NotYourTurn(seated=seat is not None)
    return seat if dealt.awaits(seat, turn.step) else None


async def move(
    casino: Casino, caller: Caller, turn: TableTurn, move: Move, amount: str | None = None
) -> TableState:
    async with _at(casino, caller.server, turn.table_id) as flow:
        seat, dealt = _own_seat(flow, caller, turn), flow.current
        if dealt and seat is not None and move in dealt.offers[seat]:
            flow.table.note_action(dealt.stored.seats[seat].player.id)
            await flow.play(rounds.one_move(dealt, seat, move, amount, flow.rules.currency))
        return flow.state()


async def come_back(casino: Casino, caller: Caller, table_id: int) -> TableState:
    """A tournament's table waits for this player again."""
    async with _at(casino, caller.server, table_id) as flow:
        flow.come_back(await members.account_of(casino, flow.tx, caller))
        return flow.state()


async def amounts_for(
    casino: Casino, caller: Caller, turn: TableTurn, move: Move
) -> tuple[TableState, range | None]:
    async with _at(casino, caller.server, turn.table_id) as flow:
        seat, play = _own_seat(flow, caller, turn), flow.current and flow.current.play
        return flow.state(), play.amounts(seat, move) if play and seat is not None else None


async def time_up(
    casino: Casino, deadline: Deadline, unseen: Callable[[TableState], bool] = lambda state: False
) -> None:
    """A clock starts again if what it was timing has gone `unseen`."""
    async with casino.db.transaction(deadline.server) as tx:
        table = await tables.find(tx, deadline.ref)
        if table is None:
            await deadlines.clear(tx, deadline.kind, deadline.ref)
            return
        async with changing(casino, tx, table) as flow:
            if not await deadlines.take(tx, deadline.kind, deadline.ref):
                return
            if deadline.kind is Kind.TABLE and flow.clock and unseen(flow.state()):
                await flow.start_clock(flow.clock.span)
            elif deadline.kind is Kind.TABLE:
                await flow.time_up()
            elif flow.clock is None:  # otherwise betting is on, and its end decides
                await flow.close(Closing.IDLE)


async def abandon(casino: Casino, server: int, table_id: int) -> None:
    """The channel, or the right to use it, is gone. Everyone is paid all the same."""
    async with casino.db.transaction(server) as tx:
        table = await tables.find(tx, table_id)
        if table and table.phase != Phase.CLOSED:
            async with changing(casino, tx, table) as flow:
                await flow.close(Closing.LOST)


async def look(casino: Casino, server: int, table_id: int) -> TableState | None:
    async with casino.db.transaction(server) as tx:
        table = await tables.find(tx, table_id)
        return (await table_store.read(casino, tx, table)).state() if table else None


async def to_call(casino: Casino, caller: Caller) -> TableState | None:
    """The newest table in the channel of a member who asks for the dealer's voice."""
    async with casino.db.transaction(caller.server) as tx:
        account = await members.account_of(casino, tx, caller)
        admission.check_standing(tx, await house_rules.load(tx), caller, account)
        here = await _all_in_channel(tx, caller)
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


async def open_here(casino: Casino, server: int) -> list[Table]:
    """Those that anyone may sit down at."""
    async with casino.db.transaction(server) as tx:
        return [table for table in await tables.open_here(tx) if not table.tournament_id]
