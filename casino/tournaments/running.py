"""A tournament runs itself: each stage begins, closes, and sends its best on to the next."""

from dataclasses import replace

from casino.house import Casino
from casino.play import solo, table_store
from casino.play.solo import SoloTable
from casino.play.table_state import Closing
from casino.tournaments import ending, formats, notices, pools, prizes, terms, waiting_list
from casino.tournaments.ending import Why
from casino.tournaments.stages import FEWEST
from storage import deadlines, tables
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.rounds import CutShort
from storage.tables import Phase
from storage.tournaments import roster, tournaments
from storage.tournaments.notices import Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament


async def time_up(casino: Casino, deadline: Deadline) -> list[SoloTable]:
    """Start an event or its next stage, or close its open play. Returns the hands played out."""
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        event = await tournaments.find(tx, deadline.ref) if due else None
        if event and event.status == Status.WAITING:
            await start(casino, tx, event)
        elif event and event.closed_at:  # it is time for the next stage
            await casino.scheduler.set_date(tx, Kind.TOURNAMENT_ROLL, event.id, tx.now)
        elif event and event.status == Status.OPEN:
            return await _close_open_play(casino, tx, event)
        return []


async def start(casino: Casino, tx: Transaction, event: Tournament) -> None:
    await deadlines.clear(tx, Kind.TOURNAMENT, event.id)
    if event.terms.start is None:
        event.terms = replace(event.terms, start=tx.now)
    if not formats.stage_of(event).at_a_table:
        await _begin_open_play(casino, tx, event)
        return
    field = [entrant for entrant in await roster.entrants(tx, event) if not entrant.withdrawn]
    if len(field) < FEWEST:
        await ending.refund(casino, tx, event, Why.TOO_FEW)
    else:
        await _begin_at_a_table(casino, tx, event, field)


async def _begin_open_play(casino: Casino, tx: Transaction, event: Tournament) -> None:
    event.status = Status.OPEN
    # Started late, after downtime, it still ends when it was announced to.
    began = min(event.terms.start or tx.now, tx.now)
    event.ends_at = began + formats.stage_of(event).length
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, event.ends_at)
    await pools.save(casino, tx, event)
    await notices.post(casino, tx, Topic.STARTED, event.id)
    await notices.replan(casino, tx, event)


async def _begin_at_a_table(
    casino: Casino, tx: Transaction, event: Tournament, field: list[Entrant]
) -> None:
    await waiting_list.close(tx, event)
    stack = terms.opening_stack(event)
    await pools.set_stacks(tx, event, ((entrant, stack) for entrant in field))
    await tournaments.save(tx, event)  # the table reads it
    table = await table_store.set_up(
        casino,
        tx,
        event.terms.game,
        event.channel_id,
        tournament_id=event.id,
        stage_number=event.stage_number,
        dealing=formats.stage_of(event).dealing,
    )
    event.status, event.table_id = Status.LIVE, table.id
    await pools.save(casino, tx, event)
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT_CALL, event.id, tx.now)
    await notices.replan(casino, tx, event)


async def _close_open_play(casino: Casino, tx: Transaction, event: Tournament) -> list[SoloTable]:
    played_out = await solo.play_out_all(casino, tx, event.id)
    everyone, rounds = await roster.entrants(tx, event), formats.stage_of(event).rounds

    def after_unplayed_rounds(entrant: Entrant) -> int:
        return max(entrant.stack.balance - (rounds - entrant.played) * event.terms.min_bet, 0)

    await pools.set_stacks(tx, event, ((one, after_unplayed_rounds(one)) for one in everyone))
    took_part = [one for one in everyone if not one.withdrawn or formats.has_begun(event, one)]
    if len(took_part) < FEWEST:
        await ending.refund(casino, tx, event, Why.TOO_FEW)
    else:
        await ending.close_stage(casino, tx, event)
    return played_out


async def after_stage(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """Send the best on to the next stage. If there is none, or too few for it, pay the prizes."""
    field = prizes.going_on(event, await roster.entrants(tx, event))
    if not field:
        await ending.award(casino, tx, event)
        return
    event.stage_number += 1
    event.closed_at = event.played = event.absent_cost = event.absent_millis = 0
    event.button = -1
    for rank, entrant in prizes.numbered(field):
        entrant.earlier_rank = 0 if event.old_rules else rank
        entrant.stage_number = event.stage_number
        entrant.acted = entrant.missed = entrant.cost = entrant.millis = entrant.secret_round = 0
    await roster.save_entrants(tx, event, *field)
    await _begin_at_a_table(casino, tx, event, field)


async def cancel(casino: Casino, tx: Transaction, event: Tournament) -> list[SoloTable]:
    """Call an event off, and refund it. Returns the solo hands that had to be played out."""
    table = await tables.find(tx, event.table_id)
    if table and table.phase != Phase.CLOSED:
        async with table_store.changing(casino, tx, table) as flow:
            await flow.close_now(Closing.ASKED, CutShort.EVENT_OVER)  # which refunds it
        return []
    played_out = await solo.play_out_all(casino, tx, event.id)
    await ending.refund(casino, tx, event, Why.CANCELLED)
    return played_out
