"""When a weekly or monthly event comes round again."""

from datetime import datetime, timedelta

from casino.calendar import Calendar
from casino.tournaments.times.readings import months_on
from casino.tournaments.times.starts import Start


def next_in_series(last: Start, not_before: int, day_of_month: int = 0) -> Start:
    """A week or else a month on, by the same clock. Any that passed meanwhile are skipped."""
    calendar, local = Calendar(last.zone), datetime.fromisoformat(last.local)
    while True:
        local = months_on(local, 1, day_of_month) if day_of_month else local + timedelta(weeks=1)
        at = calendar.at(local.toordinal(), local.time())
        if at >= not_before:
            return Start(at, zone=last.zone, local=local.isoformat())
