"""A hand's total, and what it won or lost."""

from enum import StrEnum, auto
from functools import lru_cache, partial

from PIL import Image

from games.chips import Chips
from views.pictures import amounts, lettering
from views.pictures.art import sprite
from views.pictures.layout import WIDTH, Box, Layout, Piece
from views.pictures.scene import HandScene

SHADOW = 0.125  # on each side, as a share of a badge's height


class Badge(StrEnum):
    TOTAL = auto()
    PLAYER = auto()
    BANKER = auto()
    LIT = auto()
    BUST = auto()
    BLACKJACK = auto()
    WIN = auto()
    LOSS = auto()
    PUSH = auto()


_INKS = {
    Badge.LIT: "#10131a",
    Badge.BLACKJACK: "#ffd65a",
    Badge.WIN: "#2a1a00",
    Badge.LOSS: "#ffc2c2",
}


def _least_padding(height: int) -> int:
    return height // 2


@lru_cache(maxsize=40)
def _image(text: str, height: int, kind: Badge, box: Box) -> Image.Image:
    side = box.height + 2 * round(box.height * SHADOW)
    square, half, stretch = sprite(f"badge-{kind}", side, side), side // 2, box.width - box.height
    middle = square.crop((half, 0, half + 1, side))
    image = middle.resize((side + stretch, side), Image.Resampling.NEAREST)
    image.paste(square.crop((0, 0, half, side)))
    image.paste(square.crop((half, 0, side, side)), (half + stretch, 0))
    ink = _INKS.get(kind, "#ffffff")
    line = lettering.lettered(text, height, ink, box.width - _least_padding(height))
    image.alpha_composite(line, ((image.width - line.width) // 2, (side - line.height) // 2))
    return image


def badge(text: str, height: int, kind: Badge, room: int = WIDTH) -> Layout:
    if not text:
        return []
    tall = height + 2 * round(height * 0.23)
    wide = min(lettering.width_of(text, height) + round(height * 0.7), room)
    box = Box(0, 0, max(wide, tall), tall)
    return [Piece(box, partial(_image, text, height, kind, box), text, box)]


def total(hand: HandScene, height: int, room: int = WIDTH) -> Layout:
    kind = Badge.BUST if hand.bust else Badge.BLACKJACK if hand.blackjack else Badge.TOTAL
    return badge(hand.total, height, Badge.LIT if hand.lit else kind, room)


def result(net: Chips | None, height: int, room: int) -> Layout:
    """Its sign says what its colour says, and stands alone where the amount has no room."""
    if net is None:
        return []
    if net == 0:
        return badge("=", height, Badge.PUSH)
    sign, kind = ("+", Badge.WIN) if net > 0 else ("−", Badge.LOSS)
    for size in (height, lettering.SMALLEST):
        if text := amounts.written(net, size, room - _least_padding(size), sign):
            return badge(text, size, kind, room)
    return badge(sign, height, kind)
