"""Stacks of chips that add up to an amount."""

from functools import lru_cache, partial
from math import ceil

from PIL import Image

from games.chips import CHIP, HALF_CHIP, Chips, two_decimals
from views.pictures import amounts, lettering
from views.pictures.art import prop, sprite
from views.pictures.layout import Box, Layout, Piece, hanging, standing

DENOMINATIONS: tuple[Chips, ...] = (
    HALF_CHIP,
    *(value * 1000**power * CHIP for power in range(4) for value in (1, 5, 25, 100, 500)),
)
CREAM = "#fbeec6"
_HEIGHT, _THICKNESS = 0.7, 0.11  # of a chip's width
_SHADOW = 8
_TALL_STACK = 7


def change(amount: Chips) -> list[Chips]:
    """The fewest chips that make the amount, the largest first. The smallest is half a chip."""
    chips: list[Chips] = []
    for value in reversed(DENOMINATIONS):
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips


@lru_cache(maxsize=24)
def _image(chips: tuple[Chips, ...], width: int, height: int) -> Image.Image:
    chip_height = round(width * _HEIGHT)
    image = Image.new("RGBA", (width + 2 * _SHADOW, height + 2 * _SHADOW))
    shadow = sprite("chip-shadow", image.width, chip_height + _SHADOW)
    image.alpha_composite(shadow, (0, image.height - shadow.height))
    rise = (height - chip_height) / max(len(chips) - 1, 1)
    for number, value in enumerate(chips):
        askew = (0, 1, -1, 1, 0, -1)[number % 6]
        top = height - chip_height - round(number * rise)
        chip = sprite(f"chip-{value}", width, chip_height)
        image.alpha_composite(chip, (_SHADOW + askew, _SHADOW + top))
    return image


def _stack(chips: list[Chips], width: int, tallest: int, left: int) -> Piece:
    height = min(round(width * (_HEIGHT + _THICKNESS * (len(chips) - 1))), tallest)
    image = partial(_image, tuple(chips), width, height)
    return Piece(Box(left, -height, width, height), image, says=two_decimals(sum(chips)))


def stacks(amount: Chips, width: int, tallest: int, most: int = 1) -> Layout:
    """Up to `most` stacks of chips that wide. Where they would be too tall, the chips are thin."""
    chips = change(amount)
    if not chips:
        return []
    natural = 1 + int((tallest / width - _HEIGHT) / _THICKNESS)
    each = ceil(len(chips) / min(ceil(len(chips) / natural), most))
    starts = range(0, len(chips), each)
    return [
        _stack(chips[start : start + each], width, tallest, left=number * width)
        for number, start in enumerate(starts)
    ]


def figure(amount: Chips, room: int, height: int = lettering.SMALLEST, ink: str = CREAM) -> Layout:
    text = amounts.written(amount, height, room) if amount else ""
    return [lettering.label(text, height, ink, room)] if text else []


def in_ring(amount: Chips, ring: Box, room: int, caption: Layout | None = None) -> Layout:
    """A betting ring, the chips in it, and under it a caption or else their sum."""
    count = 1 if len(change(amount)) <= _TALL_STACK else 2
    width = round(ring.width * (0.64 if count == 1 else 0.46))
    stacked = stacks(amount, width, tallest=round(ring.height * 1.25), most=count)
    x, y = ring.centre
    return [
        prop("ring", ring),
        *standing(stacked, x, y + round(width * _HEIGHT / 2)),
        *hanging(caption or figure(amount, room), x, ring.bottom + 7),
    ]
