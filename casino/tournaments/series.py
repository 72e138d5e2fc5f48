"""The terms of an event's next time round."""

from dataclasses import replace
from datetime import datetime

from casino.calendar import Calendar
from casino.tournaments import times
from casino.tournaments.times import Start
from storage.tournaments.tournaments import Terms


def next_time(terms: Terms, calendar: Calendar, now: int, not_before: int) -> Terms:
    """Its start, and its final's, keep to the clock that the host typed."""
    at = terms.start or now
    last = Start(
        at, terms.zone or calendar.name, terms.local_start or calendar.local(at).isoformat()
    )
    day = (terms.day_of_month or datetime.fromisoformat(last.local).day) if terms.monthly else 0
    at, zone, local = times.next_in_series(last, not_before, day)
    final_start = terms.final_start
    if final_start:
        days = Calendar(zone)
        later = (datetime.fromisoformat(local) - datetime.fromisoformat(last.local)).days
        final_start = days.at(days.day(final_start) + later, days.local(final_start).time())
    return replace(
        terms, start=at, zone=zone, local_start=local, day_of_month=day, final_start=final_start
    )
