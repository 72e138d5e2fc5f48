"""Fitting a screen on a phone: 600 pixels from the bot's name to the last button, at 390 wide.

All measures are in pixels, and are those of the demo's page. A browser test holds them to it.
"""
# ruff: noqa: RUF001

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from functools import lru_cache

import discord

from views.screen import Button, Screen
from views.text import dotted

TALLEST = 600
LINE = 274  # the width of an embed's text
ROW = 302  # of a row of buttons, and of text outside an embed

_BOT_NAME, _EMBED_PADDING, _PICTURE, _BUTTON_ROW = 24, 20, 163, 40
_BUTTON_PADDING, _BUTTON_GAP, _NARROWEST_BUTTON = 26, 8, 56
_QUOTE_INDENT, _LIST_INDENT, _LIST_MARGINS = 16, 28, 8
_TEXT_SIZE, _LINE_HEIGHT = 14, 22
_HEADINGS = {"#": (24, 32), "##": (20, 28), "###": (16, 26)}  # each size, and its line's height
_STYLES = {"**": 1.06, "*": 0.95}  # how each stretches its letters

_CUSTOM_EMOJI = "\N{OBJECT REPLACEMENT CHARACTER}"
_GLYPHS = {
    0: "\u200b\u200d\ufe0f",
    3.7: " \u00a0\u202f'’.,:;!¡·ijlJ",
    5: "()[]{}/\\-“”ftI",
    6: '"?¿_„rг',
    7: "–«»csvyzFLГзстухэ",
    8: "0123456789$+<=>^|~×−aekxESTXYZЕЗТХабвеклочья",
    8.7: "bdghnopquABCKPRV#ßАБВКРСУЬЭЯдинпрцъ",
    10.5: "&…wDGHNOQUДИЛНОПЦЧЪжмфыю",
    13: "%@mMWЖМФЫшщ",
    20: _CUSTOM_EMOJI,
}
_WIDTHS = {glyph: width for width, glyphs in _GLYPHS.items() for glyph in glyphs}
_OTHER_LETTER, _SYMBOL = 14.5, 17.5

# What Discord draws in place of markup, or something as wide.
_DRAWN_AS = {
    re.compile(r"\\\*"): "+",
    re.compile(r"\\(.)"): r"\1",
    re.compile(r"<a?:\w+:\d+>"): _CUSTOM_EMOJI,
    re.compile(r"<t:\d+:R>"): "через 24 секунды",
    re.compile(r"<t:\d+:[tT]>"): "10:00:00 PM",
    re.compile(r"<t:\d+(:\w)?>"): "Wednesday, September 30, 2026 10:00 PM",
    re.compile(r"<[@#]&?\d+>"): "@&" + "0" * 21,
    re.compile(r"<(/[^:]+):\d+>"): r"\1",
}
_WORD = re.compile(rf"\*\*?|(?:{_CUSTOM_EMOJI}|[^ *{_CUSTOM_EMOJI}]+) ?| ")


class Trim(IntEnum):
    """How much a screen has given up. Each includes those before it."""

    NOTHING = auto()
    DEALERS_LINE = auto()
    EARNED_LINES = auto()
    PICTURE = auto()


def fitted(draw: Callable[[Trim], Screen]) -> Screen:
    """The fullest form of a screen that fits, or else its barest.

    If it must do without its picture, it takes back whatever then has room.
    """
    forms = []
    for trim in Trim:
        forms.append(screen := draw(trim))
        if trim < Trim.PICTURE and fits(screen):
            return screen
    in_text = (replace(form, scene=None) for form in forms)
    return next(filter(fits, in_text), screen)


def first_that_fits(forms: Iterable[Screen], *, room_for: int = 0) -> Screen:
    """Of a screen's forms, from the fullest to the barest. If none fits, the barest."""
    for screen in forms:
        if fits(screen, room_for=room_for):
            break
    return screen


def fits(screen: Screen, *, room_for: int = 0) -> bool:
    """`room_for` is the height of something that goes with the screen, such as a file."""
    return height(screen) + room_for <= TALLEST


def height(screen: Screen) -> int:
    """An estimate, which errs on the tall side."""
    total = _BOT_NAME + _BUTTON_ROW * sum(_lines_of_buttons(row) for row in screen.rows if row)
    if screen.content:
        total += _text_height(screen.content, room=ROW, size=16) + 8
    if screen.embed:
        total += _embed_height(screen.embed)
    return total + (_PICTURE if screen.scene else 0)


def width(markdown: str) -> float:
    """Of one line of an embed, were it never wrapped."""
    return sum(_word_widths(markdown))


def fits_a_line(markdown: str) -> bool:
    return width(markdown) <= LINE


def ending_in(line: str, figures: str) -> str:
    """Figures that do not fit go whole to the next line: never `bet` here and `50` there."""
    if fits_a_line(whole := dotted(line, figures)) or not fits_a_line(figures):
        return whole
    return dotted(line, figures.replace(" ", "\N{NO-BREAK SPACE}"))


def packed(parts: Iterable[str]) -> list[list[str]]:
    """As many to a line as fit, when they are `dotted`."""
    rows: list[list[str]] = []
    for part in parts:
        if rows and fits_a_line(dotted(*rows[-1], part)):
            rows[-1].append(part)
        else:
            rows.append([part])
    return rows


def wraps(row: Sequence[Button]) -> bool:
    return _lines_of_buttons(row) > 1


def _embed_height(embed: discord.Embed) -> int:
    total = _EMBED_PADDING + _text_height(embed.description or "")
    if embed.author.name:
        total += _text_height(f"**{embed.author.name}**") + 4
    if embed.title:
        total += _text_height(f"**{embed.title}**", size=16) + 4
    for field in embed.fields:
        total += _text_height(f"**{field.name}**\n{field.value}") + 10
    if embed.footer.text:
        total += 16 * _lines(embed.footer.text, LINE, size=12) + 8
    return total


def _text_height(markdown: str, room: int = LINE, size: int = _TEXT_SIZE) -> int:
    total, mark = 0, ""
    for line in markdown.splitlines():
        in_a_list = mark == "-"
        mark, _, rest = line.partition(" ")
        if mark in _HEADINGS:
            heading_size, line_height = _HEADINGS[mark]
            total += line_height * _lines(f"**{rest}**", room, heading_size)
        elif mark == ">":
            total += _LINE_HEIGHT * _lines(rest, room - _QUOTE_INDENT, size)
        elif mark == "-":
            total += _LINE_HEIGHT * _lines(rest, room - _LIST_INDENT, size)
            total += 0 if in_a_list else _LIST_MARGINS
        else:
            total += _LINE_HEIGHT * _lines(line, room, size)
    return total


@lru_cache(maxsize=1024)  # a screen is measured again after each trim, and changes little
def _lines(markdown: str, room: int, size: int) -> int:
    space = _WIDTHS[" "]  # which may hang over the end of a line
    return _wrapped(_word_widths(f"{markdown} "), room * _TEXT_SIZE / size + space)


def _lines_of_buttons(row: Sequence[Button]) -> int:
    widths = (max(width(button.label) + _BUTTON_PADDING, _NARROWEST_BUTTON) for button in row)
    return _wrapped((width + _BUTTON_GAP for width in widths), ROW + _BUTTON_GAP)


def _wrapped(widths: Iterable[float], room: float) -> int:
    """How many lines things of these widths take. One that is wider than a line is broken."""
    lines, used = 1, 0.0
    for width in widths:
        if used and used + width > room:
            lines, used = lines + 1, 0
        broken, used = divmod(used + width, room)
        lines += int(broken)
    return lines


def _word_widths(markdown: str) -> Iterator[float]:
    """Each with the space after it."""
    for markup, drawn in _DRAWN_AS.items():
        markdown = markup.sub(drawn, markdown)
    styles: set[str] = set()
    so_far = 0.0  # of a word that goes on in another style
    for part in _WORD.findall(markdown):
        if part in _STYLES:
            styles ^= {part}
            continue
        so_far += sum(map(_glyph_width, part)) * math.prod(_STYLES[style] for style in styles)
        if part.endswith((" ", _CUSTOM_EMOJI)):
            yield so_far
            so_far = 0
    yield so_far


@lru_cache(maxsize=1024)
def _glyph_width(glyph: str) -> float:
    unaccented = unicodedata.normalize("NFD", glyph)[0]
    return _WIDTHS.get(unaccented, _OTHER_LETTER if glyph.isalpha() else _SYMBOL)
