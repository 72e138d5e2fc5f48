"""Times and lengths as people type them."""

import re
from datetime import date, datetime, time

from casino.calendar import DAY, HOUR, Calendar, zone_name
from casino.refusals import BadTime

FURTHEST = 366 * DAY

_UNITS = {"m": 60, "h": HOUR, "d": DAY, "w": 7 * DAY}
_PART = (
    r"([0-9]{1,6}(?:\.[0-9]{1,2})?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)
_MOMENT = re.compile(
    r"(?:(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2}|today|tomorrow)(?:t|,? (?:at )?))?"
    r"(?P<hour>[0-9]{1,2})(?::(?P<minute>[0-9]{2})(?::[0-9]{2})?)? ?(?P<half>[ap]m)? ?(?P<zone>.*)"
)


def length(text: str) -> int:
    """`90m`, `2h 30m`, `1.5 days`, in seconds."""
    words = " ".join(text[:60].lower().split())
    if not re.fullmatch(f"({_PART},? ?(and )?)+", words):
        raise BadTime(text, is_length=True)
    return sum(int(float(number) * _UNITS[unit[0]]) for number, unit in re.findall(_PART, words))


def moment(text: str, now: int, calendar: Calendar) -> int:
    """A time to come. One that names no zone is in the server's."""
    words = " ".join(text[:80].lower().split())
    try:
        at = _moment(words, now, calendar)
    except (ValueError, OverflowError, BadTime) as error:
        raise BadTime(text, is_length=False) from error
    if not now <= at <= now + FURTHEST:
        raise BadTime(text, is_length=False, means=at)
    return at


def _moment(words: str, now: int, calendar: Calendar) -> int:
    if words == "now":
        return now
    if stamp := re.fullmatch(r"<t:([0-9]{1,11})(:[a-z])?>", words):
        return int(stamp[1])
    found = _MOMENT.fullmatch(words)
    if not found or not (found["minute"] or found["half"]):
        return now + length(words.removeprefix("in "))
    if found["zone"]:
        name = zone_name("utc" if found["zone"] == "z" else found["zone"])
        if name is None:
            raise ValueError(found["zone"])
        calendar = Calendar(name)
    hour = int(found["hour"])
    if found["half"]:
        hour = datetime.strptime(f"{hour} {found['half']} +0000", "%I %p %z").hour
    clock, today = time(hour, int(found["minute"] or 0)), calendar.day(now)
    if found["day"] and found["day"][0].isdigit():
        return calendar.at(date.fromisoformat(found["day"]).toordinal(), clock)
    passed = not found["day"] and calendar.at(today, clock) < now
    return calendar.at(today + (passed or found["day"] == "tomorrow"), clock)
