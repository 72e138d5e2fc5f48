"""Reading and saving a shared table, whether it plays for chips or for a tournament."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from casino import house_rules, rounds, terms
from casino.house import Casino
from casino.live import LiveSitting
from casino.table_flow import Sitting
from storage import deadlines, tables, tournaments
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.tables import Phase, Table


async def read(casino: Casino, tx: Transaction, table: Table) -> Sitting:
    stored = await stored_rounds.find(tx, table.current_id) if table.current_id else None
    upcoming = await stored_rounds.find(tx, table.next_id)
    assert upcoming
    current = await rounds.resume(tx, casino.games, stored) if stored else None
    rules, clock = await house_rules.load(tx), await deadlines.clock(tx, Kind.TABLE, table.id)
    sitting = Sitting(casino, tx, table, rules, current, upcoming, clock)
    if table.tournament_id and (event := await tournaments.find(tx, table.tournament_id)):
        rules = terms.house_rules(rules, event, sitting.game)
        seated = [entrant for entrant in await tournaments.entrants(tx, event) if entrant.finalist]
        sitting = LiveSitting(casino, tx, table, rules, current, upcoming, clock, event, seated)
    if table.phase == Phase.PLAYING and current and not current.open:  # it has been voided
        await sitting.after_round()
        await _save(sitting)
    return sitting


async def _save(sitting: Sitting) -> None:
    table, tx = sitting.table, sitting.tx
    table.version += 1
    await tables.save(tx, table)
    tx.after_commit.append(lambda: sitting.casino.table_changed(tx.server, table))


@asynccontextmanager
async def changing(casino: Casino, tx: Transaction, table: Table) -> AsyncIterator[Sitting]:
    sitting = await read(casino, tx, table)
    yield sitting
    await _save(sitting)


async def set_up(
    casino: Casino,
    tx: Transaction,
    game: str,
    channel_id: int,
    opener_id: int = 0,
    tournament_id: int = 0,
) -> Table:
    first = await rounds.open_betting(tx, casino.games[game], casino.new_seed())
    table = Table(0, channel_id, game, opener_id, first.id, tournament_id)
    await tables.create(tx, table)
    async with changing(casino, tx, table) as sitting:
        await sitting.open_betting()
    return table


async def return_bets_of(casino: Casino, tx: Transaction, account: Account) -> None:
    """A member who may no longer play is not dealt in on a bet placed before."""
    for table in await tables.open_here(tx):
        waiting = await stored_rounds.find(tx, table.next_id)
        if waiting and any(seat.player.id == account.id for seat in waiting.seats):
            async with changing(casino, tx, table) as sitting:
                own = [seat for seat in sitting.next.seats if seat.player.id == account.id]
                await rounds.withdraw(tx, sitting.next, own)
