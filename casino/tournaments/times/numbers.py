"""Numbers that are spelled out, as in `eight thirty` and `half an hour`."""

import re

from casino.typed_words import NUMBERS

ANY_NUMBER = "|".join(sorted(NUMBERS, key=len, reverse=True))

_WORD = rf"{ANY_NUMBER}|half|quarters?|before|past"
_HYPHEN = re.compile(rf"\b({_WORD})-(?=[a-z])|(?<=[a-z])-(?=({_WORD})\b)")
# Not `eight to ten`, nor `5 to 9`, which are ranges.
_MINUTES_TO = re.compile(r"\b(five|ten|twenty|quarter|min|mins|minutes) (to|till?)\b")
_ARTICLE_OF_A_FRACTION = re.compile(
    r"\b(an?|one) (?=half|quarter|three quarters)|(?<=half )an? |(?<=of )an? "
)
_ARTICLE = re.compile(r"\ban\b|\ba(?= (minute|hour|day|week|month|year))")
_SPELLED = re.compile(
    rf"""
    \b (?P<tens> twenty | thirty | forty | fifty) [ ] (and[ ])?
       (?P<units> one | two | three | four | five | six | seven | eight | nine | 1 (?=[ ]hours)) \b
    | \b (?P<whole> {ANY_NUMBER}) \b
    """,
    re.VERBOSE,
)


def in_figures(words: str) -> tuple[str, bool]:
    """The same English words with their numbers in figures, and whether any was spelled out."""
    words = _HYPHEN.sub(r"\1 ", words)
    words = _MINUTES_TO.sub(r"\1 before", words)
    words = _ARTICLE.sub("1", _ARTICLE_OF_A_FRACTION.sub("", words))
    words, spelled = _SPELLED.subn(_figures, words)
    return words, spelled > 0


def _figures(found: re.Match[str]) -> str:
    parts = (part for part in found.group("tens", "units", "whole") if part)
    return str(sum(NUMBERS.get(part) or int(part) for part in parts))
