"""The English names of days and months, as patterns that allow their abbreviations."""

import re
from collections.abc import Sequence

_WEEKDAYS = (
    "mon(day)?",
    "tue(s|sday)?",
    "wed(s|nesday)?",
    "thu(r|rs|rsday)?",
    "fri(day)?",
    "sat(urday)?",
    "sun(day)?",
)
_MONTHS = (
    "jan(uary)?",
    "feb(ruary)?",
    "mar(ch)?",
    "apr(il)?",
    "may",
    "june?",
    "july?",
    "aug(ust)?",
    "sep(t|tember)?",
    "oct(ober)?",
    "nov(ember)?",
    "dec(ember)?",
)

ANY_WEEKDAY = "|".join(_WEEKDAYS)
ANY_MONTH = "|".join(_MONTHS)


def weekday_number(name: str) -> int:
    """Monday is 0, as in `datetime`."""
    return _index_of(name, _WEEKDAYS)


def month_number(name_or_digits: str) -> int:
    if name_or_digits.isdigit():
        return int(name_or_digits)
    return _index_of(name_or_digits, _MONTHS) + 1


def _index_of(name: str, patterns: Sequence[str]) -> int:
    return next(index for index, pattern in enumerate(patterns) if re.fullmatch(pattern, name))
