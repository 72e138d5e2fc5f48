"""Reading a shared table into its flow, and saving it again."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from casino import house_rules
from casino.house import Casino
from casino.play import modes, rounds
from casino.play.table_flow import TableFlow
from storage import deadlines, tables
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.tables import Phase, Table


async def read(casino: Casino, tx: Transaction, table: Table) -> TableFlow:
    stored = await stored_rounds.find(tx, table.current_id) if table.current_id else None
    upcoming = await stored_rounds.find(tx, table.next_id)
    assert upcoming
    current = await rounds.resume(casino, tx, stored) if stored else None
    rules, clock = await house_rules.load(tx), await deadlines.clock(tx, Kind.TABLE, table.id)
    ordinary = TableFlow(casino, tx, table, rules, current, upcoming, clock)
    flow = await modes.of(casino, table.tournament_id).run_table(ordinary)
    if table.phase == Phase.PLAYING and current and not current.open:  # it has been voided
        await flow.after_round()
        await save(casino, tx, table)
    return flow


async def save(casino: Casino, tx: Transaction, table: Table) -> None:
    table.version += 1
    await tables.save(tx, table)
    tx.after_commit.append(lambda: casino.table_changed(tx.server, table))


@asynccontextmanager
async def changing(casino: Casino, tx: Transaction, table: Table) -> AsyncIterator[TableFlow]:
    flow = await read(casino, tx, table)
    yield flow
    await save(casino, tx, table)


async def set_up(
    casino: Casino,
    tx: Transaction,
    game: str,
    channel_id: int,
    opener_id: int = 0,
    tournament_id: int = 0,
    dealing: str = "",
    expected: Sequence[int] = (),
) -> Table:
    first = await rounds.open_betting(tx, casino.games[game], casino.new_seed(), dealing)
    table = Table(0, channel_id, game, opener_id, first.id, tournament_id, dealing=dealing)
    table.expected = list(expected)
    await tables.create(tx, table)
    async with changing(casino, tx, table) as flow:
        await flow.open_betting()
    return table


async def return_bets_of(casino: Casino, tx: Transaction, account: Account) -> None:
    """A member who may no longer play is not dealt in on a bet placed before."""
    for table in await tables.open_here(tx):
        waiting = await stored_rounds.find(tx, table.next_id)
        if waiting and any(seat.player.id == account.id for seat in waiting.seats):
            async with changing(casino, tx, table) as flow:
                own = [seat for seat in flow.next.seats if seat.player.id == account.id]
                await rounds.withdraw(tx, flow.next, own)
