"""The terms of an event's next time round, and moving one event of a series or all of them."""

from dataclasses import replace
from datetime import datetime

from casino.calendar import HOUR, Calendar
from casino.tournaments import formats, times
from casino.tournaments.terms import seconds_at_tables
from casino.tournaments.times import Start
from storage.tournaments.tournaments import Terms

LATEST = HOUR  # after its time, at which the next of a series still starts


def _usual_start(terms: Terms, calendar: Calendar, now: int) -> Start:
    """By the clock that its series keeps to, even if this one has been moved."""
    at = terms.start or now
    return Start(
        at, terms.zone or calendar.name, terms.local_start or calendar.local(at).isoformat()
    )


def _usual_final_start(terms: Terms) -> int | None:
    if not terms.moved_alone:
        return terms.final_start
    return terms.usual_final_start if formats.stage_after(terms, 0) else None


def next_time(terms: Terms, calendar: Calendar, now: int, not_before: int) -> Terms:
    """Its start, and its final's, keep to the clock that the host typed."""
    last = _usual_start(terms, calendar, now)
    day = (terms.day_of_month or datetime.fromisoformat(last.local).day) if terms.monthly else 0
    at, zone, local = times.next_in_series(last, not_before, day)
    if final_start := _usual_final_start(terms):
        days = Calendar(zone)
        later = (datetime.fromisoformat(local) - datetime.fromisoformat(last.local)).days
        final_start = days.at(days.day(final_start) + later, days.local(final_start).time())
    usual = replace(terms, moved_alone=False, usual_final_start=None)
    return replace(
        usual, start=at, zone=zone, local_start=local, day_of_month=day, final_start=final_start
    )


def next_start(terms: Terms, calendar: Calendar, now: int) -> int:
    """If this one runs to time. Any that it would overlap is skipped."""
    tables_begin = terms.final_start or (terms.start or now) + formats.first_stage(terms).length
    ends = tables_begin + seconds_at_tables(terms)
    return next_time(terms, calendar, now, not_before=ends - LATEST).start or 0


def moving_one(before: Terms, moved: Terms, calendar: Calendar, now: int) -> Terms:
    """The new times, for this event alone."""
    _, zone, local = _usual_start(before, calendar, now)
    return replace(
        moved,
        zone=zone,
        local_start=local,
        day_of_month=before.day_of_month,
        moved_alone=True,
        usual_final_start=_usual_final_start(before),
    )


def moving_all(moved: Terms, calendar: Calendar, now: int) -> Terms:
    """This event's times, for every later one too."""
    if not moved.moved_alone:
        return moved
    at, zone, _ = _usual_start(moved, calendar, now)
    local = Calendar(zone).local(at).isoformat()
    usual = replace(moved, moved_alone=False, usual_final_start=None)
    return replace(usual, zone=zone, local_start=local, day_of_month=0)
