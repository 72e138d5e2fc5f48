"""Keeps a message within what Discord's apps will draw.

They stop after 200 nodes of markdown, and what is lost is the end: the turn and the bets. Each
emoji, span, heading and timestamp is a node, and so is each run of text between them.
"""

import re
from collections.abc import Callable

import discord

MOST_NODES = 180

_EMOJI = (
    r"[\u00a9\u00ae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935"
    r"\u2b05-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]\ufe0f?"
)
_CUSTOM = r"<a?:\w+:\d+>"
_NODE = re.compile(rf"\\.|(```.*?```|`[^`]+`|<[^<>\n]+>|{_EMOJI}|^#+ |^> |^- |\*\*?)", re.M | re.S)
_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_SIGNS = {"": "", "2": "🟩", "x": "⚡"}


def nodes(text: str) -> int:
    """Never too few. The end of a span or a heading is no node, but parts the text around it."""
    count, at, within = 0, 0, set[str]()
    for found in _NODE.finditer(text):
        if found[1]:
            ends_a_span = found[1] in within
            within ^= {found[1]} & {"*", "**"}
            count += (found.start() > at) + (not ends_a_span) + found[1].endswith(" ")
            at = found.end()
    return count + (at < len(text))


def _close_up_cards(text: str) -> str:
    text = re.sub(r" ?<:chip\w+:\d+>", "", text)
    text = re.sub(rf"({_CUSTOM}) (?={_CUSTOM})", r"\1", text)
    return _join_spans(re.sub(r"([🟩⚡]?)`(\w+)`([♠♥♦♣])\ufe0f", r"`\1\2\3`", text))


def _join_spans(text: str) -> str:
    return re.sub(r"(?<=[♠♥♦♣])` ?`", " ", text)


def _drop_bold(text: str) -> str:
    return re.sub(r"(\\.)|\*\*", lambda found: found[1] or "", text)


def _shorten_runs_of_emoji(text: str) -> str:
    return re.sub(rf"({_EMOJI})(?:\u200d?{_EMOJI}){{2,}}", r"\1…", text)


def _spell_cards(text: str) -> str:
    def spelt(card: re.Match[str]) -> str:
        return f"`{_SIGNS[card[3]]}{card[1].replace('T', '10')}{_SUITS[card[2]]}`"

    return _join_spans(re.sub(r"<:([2-9TJQKA])([SHDC])([2x]?)_\w+:\d+>", spelt, text))


def _drop_other_emoji(text: str) -> str:
    return re.sub(rf"(`[^`]+`|👉)|{_EMOJI}", lambda found: found[1] or "", text)


_ECONOMIES: tuple[Callable[[str], str], ...] = (
    _close_up_cards,
    _shorten_runs_of_emoji,
    _drop_bold,
    _spell_cards,
    _drop_other_emoji,
)


def bare(text: str) -> str:
    """With no ornament at all."""
    for economy in _ECONOMIES:
        text = economy(text)
    return text


def fit(embed: discord.Embed, content: str) -> None:
    """Give up one ornament after another, and never a word or a figure, until the message fits."""
    rest = [content, *(field.value or "" for field in embed.fields)]
    text, room = embed.description or "", MOST_NODES - sum(map(nodes, rest))
    for economy in _ECONOMIES:
        if len(text) <= room or nodes(text) <= room:
            return
        text = embed.description = economy(text)
