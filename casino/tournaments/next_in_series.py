"""When an event of a series ends: who has missed it, and whether there is to be another."""

from dataclasses import replace

from casino import house_rules
from casino.calendar import DAY
from casino.house import Casino
from casino.tournaments import formats, pools, series
from storage import deadlines
from storage.database import Transaction
from storage.deadlines import Kind
from storage.tournaments import leagues, roster, tournaments
from storage.tournaments import series as stored
from storage.tournaments.roster import Entrant
from storage.tournaments.series import KEPT_OUT, State
from storage.tournaments.tournaments import Status, Tournament

MOST_MISSED = 2  # in a row, by a regular
MOST_NOT_RUN = 3
TOLD_FOR = DAY  # from when a member first sees that they are no longer a regular


async def follow(
    casino: Casino, tx: Transaction, event: Tournament, *, was_played: bool, called_off: bool
) -> None:
    """`was_played` is whether its entrants had the chance to."""
    if not event.terms.number:
        return
    await deadlines.clear(tx, Kind.REGULARS, event.id)
    league = await leagues.find(tx, event.terms.league)
    if called_off or not event.terms.repeats or (league and league.complete):
        await stored.clear(tx, event)
        return
    await _count_misses(tx, event, was_played=was_played)
    not_run = event.not_run + 1 if event.status == Status.REFUNDED else 0
    if not_run < MOST_NOT_RUN:
        await announce(casino, tx, event, not_before=tx.now - series.LATEST, not_run=not_run)
    else:
        event.paused = 1
        await pools.save(casino, tx, event)


def _took_part(event: Tournament, entrant: Entrant) -> bool:
    if formats.first_stage(event.terms).at_a_table:  # which deals to the absent too
        return bool(entrant.acted or entrant.stage_number or entrant.place)
    return bool(entrant.played or entrant.entries > 1)


async def _count_misses(tx: Transaction, event: Tournament, *, was_played: bool) -> None:
    """Nobody misses an event that had no place for them."""
    everyone = await stored.regulars(tx, event)
    told = [one for one in everyone if one.told_at and tx.now >= one.told_at + TOLD_FOR]
    await stored.remove(tx, event, [one.account_id for one in told])
    regulars = [one for one in everyone if not one.ended]
    entrants = await roster.entrants(tx, event) if regulars else []
    came = {entrant.player.id for entrant in entrants if _took_part(event, entrant)}
    teams = {entrant.player.id: entrant.team for entrant in entrants if entrant.team}
    for regular in regulars:
        regular.team = teams.get(regular.account_id, regular.team)
        if regular.account_id in came:
            regular.missed = 0
        elif was_played and regular.state in (State.ENTERED, *KEPT_OUT):
            regular.missed += 1
        regular.state = State.DUE if regular.missed < MOST_MISSED else State.LAPSED
    await stored.save(tx, *regulars)


async def announce(
    casino: Casino, tx: Transaction, last: Tournament, *, not_before: int, not_run: int = 0
) -> Tournament:
    calendar = (await house_rules.load(tx)).calendar
    terms = series.next_time(last.terms, calendar, tx.now, not_before)
    terms = replace(terms, repeat=True, number=(terms.number or 1) + 1)
    event = await pools.schedule(casino, tx, terms, last.channel_id)
    event.series_id, event.not_run = stored.id_of(last), not_run
    await tournaments.save(tx, event)
    await enter_regulars_soon(casino, tx, event)
    return event


async def enter_regulars_soon(casino: Casino, tx: Transaction, event: Tournament) -> None:
    if event.terms.repeats and await stored.any_in(tx, event, (State.DUE, *KEPT_OUT)):
        await casino.scheduler.set_date(tx, Kind.REGULARS, event.id, tx.now)
