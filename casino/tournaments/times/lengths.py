"""Lengths of time, such as `90m`, `2h 30m`, `half an hour` and `3 months`."""

import re

from casino.calendar import DAY, HOUR
from casino.refusals import BadTime
from casino.tournaments.times.translation import Wording, in_any_language, reworded

_SECONDS = {  # by the pattern of a unit's name
    "mo(nth)?s?": 30 * DAY,
    "m(in(ute)?s?)?": 60,
    "h((ou)?rs?)?": HOUR,
    "d(ays?)?": DAY,
    "w((ee)?ks?)?": 7 * DAY,
    "y((ea)?rs?)?": 365 * DAY,
}
_UNIT = rf"(?P<unit> {'|'.join(_SECONDS)}) (?![a-z])"
_PART = re.compile(rf"(?P<number> [0-9]{{1,6}} (\.[0-9]{{1,2}})? ) [ ]? {_UNIT}", re.VERBOSE)
_ALL_PARTS = re.compile(rf"( {_PART.pattern} ,? [ ]? (and[ ])? )+", re.VERBOSE)

_IN_DECIMALS = (
    # half hour, quarter of hour, 3 quarters of hour
    (r"^ half [ ]", "0.5 "),
    (r"^ (1[ ])? quarter [ ] (of[ ])?", "0.25 "),
    (r"^ 3 [ ] quarters? [ ] (of[ ])?", "0.75 "),
    # 2 and half hours, 2 hours and half, 2 hours and quarter
    (r"(?<=[0-9]) [ ] and [ ] half [ ]", ".5 "),
    (rf"(?<=[0-9]) [ ]? {_UNIT} [ ] and [ ] half $", r".5\g<unit>"),
    (rf"(?<=[0-9]) [ ]? {_UNIT} [ ] and [ ] quarter $", r".25\g<unit>"),
    # 1h30, 1 hour and 30
    (r"([0-9] [ ]? h(ours?)?) [ ]? (and[ ])? ([0-5][0-9]) $", r"\1 \4m"),
)


def length(text: str) -> int:
    """In seconds. A month is 30 days, and a year 365."""

    def read(wording: Wording) -> int:
        seconds = seconds_in(wording.words)
        if seconds is None:
            raise BadTime(text, is_length=True)
        return seconds

    return in_any_language(text, read)


def seconds_in(words: str) -> int | None:
    """None unless these English words are a length."""
    words = reworded(words, _IN_DECIMALS)
    if not _ALL_PARTS.fullmatch(words):
        return None
    parts = list(_PART.finditer(words))
    numbers = {_seconds_in_one(part["unit"]): float(part["number"]) for part in parts}
    if len(numbers) < len(parts):  # `20h et 22h` is two times, and not 42 hours
        return None
    return sum(round(number * unit) for unit, number in numbers.items())


def _seconds_in_one(unit: str) -> int:
    return next(seconds for name, seconds in _SECONDS.items() if re.fullmatch(name, unit))
