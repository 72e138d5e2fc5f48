"""The words of amounts and times. Each catalogue lists what its speakers type for them."""

import re
import unicodedata
from functools import cache

from casino.language import Language, understood

CONTEXT = "typed"
AMOUNTS = ("all", "half", "min", "max", "thousand", "million", "billion", "chips")
_COUNTING = """
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty
"""
NUMBERS = {
    **{word: number for number, word in enumerate(_COUNTING.split(), start=1)},
    **{"thirty": 30, "forty": 40, "fifty": 50},
}
TIMES = (
    *("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december", "now", "today", "tonight", "tomorrow", "noon"),
    *("midnight", "morning", "afternoon", "evening", "night", "this", "next", "o'clock"),
    *("minutes", "hours", "days", "weeks", "in", "at", "of", "and", "an"),
    *("day after tomorrow", "months", "years", "the", "half", "and a half", "one and a half"),
    *("quarter", "three quarters", "half before", "before", "to", "past", "minus", "without"),
    *NUMBERS,
    *("twenty-one", "twenty-two", "twenty-three", "twenty-five", "forty-five"),
    *("the 1st", "the 2nd", "the 3rd", *(f"the {day}th" for day in range(4, 13))),
    *("utc", "wet", "cet", "eet", "msk", "brt", "buenos aires", "mexico city", "bogota", "time"),
)
NOTHING = ("none",)
_SHORTEST_JOINED = 3  # letters


def folded(text: str) -> str:
    """Accents are often left out."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _dictionary(language: Language, words: tuple[str, ...]) -> tuple[str, dict[str, str]]:
    english = {
        folded(typed.strip()): word
        for word in words
        for typed in language.catalogue.pgettext(CONTEXT, word).split(",")
        if typed.strip() not in ("", word)
    }
    either = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    long_ones = "|".join(re.escape(typed) for typed in english if len(typed) >= _SHORTEST_JOINED)
    words_or_pairs = rf"({either})|({long_ones})({long_ones})" if words == TIMES else f"({either})"
    return rf"(?<![^\W\d])(?<![/_'])(?:{words_or_pairs})(?![^\W\d]|[/_'])", english


def in_english(text: str, language: Language, words: tuple[str, ...]) -> str:
    """Word for word, and in a time also two that are joined, as in `Freitagabend`.

    Anything else stays.
    """
    pattern, english = _dictionary(language, words)

    def translated(found: re.Match[str]) -> str:
        meaning = " ".join(english[typed] for typed in found.groups() if typed)
        dangling = meaning in ("at", "the") and found.end() == len(found.string)
        return found[0] if dangling else meaning

    return re.sub(pattern, translated, folded(text)) if english else text


def means_none(text: str) -> bool:
    return any(in_english(text.strip().lower(), one, NOTHING) == "none" for one in understood())
