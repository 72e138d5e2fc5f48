"""A time to come, such as `in 2h` or `friday 8pm EST`. What reads two ways is refused."""

import re
from functools import partial
from typing import NamedTuple

from casino.calendar import DAY, HOUR, Calendar
from casino.language import ENGLISH, current
from casino.refusals import BadTime, TwoTimes
from casino.tournaments.times.lengths import seconds_in
from casino.tournaments.times.phrases import Phrase
from casino.tournaments.times.readings import Readings
from casino.tournaments.times.translation import in_any_language

FURTHEST = 366 * DAY

_DISCORD_TIMESTAMP = re.compile(r"<t: (?P<at> [0-9]{1,11}) (:[a-z])? >", re.VERBOSE)
_HOURS_ALONE = re.compile(
    r"""
    (?P<hour> [7-9] | 1[0-9] | 2[0-3]) [ ]? (?P<unit> h | hours)
    ( [ ]? (?P<minute> [0-5][0-9]) [ ]? (m | min | minutes)? )?
    """,
    re.VERBOSE,
)


class Start(NamedTuple):
    at: int
    zone: str  # with `local`, what a weekly event keeps to
    local: str


def moment(text: str, now: int, calendar: Calendar) -> int:
    return start(text, now, calendar).at


def start(text: str, now: int, calendar: Calendar) -> Start:
    """A time to come. One that names no zone is in the server's."""
    return in_any_language(text, partial(_read, text, now, calendar))


def _read(text: str, now: int, calendar: Calendar, words: str) -> Start:
    words = _tidied(words)
    if current() is not ENGLISH and (found := _HOURS_ALONE.fullmatch(words)):
        return _read_hours_alone(text, now, calendar, found)
    try:
        if at := _from_now(words, now):
            chosen = Start(at, zone=calendar.name, local=calendar.local(at).isoformat())
        else:
            chosen = _on_the_calendar(text, words, now, calendar)
    except (ValueError, OverflowError) as error:
        raise BadTime(text, is_length=False) from error
    if not _within_reach(chosen.at, now):
        raise BadTime(text, is_length=False, means=chosen.at)
    return chosen


def _tidied(words: str) -> str:
    words = re.sub(r"(?<![a-z])([ap])\.m\.?", r"\1m", words)
    words = re.sub(r"(?<=[0-9]) ?o'clock", "", words)
    words = words.replace("−", "-").replace("–", "-")
    return " ".join(words.rstrip(".! ").split())


def _within_reach(at: int, now: int) -> bool:
    return now <= at <= now + FURTHEST


def _read_hours_alone(text: str, now: int, calendar: Calendar, found: re.Match[str]) -> Start:
    """Outside English, `20h` and `9h30` are times of day. `9h` and `20 hours` may be lengths."""
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    time_of_day = _read(text, now, calendar, f"{hour}:{minute:02}")
    if found["unit"] == "h" and (hour > 12 or found["minute"]):
        return time_of_day
    after_that_long = now + hour * HOUR + minute * 60
    earlier, later = sorted((after_that_long, time_of_day.at))
    raise TwoTimes(text, earlier, later)


def _from_now(words: str, now: int) -> int | None:
    """None if the words need the calendar."""
    if words == "now":
        return now
    if timestamp := _DISCORD_TIMESTAMP.fullmatch(words):
        return int(timestamp["at"])
    if re.fullmatch("[0-9]+h[0-9]+", words):  # 20h30 is a time of day
        return None
    says_in = re.match(r"in (an? |[0-9])", words)
    seconds = seconds_in(words.removeprefix("in ") if says_in else words)
    if seconds is not None:
        return now + seconds
    if says_in:
        raise ValueError(words)
    return None


def _on_the_calendar(text: str, words: str, now: int, servers_calendar: Calendar) -> Start:
    phrase = Phrase(text, words)
    calendar = phrase.zone or servers_calendar
    readings = Readings(phrase, now, calendar).all()
    likely = sorted(at for at in readings if _within_reach(at, now))
    if len(likely) > 1:
        raise TwoTimes(text, likely[0], likely[-1])
    at = likely[0] if likely else max(readings)
    return Start(at, zone=calendar.name, local=readings[at].isoformat())
