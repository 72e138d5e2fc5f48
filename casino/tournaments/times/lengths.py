"""Lengths of time, such as `90m`, `2h 30m` and `1.5 days`."""

import re

from casino.calendar import DAY, HOUR
from casino.refusals import BadTime
from casino.tournaments.times.translation import in_any_language

_LONGEST = 60  # characters that are read
_SECONDS = {"m": 60, "h": HOUR, "d": DAY, "w": 7 * DAY}  # by a unit's first letter

_PART = re.compile(
    r"""
    (?P<number> [0-9]{1,6} (\.[0-9]{1,2})? )
    [ ]?
    (?P<unit> m(in(ute)?s?)? | h((ou)?rs?)? | d(ays?)? | w(eeks?)? )
    """,
    re.VERBOSE,
)
_ALL_PARTS = re.compile(rf"( {_PART.pattern} ,? [ ]? (and[ ])? )+", re.VERBOSE)
_MINUTES_WITH_NO_UNIT = re.compile(r"([0-9] [ ]? h) [ ]? ([0-5][0-9]) $", re.VERBOSE)  # 1h30


def length(text: str) -> int:
    """In seconds."""

    def read(words: str) -> int:
        seconds = seconds_in(words)
        if seconds is None:
            raise BadTime(text, is_length=True)
        return seconds

    return in_any_language(text, read)


def seconds_in(words: str) -> int | None:
    """None unless these English words are a length."""
    words = re.sub("^an? ", "1 ", words[:_LONGEST])
    words = _MINUTES_WITH_NO_UNIT.sub(r"\1\2m", words)
    if not _ALL_PARTS.fullmatch(words):
        return None
    return sum(
        int(float(part["number"]) * _SECONDS[part["unit"][0]]) for part in _PART.finditer(words)
    )
