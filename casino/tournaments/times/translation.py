"""Puts a typed time or length into English and figures, which is all that the readers know."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from casino.amounts import plain_digits
from casino.language import ENGLISH, Language, understood
from casino.refusals import BadTime
from casino.tournaments.times.names import ANY_MONTH, ANY_WEEKDAY
from casino.tournaments.times.numbers import ANY_NUMBER, in_figures
from casino.typed_words import TIMES, in_english

T = TypeVar("T")

_LONGEST = 100  # characters that are read

_AM_OR_PM = re.compile(r"[0-9] [ ]? [ap] \.? m \b", re.VERBOSE)
_FULL_STOP = re.compile(r" ?[!?]+$|(?<!\.[0-9])(?<!\.[01][0-9])\.+$")  # not the dot of 4.7.
_OCLOCK = " ?o'? ?clock"
_HOUR_OCLOCK = re.compile(f"(?<![:.0-9])[0-9]+{_OCLOCK}")
_AND_ADDS_MINUTES = ("es", "pt-BR")  # `8 y 10` is 8:10, where `8 und 10` is two times
_DAY = rf"{ANY_WEEKDAY} | today | tomorrow | tonight"
_BEFORE_A_NUMBER = rf"(^ | \b (?: at | in | to | and | minus | {_DAY}) [ ])"
_UNIT = "minutes | hours | days | weeks | months | years"

# What a word-for-word translation leaves to be put right: verbose patterns, applied in order.
_GRAMMAR = (
    # friday next -> next friday
    (rf"\b ({ANY_WEEKDAY}) [ ] next \b", r"next \1"),
    # 4. july, 1er july, 1º of july -> 4 july, 1 july, 1 of july
    (rf"(?<=[0-9]) (\. | er | º) [ ] (?= (of[ ])? ({ANY_MONTH}) \b)", " "),
    # july of 2027, july 2027 years -> july 2027
    (r"[ ] of [ ] (?= 20[0-9]{2} \b)", " "),
    (r"\b (20[0-9]{2}) [ ]? years \b", r"\1"),
    # 1,5 hours -> 1.5 hours
    (r"(?<=[0-9]) , (?= [0-9]{1,2} [ ]? [a-z])", "."),
    # `Morgen` and `mañana` are also the morning: friday tomorrow -> friday morning
    (rf"\b (?P<day> {_DAY} | this) [ ] tomorrow \b", r"\g<day> morning"),
    # `sept` and `dez` are also numbers: at december -> at ten
    (rf"{_BEFORE_A_NUMBER} september \b (?! \.? [ ] [0-9])", r"\1seven"),
    (rf"{_BEFORE_A_NUMBER} december \b (?! \.? [ ] [0-9])", r"\1ten"),
    # `dia` is also a date: days 4 -> the 4
    (rf"(?P<before> ^ | \b (at | the | {_DAY}) ,? [ ]) days [ ] (?=[0-9])", r"\g<before>the "),
    # `девятого` is a date, or an hour to come: half before the 9th -> half before 9
    (r"\b (before | quarter | minutes) [ -] the [ ] ([0-9]+) (st | nd | rd | th)", r"\1 \2"),
    # twenty the 5th -> the 25th
    (r"\b twenty [ ] the [ ] (?=[1-9][a-z])", "the 2"),
    (r"\b thirty [ ] the [ ] (?=1st)", "the 3"),
    # half before hours -> half hours
    (rf"\b half [ ] before [ -] (?= {_UNIT})", "half "),
    # hours and half, at hours -> an hours and half, at an hours
    (rf"( ^ | \b (in | at) [ ] ) (?= {_UNIT})", r"\1an "),
    # `à une heure` is spelled out, and so may be in either half of the day
    (rf"\b (at | {_DAY}) [ ] an \b", r"\1 one"),
    # without ten nine -> ten before nine
    (
        rf"""
        \b without [ ] (?P<early> twenty [ ] five | quarter | {ANY_NUMBER} | [0-9]+)
        [ ] (minutes[ ])? (?= hours | {ANY_NUMBER} | [0-9])
        """,
        r"\g<early> before ",
    ),
    (r"\b before [ ] hours \b", "before an hours"),
    # `para as` is `at`, unless minutes come first: quinze para as nove -> fifteen before nine
    (
        rf"(\b ({ANY_NUMBER} | quarter | minutes) | (^|[ ]) ([12]?5 | [12]0)) [ ] to \b",
        r"\1 before",
    ),
    (r"\b to \b", "at"),
)
# Likewise, once the numbers are in figures.
_CLOCKS = (
    # `дня` is also the afternoon: at 2 days, 2 hours days -> at 2 afternoon, 2 hours afternoon
    (r"(\b hours | \b (at | before) [ ] [0-9]{1,2} | :[0-9]{2}) [ ] days \b", r"\1 afternoon"),
    # 20-30 -> 20:30, but 14-15 is a range
    (r"(?<![\w:+-]) ([0-9]{1,2}) - (00 | 30 | 45) \b (?![:-])", r"\1:\2"),
    # 20 hours 30 -> 20h30, unless minutes are named, which may make it a length, or a month
    (
        rf"""
        \b ([0-9]{{1,2}}) [ ]? (h | hours) [ ]? ([0-5][0-9]) \b
        (?! [ ]? m(in(utes)?)? \b | (?<=[ ]..) [ ] (of[ ])? ({ANY_MONTH}) \b (?![ ][0-9]{{1,2}}\b))
        """,
        r"\1h\3",
    ),
    # 20 o'clock -> 20:00
    (r"(?<![:.0-9]) ([0-9]{1,2}) [ ]? o'clock", r"\1:00"),
)


class Wording(NamedTuple):
    words: str
    is_spelled: bool  # whether a number was, as in `eight`, or comes with `o'clock`
    is_translated: bool


def in_any_language(text: str, read: Callable[[Wording], T]) -> T:
    """The first reading that makes sense, or else what was wrong with the first."""
    words = _tidied(plain_digits(text[:_LONGEST]).lower())
    refusals = []
    for language in _languages_to_try(words):
        try:
            return read(_translated(words, language))
        except BadTime as refusal:
            if refusal.means:  # it was understood, and is out of range
                raise
            refusals.append(refusal)
    raise refusals[0]


def reworded(words: str, rewordings: Iterable[tuple[str, str]]) -> str:
    """Applies each verbose pattern in turn."""
    for pattern, rewording in rewordings:
        words = re.sub(pattern, rewording, words, flags=re.VERBOSE)
    return words


def _tidied(words: str) -> str:
    words = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", words)
    return " ".join(words.replace("–", "-").split())


def _languages_to_try(words: str) -> list[Language]:
    languages = understood()
    if _AM_OR_PM.search(words):  # German has an `am` of its own, which comes before a day
        languages = [ENGLISH, *languages]
    return list(dict.fromkeys(languages))


def _translated(words: str, language: Language) -> Wording:
    english = _FULL_STOP.sub("", in_english(words, language, TIMES))
    if language is ENGLISH:
        english, is_spelled = in_figures(english)
        is_spelled = is_spelled or bool(_HOUR_OCLOCK.search(english))
        return Wording(re.sub(_OCLOCK, "", english), is_spelled, is_translated=False)
    english, is_spelled = in_figures(reworded(english, _GRAMMAR))
    if language.code in _AND_ADDS_MINUTES and " and " not in words:
        english = re.sub(r"\b([0-9]{1,2}|noon|midnight) and (?=[0-9])", r"\1 plus ", english)
    return Wording(reworded(english, _CLOCKS), is_spelled, is_translated=True)
