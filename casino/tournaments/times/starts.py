"""A time to come, such as `in 2h` or `friday 8pm EST`. What reads two ways is refused."""

import re
from functools import partial
from typing import NamedTuple

from casino.calendar import DAY, Calendar, zone_name
from casino.language import ENGLISH, current, understood
from casino.refusals import BadTime, TwoTimes
from casino.tournaments.times.lengths import seconds_in
from casino.tournaments.times.phrases import Phrase
from casino.tournaments.times.readings import Readings, months_on
from casino.tournaments.times.translation import Wording, in_any_language

FURTHEST = 366 * DAY

_DISCORD_TIMESTAMP = re.compile(
    r"<t: (?P<at> [0-9]{1,11}) (:[a-z])? > ([ ] (?P<zone> .+))?", re.VERBOSE
)
_MONTHS = re.compile(r"(in[ ])? (?P<months> [0-9]{1,2}) [ ]? mo(nth)?s?", re.VERBOSE)
_HOURS_ALONE = re.compile(
    r"""
    (?P<hour> [01]?[0-9] | 2[0-4])
    (?P<after_a_point> \.[0-5][0-9] (?= [ a-z]+ $))?
    [ ]? (?P<unit> h | hours)
    ( (?P<minute> [0-5][0-9])
    | [ ]? (and[ ])? (?P<named_minute> [0-5][0-9]) [ ]? (m | min | minutes)?
    | [ ] and [ ] (?P<fraction> half | quarter) )?
    """,
    re.VERBOSE,
)
_EARLIEST_HOUR = 7  # at which an event is likely to start


class Start(NamedTuple):
    at: int
    zone: str  # with `local`, what a weekly event keeps to
    local: str

    @classmethod
    def on(cls, calendar: Calendar, at: int) -> "Start":
        return cls(at, zone=calendar.name, local=calendar.local(at).isoformat())

    @property
    def text(self) -> str:
        """Which reads as this moment, in this zone, whenever and by whomever it is typed."""
        return f"<t:{self.at}> {self.zone}"


def moment(text: str, now: int, calendar: Calendar) -> int:
    return start(text, now, calendar).at


def start(text: str, now: int, calendar: Calendar) -> Start:
    """A time to come. One that names no zone is in the server's."""
    first, *others = meanings(text, now, calendar)
    if others:
        raise TwoTimes(text, first.at, others[0].at)
    return first


def meanings(text: str, now: int, calendar: Calendar) -> list[Start]:
    """Every time to come that the text may mean, the earliest first. There is at least one."""
    if stamp := _DISCORD_TIMESTAMP.fullmatch(text.strip().lower()):
        zone = zone_name(stamp["zone"]) if stamp["zone"] else calendar.name
        if zone:
            return _within_reach(text, now, [Start.on(Calendar(zone), int(stamp["at"]))])
    return in_any_language(text, partial(_read, text, now, calendar))


def _read(text: str, now: int, calendar: Calendar, wording: Wording) -> list[Start]:
    try:
        after_a_wait = _from_now(wording.words, now, calendar)
        may_be_a_wait, may_be_a_clock = after_a_wait is not None, after_a_wait is None
        if hours := _HOURS_ALONE.fullmatch(wording.words):
            may_be_a_wait, may_be_a_clock = _wait_or_clock(hours, wording)
        found = _on_the_calendar(text, wording, now, calendar) if may_be_a_clock else []
        if after_a_wait is not None and may_be_a_wait:
            found.append(Start.on(calendar, after_a_wait))
    except (ValueError, OverflowError) as error:
        raise BadTime(text, is_length=False) from error
    return _within_reach(text, now, found)


def _within_reach(text: str, now: int, found: list[Start]) -> list[Start]:
    by_moment = {one.at: one for one in found if now <= one.at <= now + FURTHEST}
    if not by_moment:
        raise BadTime(text, is_length=False, means=max(found).at)
    return sorted(by_moment.values())


def _wait_or_clock(found: re.Match[str], wording: Wording) -> tuple[bool, bool]:
    """Whether `20h`, `1h30` or `9 hours` may be a wait, and whether it may be a time of day."""
    hour = int(found["hour"])
    is_early = hour < _EARLIEST_HOUR
    if found["minute"]:  # 1h30 is a time of day, though `une heure trente` may be a wait
        return is_early and wording.is_spelled, True
    if understood() == [ENGLISH]:  # which never tells the time in hours
        return True, False
    if found["after_a_point"]:  # 1.25h is a wait, and 20.30h a time of day
        return is_early, not is_early
    is_spoken = wording.is_translated and bool(wording.is_spelled or found["fraction"])
    if is_early or hour == 24:
        return True, is_spoken
    is_written_as_a_clock = found["unit"] == "h" and (hour > 12 or bool(found["named_minute"]))
    is_spoken_as_a_clock = is_spoken and (hour <= 12 or bool(found["fraction"]))
    is_surely_a_clock = current() is not ENGLISH and (is_written_as_a_clock or is_spoken_as_a_clock)
    return not is_surely_a_clock, True


def _from_now(words: str, now: int, calendar: Calendar) -> int | None:
    """None unless the words are a wait."""
    if words == "now":
        return now
    if found := _MONTHS.fullmatch(words):  # on the same day of the month, and not after 30 days
        today = calendar.local(now)
        then = months_on(today, int(found["months"]), today.day)
        return calendar.at(then.toordinal(), then.time())
    seconds = seconds_in(words.removeprefix("in ").removesuffix(" from now"))
    return None if seconds is None else now + seconds


def _on_the_calendar(
    text: str, wording: Wording, now: int, servers_calendar: Calendar
) -> list[Start]:
    phrase = Phrase(text, wording)
    calendar = phrase.zone or servers_calendar
    readings = Readings(phrase, now, calendar).all()
    return [Start(at, calendar.name, local.isoformat()) for at, local in readings.items()]
