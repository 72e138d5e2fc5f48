"""Takes an English phrase apart into a day, a time and a zone, which may come in any order.

Words that make no sense raise ValueError.
"""

import re
from datetime import timedelta

from casino.calendar import Calendar, zone_name, zones_meant_by
from casino.refusals import RangeOrOffset, TimeMissing, UnknownZone
from casino.tournaments.times import clocks
from casino.tournaments.times.names import ANY_MONTH, ANY_WEEKDAY
from casino.tournaments.times.translation import Wording

_MONTH = rf"\b (?P<month> {ANY_MONTH}) \b \.?"
_DAY = r"\b (?P<day> [0-9]{1,2}) (st | nd | rd | th)?"
_YEAR = r"[ ] (?P<year> 20[0-9]{2}) \b"
_START_OF_A_TIME = r"[0-9]+ ( [:h] | \.[0-9]{2} (?!\.) | $ )"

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
    (?! [:.][0-9] | [ ]?[ap]m\b )       # not the 8 of july 8:00, or of july 8 pm
    ({_YEAR})?
    """,
    re.VERBOSE,
)
_DAY_THEN_MONTH = re.compile(
    rf"""
    (?<![:.+-])                         # not the 30 of 8:30 july 4
    {_DAY} [ ]? (of[ ])? {_MONTH}
    (?! [ ] [0-9]+ (st | nd | rd | th)) # nor the 8 of 8 july 4th
    ({_YEAR})?
    """,
    re.VERBOSE,
)
DATE_IN_FIGURES = re.compile(
    rf"""
    \b (?P<day> [0-9]{{1,2}})           # or, in English, perhaps the month
    # 8.30 is a time, but 8.9. is a date, and so is 8.09 if a time follows
    ( / | \. (?= [0-9]+ (\. | [ ] (at[ ])? {_START_OF_A_TIME}) ) )
    (?P<month> [0-9]{{1,2}})
    ( [/.] (?P<year> [0-9]{{4}} | [0-9]{{2}}) \b | \. | \b )
    """,
    re.VERBOSE,
)
_DAY_OF_THE_MONTH = re.compile(
    rf"""
    (\b the [ ] | (?= [0-9]+ (st | nd | rd | th)))
    {_DAY} \b (?! [:.][0-9] | [ ]? (h | hours | [ap]m) \b) \.?
    """,
    re.VERBOSE,
)
_DATES = (_ISO_DATE, _DAY_THEN_MONTH, _MONTH_THEN_DAY, DATE_IN_FIGURES, _DAY_OF_THE_MONTH)

_WEEKDAY = re.compile(
    rf"\b ((?P<which> this | next) [ ])? (?P<name> {ANY_WEEKDAY}) \b \.?", re.VERBOSE
)
_WEEKDAY_AND_DATE = re.compile(  # friday 17 at 20:00
    rf"({ANY_WEEKDAY}) \.? [ ] (?= [0-9]+ [ ] (at[ ][0-9] | [0-9]+[:h]))", re.VERBOSE
)
_WEEKDAY_AND_NUMBER = re.compile(rf"({ANY_WEEKDAY}) \.? [ ] (?P<day> [0-9]+) $", re.VERBOSE)
_PARTS = "morning | afternoon | evening | night"
_NEAR_DAY = re.compile(
    rf"""
    \b ( (?P<name> today | tonight | tomorrow | day[ ]after[ ]tomorrow)
       | this (?= [ ] ({_PARTS} | noon))
       | in [ ] (?P<days> [0-9]{{1,3}}) [ ] days? ) \b
    """,
    re.VERBOSE,
)
_DAYS_AHEAD = {"tomorrow": 1, "day after tomorrow": 2}
_PART_OF_DAY = re.compile(rf"\b ({_PARTS}) \b", re.VERBOSE)
_NAMED_TIME = re.compile(r"(?<!\bin[ ]) \b (noon | midday | midnight) \b", re.VERBOSE)
_CLOCK = re.compile(
    r"""
    (?<![\w+:/-])                       # not within a zone, as in utc-5
    (?<!\bin[ ])                        # nor a length, as in tomorrow in 2h
    (?P<hour> [0-9]{1,2})
    (
        [:.h] (?P<minute> [0-5][0-9])
        (:[0-9]{2} (\.[0-9]+)? )?       # seconds, which are ignored
        ([ ]? (h | hours | o'clock) \b)?
      | [ ]? (?P<h> h | hours) \b       # 20h
    )?
    ([ ]? (?P<half> [ap]) m\b)?
    (?![0-9])
    """,
    re.VERBOSE,
)

# A bar marks each place where a part has been taken out.
_FILLER = re.compile(
    r"[|,()@~] | (?<!\S) (at | on | in | the | of | around | sharp | o'clock) (?!\S)", re.VERBOSE
)
_END_OF_A_RANGE = re.compile(
    r"""
    \| ( - | [ ]+ - [ ]+ )              # 8:00-10:00 or 8:00 - 10:00, but not 8:00 -10:00
    (?P<hour> [0-9]{1,2}) (:[0-9]{2})? $
    """,
    re.VERBOSE,
)


class Phrase:
    """Each part is taken out of the words in turn. What is left is the zone."""

    def __init__(self, text: str, wording: Wording) -> None:
        self.text = text  # as typed, for a refusal to quote
        self._wording = wording
        self._rest = _WEEKDAY_AND_DATE.sub(r"\g<0>the ", wording.words.replace(", ", " "))
        number = _WEEKDAY_AND_NUMBER.search(self._rest)
        self.may_be_a_day = int(number["day"]) if number else 0  # the 17 of `friday 17`
        self.date = self._take_date()
        self.weekday = self._take(_WEEKDAY)
        near_day = self._take(_NEAR_DAY)
        self.days_ahead = _days_ahead(near_day) if near_day else None
        is_tonight = near_day is not None and near_day["name"] == "tonight"
        part = self._take_words(_PART_OF_DAY) or ("tonight" if is_tonight else "")
        self._rest, is_spoken = clocks.in_hours_and_minutes(self._rest)
        named_time = self._take_words(_NAMED_TIME).replace("midday", "noon")
        self.is_after_dark = is_tonight or (named_time or part) in clocks.AFTER_DARK
        self.clocks = [  # each from the start of the day that is named
            one
            for clock in self._take_clocks(part, named_time, is_spoken or wording.is_spelled)
            for one in self._in_the_night(clock)
        ]
        self.zone = self._zone()

    @property
    def has_a_day(self) -> bool:
        return bool(self.date or self.weekday) or self.days_ahead is not None

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.search(self._rest):
            self._rest = f"{self._rest[: found.start()]} |{self._rest[found.end() :]}"
        return found

    def _take_words(self, pattern: re.Pattern[str]) -> str:
        """However often they are said: `Dienstagmorgen 8 Uhr früh` has the morning twice."""
        found = pattern.search(self._rest)
        if not found:
            return ""
        self._rest = re.sub(rf"\b{found[0]}\b", " |", self._rest)
        return found[0]

    def _take_date(self) -> re.Match[str] | None:
        for pattern in _DATES:
            if found := self._take(pattern):
                return found
        return None

    def _take_clocks(self, part: str, named_time: str, is_spoken: bool) -> list[timedelta]:
        """The times that may be meant: two for `friday at 8`, and mostly one."""
        self._rest = self._rest.replace("|", "| ")  # so that only the clock's bar touches a dash
        if found := self._take(_CLOCK):
            meant = self._meant_by(found, named_time or part, is_spoken)
        elif named_time:
            meant = clocks.in_the_part_of_day(12, 0, named_time)
        elif self.has_a_day and not self._words_left():
            raise TimeMissing(self.text)
        else:
            meant = []
        if not meant:
            raise ValueError(self._rest)
        return meant

    def _meant_by(self, found: re.Match[str], part: str, is_spoken: bool) -> list[timedelta]:
        hour, minute = int(found["hour"]), int(found["minute"] or 0)
        is_a_number = not (found["minute"] or found["h"] or found["half"])
        if hour > 24 or (is_a_number and not is_spoken and found[0] == self._wording.words):
            return []
        if found["half"]:
            return clocks.with_am_or_pm(hour, minute, part, is_pm=found["half"] == "p")
        if 1 <= hour <= 12 and (part or is_spoken or is_a_number):
            return clocks.in_the_part_of_day(hour, minute, part)
        return [timedelta(hours=hour, minutes=minute)]

    def _in_the_night(self, clock: timedelta) -> list[timedelta]:
        """The small hours of a day may be those that begin it, or those that follow it."""
        is_in_the_small_hours = self.is_after_dark and clock < clocks.DAWN
        if not is_in_the_small_hours or not self.has_a_day or self.days_ahead == 0:
            return [clock]
        following = clock + timedelta(days=1)
        return [following] if "tomorrow night" in self._wording.words else [clock, following]

    def _words_left(self) -> str:
        return " ".join(_FILLER.sub(" ", self._rest).split())

    def _zone(self) -> Calendar | None:
        words = self._words_left()
        if not words:
            return None
        if meant := zones_meant_by(words):
            raise UnknownZone(words.upper(), meant)
        name = zone_name(words)
        if name is None:
            raise ValueError(words)
        if self._may_be_a_range():
            hour, minute = divmod(self.clocks[0].seconds // 60, 60)
            raise RangeOrOffset(self.text, f"{hour:02}:{minute:02}", name)
        return Calendar(name)

    def _may_be_a_range(self) -> bool:
        """8:00-10:00 may be two times, or one time and its offset from UTC."""
        end = _END_OF_A_RANGE.search(self._rest)
        if not end:
            return False
        if self.date and self.date.re is _ISO_DATE:
            is_a_timestamp = self.date[0].endswith("t")
            runs_backward = timedelta(hours=int(end["hour"]) + 1) <= self.clocks[0]
            return not (is_a_timestamp or runs_backward)
        return True


def _days_ahead(near_day: re.Match[str]) -> int:
    return int(near_day["days"] or _DAYS_AHEAD.get(near_day["name"], 0))
