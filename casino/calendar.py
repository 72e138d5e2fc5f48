"""Days, weeks and months, in a server's time zone."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

HOUR = 3600
DAY = 24 * HOUR

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?")
_FROM_MOSCOW = re.compile(r"msk ?(\+|-(?= ?1)) ?([0-9])")  # as Russia's zones are named

# People write EST all the year round, and mean the clock in New York.
_EVERYDAY = {
    short: zone
    for zone, shorts in {
        "UTC": "z gmt greenwich_mean coordinated_universal",
        "America/New_York": "et est edt eastern",
        "America/Chicago": "ct cst cdt central",
        "America/Denver": "mt mst mdt mountain",
        "America/Los_Angeles": "pt pst pdt pacific",
        "America/Anchorage": "akt akst akdt",
        "America/Sao_Paulo": "brt",
        "Pacific/Honolulu": "hst",
        "Pacific/Auckland": "nzt nzst nzdt",
        "Europe/London": "bst uk british",
        "Europe/Lisbon": "wet west western_european",
        "Europe/Paris": "cet cest central_european",
        "Europe/Athens": "eet eest eastern_european",
        "Europe/Moscow": "msk",
        "Africa/Johannesburg": "sast",
        "Asia/Kolkata": "india",
        "Asia/Shanghai": "china",
        "Asia/Karachi": "pkt",
        "Asia/Jakarta": "wib",
        "Asia/Singapore": "sgt",
        "Asia/Hong_Kong": "hkt",
        "Asia/Manila": "pht",
        "Asia/Seoul": "kst korea",
        "Asia/Tokyo": "jst",
        "Australia/Perth": "awst",
        "Australia/Adelaide": "acst acdt",
        "Australia/Sydney": "aet aest aedt australian_eastern",
    }.items()
    for short in shorts.split()
}
_SHARED = {
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    "ast": ("America/Halifax", "Asia/Riyadh"),
    "gst": ("Asia/Dubai", "Atlantic/South_Georgia"),
}


@cache
def zone_names() -> dict[str, str]:
    """By lower-case name."""
    names = (name for name in sorted(available_timezones()) if name != "localtime")
    return {name.lower(): name for name in names} | {"utc": "UTC"}


@cache
def _cities() -> dict[str, str]:
    """Where an old name and a new share a city, either keeps the same time."""
    regional = (name for name in zone_names().values() if re.match("(?!Etc|US/).*/", name))
    return {
        name.rpartition("/")[2].lower(): name for name in sorted(regional, key=len, reverse=True)
    }


def zone_name(text: str) -> str | None:
    """The proper name for `europe/paris`, `New York`, `EST` or `UTC+1`, or None."""
    words = " ".join(text[:60].lower().replace("−", "-").split())
    if found := _OFFSET.fullmatch(words):
        return f"UTC{found[1]}{int(found[2]):02}:{found[3] or '00'}"
    if found := _FROM_MOSCOW.fullmatch(words):
        return f"UTC+{3 + int(found[1] + found[2]):02}:00"
    words = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", words))
    words = re.sub(r"( standard| daylight| summer)? time$", "", words).replace(" ", "_")
    return zone_names().get(_EVERYDAY.get(words, words).lower()) or _cities().get(words)


def zones_meant_by(text: str) -> Sequence[str]:
    """For an abbreviation that several regions use."""
    return _SHARED.get(text.strip().lower(), ())


class Calendar:
    def __init__(self, name: str) -> None:
        self.name = name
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

    def local(self, at: int) -> datetime:
        """As the clock on the wall shows it."""
        return datetime.fromtimestamp(at, self._zone).replace(tzinfo=None)

    def shows_twice(self, at: int) -> bool:
        """Whether the clocks go back, and show this time again or have shown it before."""
        local = datetime.fromtimestamp(at, self._zone)
        return local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()

    def offset(self, at: int) -> str:
        """`UTC+0200`."""
        return f"UTC{datetime.fromtimestamp(at, self._zone):%z}"

    def next_day(self, at: int) -> int:
        return self.at(self.day(at) + 1)

    def next_month(self, at: int) -> int:
        within = self._date(at).replace(day=1) + timedelta(days=32)
        return self.at(within.replace(day=1).toordinal())
