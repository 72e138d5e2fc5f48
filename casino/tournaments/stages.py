"""A tournament runs itself: it starts, its open play ends, its final is seated."""

from dataclasses import replace

from casino.house import Casino
from casino.play import solo, table_store
from casino.play.solo import SoloTable
from casino.play.table_state import Closing
from casino.tournaments import notices, pools, prizes, terms
from casino.tournaments.pools import Why
from games.arena import ARENA
from storage import deadlines, tables
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.tables import Phase
from storage.tournaments import roster, tournaments
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Format, Status, Tournament

FEWEST = 2


async def time_up(casino: Casino, deadline: Deadline) -> list[SoloTable]:
    """Returns the hands that had to be played out."""
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        event = await tournaments.find(tx, deadline.ref) if due else None
        if event and event.status == Status.WAITING:
            await start(casino, tx, event)
        elif event and event.closed_at:  # it is time for the final
            await casino.scheduler.set_date(tx, Kind.TOURNAMENT_ROLL, event.id, tx.now)
        elif event and event.status == Status.OPEN:
            return await _end_open_play(casino, tx, event)
        return []


async def start(casino: Casino, tx: Transaction, event: Tournament) -> None:
    await deadlines.clear(tx, Kind.TOURNAMENT, event.id)
    if event.terms.start is None:
        event.terms = replace(event.terms, start=tx.now)
    if event.terms.has_open_play:
        # Started late, after downtime, it still ends when it was announced to.
        event.status = Status.OPEN
        event.ends_at = min(event.terms.start or tx.now, tx.now) + event.terms.length
        await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, event.ends_at)
        await pools.save(casino, tx, event)
        await notices.post(casino, tx, Topic.STARTED, event.id)
        await notices.replan(casino, tx, event)
        return
    present = [entrant for entrant in await roster.entrants(tx, event) if not entrant.withdrawn]
    if len(present) < FEWEST:
        await pools.refund(casino, tx, event, Why.TOO_FEW)
    elif event.terms.format == Format.ARENA:
        event.in_arena = 1
        await _open_table(casino, tx, event, present)
    else:
        await _seat(casino, tx, event, present)


async def _seat(casino: Casino, tx: Transaction, event: Tournament, players: list[Entrant]) -> None:
    for entrant in players:
        entrant.finalist = 1
        entrant.acted = entrant.missed = entrant.cost = entrant.millis = 0
    event.in_arena = event.played = 0
    await roster.save_entrants(tx, event, *players)
    await _open_table(casino, tx, event, players)


async def _open_table(
    casino: Casino, tx: Transaction, event: Tournament, players: list[Entrant]
) -> None:
    await pools.set_stacks(tx, event, ((one, terms.opening_stack(event)) for one in players))
    await tournaments.save(tx, event)
    table = await table_store.set_up(
        *(casino, tx, event.terms.game, event.channel_id),
        tournament_id=event.id,
        dealing=ARENA if event.in_arena else "",
        expected=[entrant.player.id for entrant in players],
    )
    event.status, event.table_id = Status.LIVE, table.id
    await pools.save(casino, tx, event)
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT_CALL, event.id, tx.now)
    await notices.replan(casino, tx, event)


async def _end_open_play(casino: Casino, tx: Transaction, event: Tournament) -> list[SoloTable]:
    played_out, rules = await solo.play_out_all(casino, tx, event.id), event.terms
    everyone = await roster.entrants(tx, event)
    left = ((e, e.stack.balance - (rules.rounds - e.played) * rules.min_bet) for e in everyone)
    await pools.set_stacks(tx, event, ((entrant, max(chips, 0)) for entrant, chips in left))
    if sum(not entrant.withdrawn or entrant.has_begun for entrant in everyone) < FEWEST:
        await pools.refund(casino, tx, event, Why.TOO_FEW)
    elif not await pools.await_roll(casino, tx, event):
        await conclude(casino, tx, event)
    return played_out


async def conclude(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """After open play or the live table: seat the final, or else pay the prizes."""
    if event.final_to_come:
        best = prizes.finalists(event, await roster.entrants(tx, event))
        if len(best) >= FEWEST:
            event.closed_at = 0
            await _seat(casino, tx, event, best)
            return
    await pools.award(casino, tx, event)


async def cancel(casino: Casino, tx: Transaction, event: Tournament) -> list[SoloTable]:
    if (table := await tables.find(tx, event.table_id)) and table.phase != Phase.CLOSED:
        async with table_store.changing(casino, tx, table) as flow:
            await flow.close(Closing.ASKED)
        return []
    played_out = await solo.play_out_all(casino, tx, event.id)
    await pools.refund(casino, tx, event, Why.CANCELLED)
    return played_out
