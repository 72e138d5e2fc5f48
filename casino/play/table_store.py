"""Reading a shared table into its flow, with its stakes and turns, and saving it again."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from casino import house_rules
from casino.house import Casino
from casino.play import modes, rounds, turns
from casino.play.loaded_table import LoadedTable, save_table
from casino.play.stakes import Stakes
from casino.play.table_flow import TableFlow
from casino.refusals import NoTable
from storage import rounds as stored_rounds
from storage import table_seats, tables
from storage.accounts import Account
from storage.database import Transaction
from storage.tables import Phase, Table


async def find_open(casino: Casino, tx: Transaction, table_id: int) -> Table:
    table = await tables.find(tx, table_id)
    if table is None:
        raise NoTable
    if table.phase == Phase.CLOSED:
        casino.table_changed(tx.server, table)  # it still has buttons, so its last draw was lost
        raise NoTable
    return table


async def stakes_of(casino: Casino, tx: Transaction, table: Table) -> Stakes:
    return await modes.of(casino, table.tournament_id).stakes(casino, tx, table)


async def read(casino: Casino, tx: Transaction, table: Table) -> TableFlow:
    stakes = await stakes_of(casino, tx, table)
    rules = stakes.house_rules(await house_rules.load(tx), casino.games[table.game])
    loaded = await LoadedTable.read(casino, tx, table, rules)
    await stakes.read_field()
    bets = turns.BetsInTurn if stakes.betting.in_turn else turns.BetsAtOnce
    moves = turns.MovesAtOnce if table.dealing else turns.MovesInTurn
    flow = TableFlow(loaded, stakes, bets(loaded, stakes), moves(loaded, stakes))
    if table.phase == Phase.PLAYING and not loaded.in_play.open:  # it has been voided
        await flow.after_round()
        await loaded.save()
    return flow


@asynccontextmanager
async def changing(casino: Casino, tx: Transaction, table: Table) -> AsyncIterator[TableFlow]:
    flow = await read(casino, tx, table)
    yield flow
    await flow.loaded.save()


async def set_up(
    casino: Casino,
    tx: Transaction,
    game: str,
    channel_id: int,
    opener_id: int = 0,
    tournament_id: int = 0,
    *,
    stage_number: int = 0,
    dealing: str = "",
) -> Table:
    first = await rounds.open_betting(tx, casino.games[game], casino.new_seed(), dealing)
    table = Table(
        id=0,
        channel_id=channel_id,
        game=game,
        opener_id=opener_id,
        next_id=first.id,
        tournament_id=tournament_id,
        stage_number=stage_number,
        dealing=dealing,
    )
    await tables.create(tx, table)
    async with changing(casino, tx, table) as flow:
        for player in flow.stakes.field:
            flow.loaded.seat_of(player).present = True
        await flow.open_betting()
    return table


async def wait_for(casino: Casino, tx: Transaction, table: Table, player: Account) -> None:
    """Have the table wait for a player who has just joined its field."""
    own = await table_seats.of(tx, table, player)
    own.present = True
    await table_seats.save(tx, table, [own])
    await save_table(casino, tx, table)


async def return_bets_of(casino: Casino, tx: Transaction, account: Account) -> None:
    """Give back the undealt bets, at every table, of a member who may no longer play."""
    for table in await tables.open_here(tx):
        if await stored_rounds.seat_of(tx, table.next_id, account):
            async with changing(casino, tx, table) as flow:
                await flow.loaded.return_bets({account.id})
