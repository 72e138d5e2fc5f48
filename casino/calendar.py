"""Days, weeks and months, in a server's time zone."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

HOUR = 3600
DAY = 24 * HOUR

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?")


@cache
def zone_names() -> dict[str, str]:
    """By lower-case name. Windows knows none unless the tzdata package is installed."""
    names = (name for name in sorted(available_timezones()) if name != "localtime")
    return {name.lower(): name for name in names} | {"utc": "UTC"}


def zone_name(text: str) -> str | None:
    """The proper name for `europe/paris` or `UTC+1`, or None if there is no such zone."""
    words = text.strip().lower().replace("−", "-")
    if found := _OFFSET.fullmatch(words):
        return f"UTC{found[1]}{int(found[2]):02}:{found[3] or '00'}"
    return zone_names().get(words.replace(" ", "_"))


class Calendar:
    def __init__(self, name: str) -> None:
        self._zone: tzinfo = UTC
        if found := _OFFSET.fullmatch(name.lower()):
            offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
            self._zone = timezone(-offset if found[1] == "-" else offset)
        else:
            # A database moved to a machine without this zone must still open.
            with suppress(ZoneInfoNotFoundError):
                self._zone = ZoneInfo(name)

    def _date(self, at: int) -> date:
        return datetime.fromtimestamp(at, self._zone).date()

    def day(self, at: int) -> int:
        return self._date(at).toordinal()

    def week(self, at: int) -> int:
        """Weeks begin on Monday."""
        return (self.day(at) - 1) // 7

    def at(self, day: int, clock: time = time()) -> int:
        return int(datetime.combine(date.fromordinal(day), clock, self._zone).timestamp())

    def next_day(self, at: int) -> int:
        return self.at(self.day(at) + 1)

    def next_week(self, at: int) -> int:
        """The same time on the clock, whatever the clocks have done meanwhile."""
        return self.at(self.day(at) + 7, datetime.fromtimestamp(at, self._zone).time())

    def next_month(self, at: int) -> int:
        within = self._date(at).replace(day=1) + timedelta(days=32)
        return self.at(within.replace(day=1).toordinal())
