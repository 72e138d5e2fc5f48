"""Open play that ends before its time."""

from dataclasses import replace

from casino.house import Casino
from casino.tournaments import formats, notices, pools, terms
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.tournaments import roster
from storage.tournaments.notices import Topic
from storage.tournaments.tournaments import Status, Tournament

WARNING_SECONDS = 10 * 60


async def _anyone_playing(casino: Casino, tx: Transaction, event: Tournament) -> bool:
    cheapest = terms.least(event.terms, casino.games[event.terms.game])
    stage = formats.stage_of(event)
    return await roster.anyone_playing(
        tx, event, rounds=stage.rounds, cheapest=cheapest, entries=2 if stage.re_entry else 1
    )


async def _close_at(casino: Casino, tx: Transaction, event: Tournament, at: int) -> None:
    """Bring the end of open play forward. A final still starts when it was announced to."""
    following = formats.next_stage(event)
    if following and not following.start:
        event.terms = replace(event.terms, final_start=event.ends_at)
    event.ends_at = min(event.ends_at, at)
    await casino.scheduler.set_date(tx, Kind.TOURNAMENT, event.id, event.ends_at)
    await pools.save(casino, tx, event)


async def if_all_have_finished(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """End open play now if it is full, and every entrant has finished."""
    if event.status != Status.OPEN or tx.now >= event.ends_at or not event.terms.max_entrants:
        return
    full = await roster.entered(tx, event) >= event.terms.max_entrants
    if full and not await _anyone_playing(casino, tx, event):
        await _close_at(casino, tx, event, tx.now)


async def by_a_host(casino: Casino, tx: Transaction, event: Tournament, host: Account) -> None:
    warning = WARNING_SECONDS if await _anyone_playing(casino, tx, event) else 0
    await _close_at(casino, tx, event, tx.now + warning)
    await notices.replan(casino, tx, event)
    await notices.post(casino, tx, Topic.LAST_CALL, event.id, host)
