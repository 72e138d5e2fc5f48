"""Puts a typed time or length into English, which is all that the readers know."""

import re
from collections.abc import Callable
from typing import TypeVar

from casino.amounts import plain_digits
from casino.language import ENGLISH, Language, understood
from casino.refusals import BadTime
from casino.tournaments.times.names import ANY_MONTH, ANY_WEEKDAY
from casino.typed_words import TIMES, in_english

T = TypeVar("T")

_LONGEST = 100  # characters that are read

_AM_OR_PM = re.compile(r"[0-9] [ ]? [ap] \.? m \b", re.VERBOSE)

# What a word-for-word translation leaves to be put right: verbose patterns, applied in order.
_REWORDINGS = (
    # friday next -> next friday
    (rf"\b ({ANY_WEEKDAY}) [ ] next \b", r"next \1"),
    # 4. july, 1er july, 1º of july -> 4 july, 1 july, 1 of july
    (rf"(?<=[0-9]) (\. | er | º) [ ] (?= (of[ ])? ({ANY_MONTH}) \b)", " "),
    # july of 2027 -> july 2027
    (r"[ ] of [ ] (?= 20[0-9]{2} \b)", " "),
    # 1,5 hours -> 1.5 hours
    (r"(?<=[0-9]) , (?= [0-9]{1,2} [ ]? [a-z])", "."),
    # in hours -> in 1 hours
    (r"^ in [ ] (?= minutes | hours | days | weeks)", "in 1 "),
    # 20 hours 30 -> 20h30, unless minutes are named, which makes it a length
    (r"\b ([0-9]{1,2}) [ ]? (h | hours) [ ]? ([0-5][0-9]) \b (?! [ ]? m)", r"\1h\3"),
    # 20:30 hours -> 20:30
    (r"(:[0-5][0-9]) [ ]? (h | hours) \b", r"\1"),
    # 20 o'clock 30 -> 20:30
    (r"\b ([0-9]{1,2}) [ ] o'clock [ ] ([0-5][0-9]) $", r"\1:\2"),
    # at 20 -> 20:00
    (r"^ at [ ] (1[3-9] | 2[0-3]) $", r"\1:00"),
    # 20 o'clock -> 20:00
    (r"(?<![:.0-9]) ([0-9]{1,2}) [ ]? o'clock", r"\1:00"),
    # tomorrow 20 hours -> tomorrow 20:00
    (
        rf"""
        \b (?P<before> at | {ANY_WEEKDAY} | today | tomorrow | tonight)
        [ ] (?P<hour> [0-9]{{1,2}}) [ ]? (h | hours) \b
        """,
        r"\g<before> \g<hour>:00",
    ),
)


def in_any_language(text: str, read: Callable[[str], T]) -> T:
    """The first reading that makes sense, or else what was wrong with the first."""
    words = " ".join(plain_digits(text[:_LONGEST]).lower().split())
    refusals = []
    for language in _languages_to_try(words):
        try:
            return read(_translated(words, language))
        except BadTime as refusal:
            if refusal.means:  # it was understood, and is out of range
                raise
            refusals.append(refusal)
    raise refusals[0]


def _languages_to_try(words: str) -> list[Language]:
    languages = understood()
    if _AM_OR_PM.search(words):  # German has an `am` of its own, which comes before a day
        languages = [ENGLISH, *languages]
    return list(dict.fromkeys(languages))


def _translated(words: str, language: Language) -> str:
    english = in_english(words, language, TIMES)
    if language is not ENGLISH:
        for pattern, rewording in _REWORDINGS:
            english = re.sub(pattern, rewording, english, flags=re.VERBOSE)
    return english
