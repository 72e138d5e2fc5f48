"""Times and lengths as people type them."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import NamedTuple, TypeVar

from casino.amounts import plain_digits
from casino.calendar import DAY, HOUR, Calendar, zone_name, zones_meant_by
from casino.language import ENGLISH, current, understood
from casino.refusals import BadTime, RangeOrOffset, TimeMissing, TwoTimes, UnknownZone
from casino.typed_words import TIMES, in_english

FURTHEST = 366 * DAY

_UNITS = {"m": 60, "h": HOUR, "d": DAY, "w": 7 * DAY}
_PART = (
    r"([0-9]{1,6}(?:\.[0-9]{1,2})?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)
_DAYS = [
    "mon(day)?",
    "tue(s|sday)?",
    "wed(s|nesday)?",
    "thu(r|rs|rsday)?",
    "fri(day)?",
    "sat(urday)?",
    "sun(day)?",
]
_MONTHS = (  # noqa: SIM905
    "jan(uary)? feb(ruary)? mar(ch)? apr(il)? may june? july? aug(ust)? sep(t|tember)? oct(ober)? "
    "nov(ember)? dec(ember)?"
).split()
_MONTH, _DAY = rf"\b(?P<month>{'|'.join(_MONTHS)})\b\.?", r"\b(?P<day>[0-9]{1,2})(st|nd|rd|th)?"
_YEAR, _NO_TIME = r"( (?P<year>20[0-9]{2})\b)?", r"\b(?![:.][0-9]| ?[ap]m\b)"
_DATES = (
    r"\b(?P<year>[0-9]{4})[-/](?P<month>[0-9]{1,2})[-/](?P<day>[0-9]{1,2})(t|\b)",
    rf"{_MONTH} (the )?{_DAY}{_NO_TIME}{_YEAR}",
    rf"(?<![:.]){_DAY} (of )?{_MONTH}{_YEAR}",
    r"\b(?P<day>[0-9]{1,2})(/|\.(?=[0-9]+\.))(?P<either>[0-9]{1,2})([/.](?P<year>[0-9]{4}|[0-9]{2})\b|\.|\b)",
)
_WEEKDAY = rf"\b((?P<which>this|next) )?(?P<name>{'|'.join(_DAYS)})\b\.?"
_CLOCK = (
    r"(?<![\w+:/-])(?P<hour>[0-9]{1,2})([:.h](?P<minute>[0-9]{2})(:[0-9]{2}(\.[0-9]+)?)?|(?P<h>h\b))?"
    r"( ?(?P<half>[ap])m\b)?(?![0-9])"
)
# Outside English, 20h is a time of day, and 20 hours may be one.
_HOURS_ALONE = (
    r"(?P<hour>[7-9]|1[0-9]|2[0-3]) ?(?P<unit>h|hours)( ?(?P<minute>[0-5][0-9]) ?(m|min|minutes)?)?"
)
# What a word-for-word translation leaves to be put right.
_WORD_ORDER = (
    (rf"\b({'|'.join(_DAYS)}) next\b", r"next \1"),
    (rf"(?<=[0-9])(\.|er|º) (?=(of )?({'|'.join(_MONTHS)})\b)", " "),
    (r" of (?=20[0-9]{2}\b)", " "),
    (r"(?<=[0-9]),(?=[0-9]{1,2} ?[a-z])", "."),
    (r"^in (?=minutes|hours|days|weeks)", "in 1 "),
    (r"\b([0-9]{1,2}) ?(h|hours) ?([0-5][0-9])\b(?! ?m)", r"\1h\3"),
    (r"(:[0-5][0-9]) ?(h|hours)\b", r"\1"),
    (r"\b([0-9]{1,2}) o'clock ([0-5][0-9])$", r"\1:\2"),
    (r"^at (1[3-9]|2[0-3])$", r"\1:00"),
    (r"(?<![:.0-9])([0-9]{1,2}) ?o'clock", r"\1:00"),
    (
        rf"\b(at|{'|'.join(_DAYS)}|today|tomorrow|tonight) (?P<hour>[0-9]{{1,2}}) ?(h|hours)\b",
        r"\1 \g<hour>:00",
    ),
)

T = TypeVar("T")


class Start(NamedTuple):
    at: int
    zone: str  # with `local`, what a weekly event keeps to
    local: str


def _in_any_language(text: str, read: Callable[[str], T]) -> T:
    """The first reading that makes sense, or else what was wrong with the first."""
    words, refusals = " ".join(plain_digits(text[:100]).lower().split()), []
    # German has an `am` of its own, which comes before a day.
    english_first = [ENGLISH] if re.search(r"[0-9] ?[ap]\.?m\b", words) else []
    for language in dict.fromkeys((*english_first, *understood())):
        english = in_english(words, language, TIMES)
        if language is not ENGLISH:
            for pattern, ours in _WORD_ORDER:
                english = re.sub(pattern, ours, english)
        try:
            return read(english)
        except BadTime as refusal:
            if refusal.means:
                raise
            refusals.append(refusal)
    raise refusals[0]


def length(text: str) -> int:
    """`90m`, `2h 30m`, `1.5 days`, in seconds."""
    return _in_any_language(text, partial(_length, text))


def _length(text: str, words: str) -> int:
    words = words[:60]
    words = re.sub(r"([0-9] ?h) ?([0-5][0-9])$", r"\1\2m", re.sub("^an? ", "1 ", words))
    if not re.fullmatch(f"({_PART},? ?(and )?)+", words):
        raise BadTime(text, is_length=True)
    return sum(int(float(number) * _UNITS[unit[0]]) for number, unit in re.findall(_PART, words))


def moment(text: str, now: int, calendar: Calendar) -> int:
    return start(text, now, calendar).at


def start(text: str, now: int, calendar: Calendar) -> Start:
    """A time to come. One that names no zone is in the server's."""
    return _in_any_language(text, partial(_start, text, now, calendar))


def _start(text: str, now: int, calendar: Calendar, words: str) -> Start:
    words = re.sub(r"(?<![a-z])([ap])\.m\.?", r"\1m", words)
    words = re.sub(r"(?<=[0-9]) ?o'clock", "", words)
    words = " ".join(words.replace("−", "-").replace("–", "-").rstrip(".! ").split())
    if current() is not ENGLISH and (bare := re.fullmatch(_HOURS_ALONE, words)):
        words = f"{bare['hour']}:{bare['minute'] or '00'}"
        if bare["unit"] != "h" or (int(bare["hour"]) <= 12 and not bare["minute"]):
            wait = int(bare["hour"]) * HOUR + int(bare["minute"] or 0) * 60
            raise TwoTimes(text, *sorted((now + wait, _start(text, now, calendar, words).at)))
    try:
        if at := _from_now(words, now):
            found = Start(at, calendar.name, calendar.local(at).isoformat())
        else:
            found = _Reading(text, words, now, calendar).start()
    except (ValueError, OverflowError) as error:
        raise BadTime(text, is_length=False) from error
    if not now <= found.at <= now + FURTHEST:
        raise BadTime(text, is_length=False, means=found.at)
    return found


def _from_now(words: str, now: int) -> int | None:
    if words == "now":
        return now
    if stamp := re.fullmatch(r"<t:([0-9]{1,11})(:[a-z])?>", words):
        return int(stamp[1])
    if re.match(r"in (an? |[0-9])", words):
        with suppress(BadTime):
            return now + _length(words, words.removeprefix("in "))
        raise ValueError(words)
    with suppress(BadTime):  # 20h30 is a time of day
        return None if re.fullmatch("[0-9]+h[0-9]+", words) else now + _length(words, words)
    return None


def _number(patterns: Sequence[str], name: str) -> int:
    return next(at for at, pattern in enumerate(patterns) if re.fullmatch(pattern, name))


class _Reading:
    """Takes the date, the day and the time out of the words, in any order. The rest is the zone."""

    def __init__(self, text: str, words: str, now: int, calendar: Calendar) -> None:
        self._text, self._now, self._rest = text, now, words.replace(", ", " ")
        self._date = next(filter(None, map(self._take, _DATES)), None)
        self._weekday = self._take(_WEEKDAY)
        self._near = (self._take(r"\b(today|tonight|tomorrow)( night)?\b") or [""])[0]
        self._part = (self._take(r"\b(morning|afternoon|evening|night)\b") or [""])[0]
        named = self._take(r"\b(12 )?(?P<name>noon|midday|midnight)\b")
        self._midnight = bool(named and named["name"] == "midnight")
        self._clocks = [time(0 if self._midnight else 12)] if named else self._take_clock()
        self._calendar = self._zone() or calendar

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self._rest):
            self._rest = f"{self._rest[: found.start()]} |{self._rest[found.end() :]}"
        return found

    def _take_clock(self) -> list[time]:
        self._rest = self._rest.replace("|", "| ")
        found, dated = self._take(_CLOCK), self._date or self._weekday or self._near
        if not found:
            raise TimeMissing(self._text) if dated else ValueError()
        hour, minute = int(found["hour"]), int(found["minute"] or 0)
        if found["half"]:
            if not 1 <= hour <= 12:
                raise ValueError(hour)
            return [time(hour % 12 + 12 * (found["half"] == "p"), minute)]
        if self._part and 1 <= hour <= 12:
            if self._part == "night" and not 5 <= hour < 12:  # of that day, or the next?
                raise ValueError(hour)
            return [time(hour % 12 + 12 * (self._part != "morning"), minute)]
        if self._near.endswith("night") and 5 <= hour <= 12:
            return [time((hour + 12) % 24, minute)]
        if found["minute"] or found["h"] or (dated and hour > 12):
            return [time(hour, minute)]
        if not dated:
            raise ValueError(hour)
        return [time(hour % 12), time(hour % 12 + 12)]

    def _zone(self) -> Calendar | None:
        words = " ".join(re.sub(r"[|,()@]|(?<!\S)(at|on|in|the)(?!\S)", " ", self._rest).split())
        if not words:
            return None
        if meant := zones_meant_by(words):
            raise UnknownZone(words.upper(), meant)
        name = zone_name(words)
        if name is None:
            raise ValueError(words)
        # 8:00-10:00. A space before the sign alone, or a whole date and a smaller hour, settles it.
        until = re.search(r"\|(-| +- +)([0-9]{1,2})(:[0-9]{2})?$", self._rest)
        iso = self._date[0] if self._date and self._date.re.pattern == _DATES[0] else ""
        if until and not (iso.endswith("t") or (iso and int(until[2]) < self._clocks[0].hour)):
            raise RangeOrOffset(self._text, f"{self._clocks[0]:%H:%M}", name)
        return Calendar(name)

    def _instants(self, day: date, clock: time) -> set[int]:
        """Two, in the hour that a change of the clocks skips or repeats."""
        return {self._calendar.at(day.toordinal(), clock.replace(fold=fold)) for fold in (0, 1)}

    def _first(self, days: Iterable[date], clock: time) -> date:
        return next(day for day in days if max(self._instants(day, clock)) >= self._now)

    def _dates(self, found: re.Match[str], today: date) -> Iterator[date]:
        parts = found.groupdict()
        day, month = int(parts["day"]), parts.get("month") or parts["either"]
        number = int(month) if month.isdigit() else _number(_MONTHS, month) + 1
        either = "either" in parts and not current().decimal_comma  # which write the day first
        for month_day in {(number, day), *[(day, number)] * either}:
            with suppress(ValueError):
                year = today.year + (month_day < (today.month, today.day))
                typed = int(parts["year"] or year)
                yield date(typed + 2000 * (typed < 100), *month_day)

    def _days(self, clock: time) -> set[date]:
        today = self._calendar.local(self._now).date()
        coming = [today + timedelta(days) for days in range(15)]
        days = set(self._dates(self._date, today)) if self._date else set()
        if self._date and not days:
            raise ValueError(self._date[0])
        if self._near:
            small_hours = self._near.endswith("night") and clock.hour < 5
            still_tonight = self._calendar.local(self._now).time() < clock
            days.add(
                coming[
                    self._near.startswith("tomorrow")
                    + (small_hours and not (still_tonight and self._near == "tonight"))
                ]
            )
        if self._weekday:
            wanted = _number(_DAYS, self._weekday["name"])
            if fitting := {day for day in days if day.weekday() == wanted}:
                return fitting
            days.add(day := self._first((one for one in coming if one.weekday() == wanted), clock))
            if self._weekday["which"] == "next" and wanted >= today.weekday():
                days = {coming[7]} if wanted == today.weekday() else {*days, day + timedelta(7)}
        if days and self._midnight and not self._near.endswith("night"):
            days = (
                {coming[1]}
                if self._near == "today"
                else days | {one + timedelta(1) for one in days}
            )
        return days or {self._first(coming, clock)}

    def start(self) -> Start:
        readings = {
            at: datetime.combine(day, clock)
            for clock in self._clocks
            for day in self._days(clock)
            for at in self._instants(day, clock)
        }
        likely = sorted(at for at in readings if self._now <= at <= self._now + FURTHEST)
        if len(likely) > 1:
            raise TwoTimes(self._text, likely[0], likely[-1])
        at = likely[0] if likely else max(readings)
        return Start(at, self._calendar.name, readings[at].isoformat())


def _a_month_on(local: datetime, day: int) -> datetime:
    first = (local.replace(day=1) + timedelta(days=32)).replace(day=1)
    return first.replace(day=min(day, monthrange(first.year, first.month)[1]))


def next_in_series(last: Start, not_before: int, day_of_month: int = 0) -> Start:
    """A week or else a month on, by the same clock. Any that passed meanwhile are skipped."""
    calendar, local = Calendar(last.zone), datetime.fromisoformat(last.local)
    while True:
        local = _a_month_on(local, day_of_month) if day_of_month else local + timedelta(weeks=1)
        if (at := calendar.at(local.toordinal(), local.time())) >= not_before:
            return Start(at, last.zone, local.isoformat())
