"""Figures and signs, set in the table's font. A height is that of a digit, in pixels."""

import io
from functools import cache, lru_cache, partial

from PIL import Image, ImageDraw, ImageFont

from views.pictures.art import FOLDER
from views.pictures.layout import Box, Piece

SMALLEST = 30  # about 10 pixels on a phone
NARROWEST = 0.74  # of its natural width, to which a line may be squeezed
_DIGIT_TO_EM = 0.7


@cache
def _font_file() -> bytes:
    return (FOLDER / "Barlow.ttf").read_bytes()


@cache
def _glyph(character: str, height: int) -> Image.Image:
    # A font of its own, since FreeType's are not to be shared between threads.
    font = ImageFont.truetype(
        io.BytesIO(_font_file()), height / _DIGIT_TO_EM, layout_engine=ImageFont.Layout.BASIC
    )
    overhang = height // 5  # for the tail of a Q
    mask = Image.new("L", (round(font.getlength(character)), height + 2 * overhang))
    ImageDraw.Draw(mask).text((0, overhang + height), character, 255, font, anchor="ls")
    return mask


def width_of(text: str, height: int) -> int:
    return sum(_glyph(character, height).width for character in text)


def fits(text: str, height: int, room: int) -> bool:
    return width_of(text, height) * NARROWEST <= room


@lru_cache(maxsize=160)
def lettered(text: str, height: int, colour: str, room: int) -> Image.Image:
    """A line of text, squeezed if it is wider than the room. Digits are in its vertical middle."""
    glyphs = [_glyph(character, height) for character in text]
    mask = Image.new("L", (width_of(text, height), glyphs[0].height))
    left = 0
    for glyph in glyphs:
        mask.paste(glyph, (left, 0))
        left += glyph.width
    if mask.width > room:
        mask = mask.resize((room, mask.height), Image.Resampling.BICUBIC)
    line = Image.new("RGBA", mask.size, colour)
    line.putalpha(mask)
    return line


def label(text: str, height: int, colour: str, room: int = 800) -> Piece:
    box = Box(0, 0, min(width_of(text, height), room), height)
    return Piece(box, partial(lettered, text, height, colour, box.width), text, box)
