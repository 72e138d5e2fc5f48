"""Takes an English phrase apart into a day, a time and a zone, which may come in any order.

Words that make no sense raise ValueError.
"""

import re
from datetime import time

from casino.calendar import Calendar, zone_name, zones_meant_by
from casino.refusals import RangeOrOffset, TimeMissing, UnknownZone
from casino.tournaments.times.names import ANY_MONTH, ANY_WEEKDAY

_MONTH = rf"\b (?P<month> {ANY_MONTH}) \b \.?"
_DAY = r"\b (?P<day> [0-9]{1,2}) (st | nd | rd | th)?"
_YEAR = r"[ ] (?P<year> 20[0-9]{2}) \b"

_ISO_DATE = re.compile(
    r"""
    \b (?P<year> [0-9]{4})
    [-/] (?P<month> [0-9]{1,2})
    [-/] (?P<day> [0-9]{1,2})
    (t | \b)                            # the T of 2027-01-09T20:00
    """,
    re.VERBOSE,
)
_MONTH_THEN_DAY = re.compile(
    rf"""
    {_MONTH} [ ] (the[ ])? {_DAY} \b
    (?! [:.][0-9] | [ ]?[ap]m\b )       # not the 8 of 4 july 8:00, or of 4 july 8 pm
    ({_YEAR})?
    """,
    re.VERBOSE,
)
_DAY_THEN_MONTH = re.compile(
    rf"""
    (?<![:.])                           # not the 30 of 8:30 july 4
    {_DAY} [ ] (of[ ])? {_MONTH}
    ({_YEAR})?
    """,
    re.VERBOSE,
)
DATE_IN_FIGURES = re.compile(
    r"""
    \b (?P<day> [0-9]{1,2})             # or, in English, perhaps the month
    ( / | \.(?=[0-9]+\.) )              # 8.9. is a date, and 8.30 a time
    (?P<month> [0-9]{1,2})
    ( [/.] (?P<year> [0-9]{4} | [0-9]{2}) \b | \. | \b )
    """,
    re.VERBOSE,
)
_DATES = (_ISO_DATE, _MONTH_THEN_DAY, _DAY_THEN_MONTH, DATE_IN_FIGURES)

_WEEKDAY = re.compile(
    rf"\b ((?P<which> this | next) [ ])? (?P<name> {ANY_WEEKDAY}) \b \.?", re.VERBOSE
)
_NEAR_DAY = re.compile(r"\b (today | tonight | tomorrow) ([ ]night)? \b", re.VERBOSE)
_PART_OF_DAY = re.compile(r"\b (morning | afternoon | evening | night) \b", re.VERBOSE)
_NAMED_TIME = re.compile(r"\b (12[ ])? (?P<name> noon | midday | midnight) \b", re.VERBOSE)
_CLOCK = re.compile(
    r"""
    (?<![\w+:/-])                       # not within a zone, as in utc-5
    (?P<hour> [0-9]{1,2})
    (
        [:.h] (?P<minute> [0-9]{2})
        (:[0-9]{2} (\.[0-9]+)? )?       # seconds, which are ignored
      | (?P<h> h\b)                     # 20h
    )?
    ([ ]? (?P<half> [ap]) m\b)?
    (?![0-9])
    """,
    re.VERBOSE,
)

# A bar marks each place where a part has been taken out.
_FILLER = re.compile(r"[|,()@] | (?<!\S) (at | on | in | the) (?!\S)", re.VERBOSE)
_END_OF_A_RANGE = re.compile(
    r"""
    \| ( - | [ ]+ - [ ]+ )              # 8:00-10:00 or 8:00 - 10:00, but not 8:00 -10:00
    (?P<hour> [0-9]{1,2}) (:[0-9]{2})? $
    """,
    re.VERBOSE,
)


class Phrase:
    """Each part is taken out of the words in turn. What is left is the zone."""

    def __init__(self, text: str, words: str) -> None:
        self._text = text  # as typed, for a refusal to quote
        self._rest = words.replace(", ", " ")
        self.date = self._take_date()
        self.weekday = self._take(_WEEKDAY)
        self.near_day = self._take_words(_NEAR_DAY)
        self._part_of_day = self._take_words(_PART_OF_DAY)
        named = self._take(_NAMED_TIME)
        self.midnight = named is not None and named["name"] == "midnight"
        if named:
            self.clocks = [time(0) if self.midnight else time(12)]
        else:
            self.clocks = self._take_clocks()
        self.zone = self._zone()

    @property
    def at_night(self) -> bool:
        """Tonight, or tomorrow night."""
        return self.near_day.endswith("night")

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.search(self._rest):
            self._rest = f"{self._rest[: found.start()]} |{self._rest[found.end() :]}"
        return found

    def _take_words(self, pattern: re.Pattern[str]) -> str:
        found = self._take(pattern)
        return found[0] if found else ""

    def _take_date(self) -> re.Match[str] | None:
        for pattern in _DATES:
            if found := self._take(pattern):
                return found
        return None

    def _take_clocks(self) -> list[time]:
        """The times of day that may be meant: two for `friday at 8`, and otherwise one."""
        self._rest = self._rest.replace("|", "| ")  # so that only the clock's bar touches a dash
        found = self._take(_CLOCK)
        has_a_day = bool(self.date or self.weekday or self.near_day)
        if not found:
            raise TimeMissing(self._text) if has_a_day else ValueError(self._rest)
        hour, minute = int(found["hour"]), int(found["minute"] or 0)
        if found["half"]:
            return [_on_a_12_hour_clock(hour, minute, after_noon=found["half"] == "p")]
        if self._part_of_day and 1 <= hour <= 12:
            if self._part_of_day == "night" and not 5 <= hour < 12:  # of that day, or the next?
                raise ValueError(hour)
            return [_on_a_12_hour_clock(hour, minute, after_noon=self._part_of_day != "morning")]
        if self.at_night and 5 <= hour <= 12:
            return [_on_a_12_hour_clock(hour, minute, after_noon=hour < 12)]
        if found["minute"] or found["h"] or (has_a_day and hour > 12):
            return [time(hour, minute)]
        if not has_a_day:
            raise ValueError(hour)
        return [time(hour % 12), time(hour % 12 + 12)]

    def _zone(self) -> Calendar | None:
        words = " ".join(_FILLER.sub(" ", self._rest).split())
        if not words:
            return None
        if meant := zones_meant_by(words):
            raise UnknownZone(words.upper(), meant)
        name = zone_name(words)
        if name is None:
            raise ValueError(words)
        if self._may_be_a_range():
            raise RangeOrOffset(self._text, f"{self.clocks[0]:%H:%M}", name)
        return Calendar(name)

    def _may_be_a_range(self) -> bool:
        """8:00-10:00 may be two times, or one time and its offset from UTC."""
        end = _END_OF_A_RANGE.search(self._rest)
        if not end:
            return False
        if self.date and self.date.re is _ISO_DATE:
            is_a_timestamp = self.date[0].endswith("t")
            runs_backward = int(end["hour"]) < self.clocks[0].hour
            return not (is_a_timestamp or runs_backward)
        return True


def _on_a_12_hour_clock(hour: int, minute: int, *, after_noon: bool) -> time:
    if not 1 <= hour <= 12:
        raise ValueError(hour)
    return time(hour % 12 + (12 if after_noon else 0), minute)
