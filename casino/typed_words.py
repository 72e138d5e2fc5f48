"""The words of amounts and times. Each catalogue lists what its speakers type for them."""

import re
import unicodedata
from functools import cache

from casino.language import Language, understood

CONTEXT = "typed"
AMOUNTS = ("all", "half", "min", "max", "thousand", "million", "billion", "chips")
TIMES = (
    *("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december", "now", "today", "tonight", "tomorrow", "noon"),
    *("midnight", "morning", "afternoon", "evening", "night", "this", "next", "o'clock"),
    *("minutes", "hours", "days", "weeks", "in", "at", "of", "and", "an"),
)
NOTHING = ("none",)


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
    return rf"(?<![^\W\d])(?<![/_'])({either})(?![^\W\d]|[/_'])", english


def in_english(text: str, language: Language, words: tuple[str, ...]) -> str:
    """Word for word. Anything else stays."""
    pattern, english = _dictionary(language, words)

    def translated(found: re.Match[str]) -> str:
        dangling = english[found[1]] == "at" and found.end() == len(found.string)
        return found[1] if dangling else english[found[1]]

    return re.sub(pattern, translated, folded(text)) if english else text


def means_none(text: str) -> bool:
    return any(in_english(text.strip().lower(), one, NOTHING) == "none" for one in understood())
