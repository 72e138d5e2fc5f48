"""Times of day: as they are spoken, and in which half of the day they fall."""

import re
from datetime import timedelta
from typing import NamedTuple

DAWN = timedelta(hours=5)  # before which a time belongs to the night of the day before
_HALF_A_DAY = timedelta(hours=12)

_STARTS = r"(?<![\w+:./-])"  # and not within a number or a zone
_ON_THE_HOUR = r"(:00 | [ ]? (h | hours) \b)?"
_HOUR = rf"(?P<hour> [0-9]{{1,2}} (?![0-9]) | noon | midday | midnight) {_ON_THE_HOUR}"
_TIME = rf"{_HOUR} (:(?P<minute> [0-5][0-9]))?"
_MINUTES = r"""
    (?P<by> half | (3[ ])? quarters? | [0-5][0-9] | 5 | [0-9] (?=[ ]?m))
    ([ ]? m(in(ute)?s?)?)? (?= \b | [ap]m)
"""
_FRACTIONS = {"half": 30, "quarter": 15, "3 quarter": 45}


class _Form(NamedTuple):
    pattern: str
    sign: int = 1  # whether its minutes are added to its hour, or taken away
    counts_toward: bool = False  # the hour that it names, from the hour before


_SPOKEN = (
    _Form(rf"(?P<by> half) [ ] before [ ] {_TIME}", sign=-1),  # first, for `fünf vor halb neun`
    _Form(rf"{_MINUTES} [ ] before [ ] {_TIME}", sign=-1),
    _Form(rf"{_MINUTES} [ ] (past | after) [ ] {_TIME}"),
    _Form(rf"(?P<by> half) [ ] {_TIME}"),  # the British `half eight`
    # `Viertel neun`, `десять минут девятого`
    _Form(rf"(?= (3[ ])? quarter | [0-9]+ [ ] minutes) {_MINUTES} [ ] {_TIME}", counts_toward=True),
    _Form(rf"{_HOUR} [ ] minus [ ] {_MINUTES}", sign=-1),
    # `8 and half`, `8 and 10 minutes` and `8 plus 10`, but `8 and 10` is two times
    _Form(rf"{_HOUR} [ ] (plus | and (?= [0-9 ]+ (half | quarter | m))) [ ] {_MINUTES}"),
    _Form(rf"(?= noon | midnight) {_HOUR} [ ] {_MINUTES}"),  # `midi trente`
)
_HOUR_THEN_MINUTES = re.compile(
    rf"""
    {_STARTS} (?P<hour> [0-9]{{1,2}}) (:00[ ] | [ ]? (?P<unit> h | hours) [ ]? | [ ])
    (?P<minute> [0-5][0-9]) (?![0-9:.h]) ([ ]? m(in(ute)?s?)? \b)?
    """,
    re.VERBOSE,
)

# The hours of a twelve-hour dial that a part of the day has before noon, and after it.
_HOURS_OF = {
    "morning": (range(1, 13), [12]),  # `las doce de la mañana` is noon
    "noon": (range(5, 12), [12, *range(1, 10)]),
    "afternoon": ([11], range(1, 13)),  # `в 11 дня` is before noon
    "evening": ([12, 1, 2], range(3, 12)),
    "tonight": ([12, 1, 2, 3, 4], range(4, 12)),
    "night": ([12, 1, 2, 3, 4, 5], range(5, 12)),
    "midnight": ([12, 1, 2], [11]),
}
AFTER_DARK = ("evening", "tonight", "night", "midnight")


def in_hours_and_minutes(words: str) -> tuple[str, bool]:
    """`quarter past 8` as `8:15`, and whether it was spoken, which leaves open am or pm."""
    is_spoken = False
    words = re.sub("before 12 ?am", "before midnight", words)  # 11:45, but in the other half
    words = re.sub("before 12 ?pm", "before noon", words)
    for form in _SPOKEN:
        if found := re.search(f"{_STARTS} {form.pattern}", words, re.VERBOSE):
            minutes = form.sign * _minutes(found["by"]) - 60 * form.counts_toward
            words = f"{words[: found.start()]}{_moved(found, minutes)}{words[found.end() :]}"
            is_spoken = True
    return _HOUR_THEN_MINUTES.sub(_joined, words), is_spoken


def _joined(found: re.Match[str]) -> str:
    return f"{found['hour']}{'h' if found['unit'] else ':'}{found['minute']}"


def _minutes(words: str) -> int:
    return _FRACTIONS.get(words.removesuffix("s")) or int(words)


def _moved(found: re.Match[str], minutes: int) -> str:
    """The hour that was found, so many minutes on. A named hour stays, as the part of the day."""
    named = "" if found["hour"].isdigit() else found["hour"]
    hour = 12 if named else int(found["hour"])
    if hour > 24:
        raise ValueError(hour)
    new_hour, minute = divmod(hour * 60 + int(found.groupdict().get("minute") or 0) + minutes, 60)
    if hour == 1 and new_hour == 0:  # on a twelve-hour dial
        new_hour = 12
    part = "noon" if hour == 13 else named
    return f"{new_hour % 24}:{minute:02} {part}".rstrip()


def in_the_part_of_day(hour: int, minute: int, part: str) -> list[timedelta]:
    """For an hour from 1 to 12. With no part of the day, it may be in either half."""
    on_the_dial = timedelta(hours=hour % 12, minutes=minute)
    before_noon, after_noon = _HOURS_OF.get(part, ([hour], [hour]))
    halves = ((before_noon, on_the_dial), (after_noon, on_the_dial + _HALF_A_DAY))
    return [clock for hours, clock in halves if hour in hours]


def with_am_or_pm(hour: int, minute: int, part: str, *, is_pm: bool) -> list[timedelta]:
    if not 1 <= hour <= 12:
        return []
    if hour == 12 and part in AFTER_DARK:  # whoever writes `12pm tonight` does not mean noon
        is_pm = False
    return [timedelta(hours=hour % 12 + 12 * is_pm, minutes=minute)]
