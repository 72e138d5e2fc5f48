"""How a challenge begins, and what cuts one short. Its table does the rest."""

from casino.challenges import money, terms
from casino.house import Casino
from casino.play import table_store
from casino.play.loaded_table import save_table
from casino.play.table_state import TableState
from casino.tournaments import formats
from storage import challenges, deadlines, ledger, tables
from storage.accounts import Account
from storage.challenges import Challenge, Status
from storage.database import Transaction
from storage.deadlines import Kind
from storage.ledger import Entry, Reason
from storage.tables import Table
from storage.tournaments.tournaments import new_purse

ACCEPTED = (Status.PLAYING, Status.FINISHED, Status.CALLED_OFF)


async def begin(casino: Casino, tx: Transaction, challenge: Challenge) -> TableState:
    """The offer's message becomes the table's."""
    agreed = terms.of(challenge)
    stage = formats.first_stage(agreed)
    await deadlines.clear(tx, Kind.OFFER, challenge.id)
    await money.put_up(tx, challenge)
    for one in challenge.players:
        one.stack = await new_purse(tx, challenge.mode_id, one.player)
        chips = stage.scoring.opening_stack(agreed, stage.rounds)
        await ledger.post(tx, one.stack, Entry(chips, Reason.STACK, challenge.mode_id))
    challenge.status = Status.PLAYING
    await challenges.save(tx, challenge)  # the table reads it
    table = await table_store.set_up(
        casino,
        tx,
        challenge.game,
        challenge.channel_id,
        tournament_id=challenge.mode_id,
        dealing=stage.dealing,
    )
    if challenge.message_id:
        table.message_id = challenge.message_id
        await tables.set_message(tx, table.id, challenge.message_id)
    return (await table_store.read(casino, tx, table)).state()


async def table_of(tx: Transaction, challenge: Challenge) -> Table | None:
    return next((t for t in await tables.open_here(tx) if t.challenge_id == challenge.id), None)


async def look(casino: Casino, tx: Transaction, challenge: Challenge) -> TableState | None:
    """None unless it is being played."""
    table = await table_of(tx, challenge)
    return (await table_store.read(casino, tx, table)).state() if table else None


async def drop_offer(
    casino: Casino, tx: Transaction, challenge: Challenge, *, by: Account | None
) -> None:
    """By nobody, it lapses."""
    if by is None:
        challenge.status = Status.LAPSED
    else:
        challenge.status = Status.WITHDRAWN if by.id == challenge.challenger.id else Status.DECLINED
    await challenges.save(tx, challenge)
    await deadlines.clear(tx, Kind.OFFER, challenge.id)
    await casino.scheduler.set_date(tx, Kind.OFFER_REDRAW, challenge.id, tx.now)


async def withdraw(casino: Casino, tx: Transaction, account: Account) -> None:
    """For a ban, a break or an erasure. A match is forfeited, or a loser could escape it."""
    for challenge in await challenges.unfinished(tx):
        own = challenge.part_of(account)
        if own and challenge.status == Status.OFFERED:
            await drop_offer(casino, tx, challenge, by=account)
        elif own and (table := await table_of(tx, challenge)):
            own.withdrawn = 1
            await challenges.save_players(tx, challenge)
            async with table_store.changing(casino, tx, table) as flow:
                await flow.carry_on()


async def give_all_stakes_back(casino: Casino, tx: Transaction) -> None:
    """For a season's reset. The matches play on, for their rivalries alone."""
    for challenge in await challenges.unfinished(tx):
        if challenge.stake and (table := await table_of(tx, challenge)):
            await money.give_back(tx, challenge)
            challenge.was_reset = 1
            await challenges.save(tx, challenge)
            await save_table(casino, tx, table)
