"""A hand's total, and what it won or lost."""

from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image, ImageDraw

from games.chips import Chips
from views.pictures import amounts, lettering
from views.pictures.layout import Box, Layout, Piece

_SMOOTHING = 3


class Colours(NamedTuple):
    figure: str
    ground: str
    rim: str


TOTAL = Colours("#ffffff", "#10131a", "#8d8468")
LIT = Colours("#10131a", "#ffffff", "#ffd65a")
WIN = Colours("#2a1a00", "#ffcf40", "#fff1b8")
LOSS = Colours("#ffb3b3", "#33090f", "#c2434f")
PUSH = Colours("#ffffff", "#4d5566", "#aab2c2")


@lru_cache(maxsize=64)
def _pill(width: int, height: int, colours: Colours) -> Image.Image:
    large = Image.new("RGBA", (width * _SMOOTHING, height * _SMOOTHING))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, large.width - 1, large.height - 1),
        radius=large.height * 0.42,
        fill=colours.ground,
        outline=colours.rim,
        width=2 * _SMOOTHING,
    )
    return large.reduce(_SMOOTHING)


def _image(text: str, height: int, colours: Colours, box: Box) -> Image.Image:
    image = _pill(box.width, box.height, colours).copy()
    line = lettering.lettered(text, height, colours.figure, box.width - _least_padding(height))
    corner = ((image.width - line.width) // 2, (image.height - line.height) // 2)
    image.alpha_composite(line, corner)
    return image


def _least_padding(height: int) -> int:
    return height // 2


def badge(text: str, height: int, colours: Colours, room: int = 800) -> Layout:
    if not text:
        return []
    tall = round(height * 1.46)
    wide = min(lettering.width_of(text, height) + round(height * 0.7), room)
    box = Box(0, 0, max(wide, tall), tall)
    return [Piece(box, partial(_image, text, height, colours, box), text, box)]


def total(figures: str, height: int, *, lit: bool = False) -> Layout:
    return badge(figures, height, LIT if lit else TOTAL)


def result(net: Chips | None, height: int, room: int) -> Layout:
    """Its sign says what its colour says, and stands alone where the amount has no room."""
    if net is None:
        return []
    if net == 0:
        return badge("=", height, PUSH)
    sign, colours = ("+", WIN) if net > 0 else ("−", LOSS)
    for size in (height, lettering.SMALLEST):
        if text := amounts.written(net, size, room - _least_padding(size), sign):
            return badge(text, size, colours, room)
    return badge(sign, height, colours)
