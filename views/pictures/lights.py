"""Light on the felt under a hand, shade on one that is bust, and the line round a split."""

from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image, ImageDraw, ImageFilter

from views.pictures.layout import Box, Layout, Piece

_COARSE = 4  # a blur has no detail, so it is drawn at this fraction of its size
_SPREAD, _BLUR = 14, 14
_DIMMED = [round(level * 0.68) for level in range(256)] * 3 + list(range(256))


@lru_cache(maxsize=8)
def _glow(width: int, height: int) -> Image.Image:
    reach = _SPREAD + 2 * _BLUR
    size = (width + 2 * reach, height + 2 * reach)
    mask = Image.new("L", (size[0] // _COARSE, size[1] // _COARSE))
    inset = 2 * _BLUR // _COARSE
    shape = (inset, inset, mask.width - inset - 1, mask.height - inset - 1)
    ImageDraw.Draw(mask).rounded_rectangle(shape, radius=5, fill=240)
    soft = mask.filter(ImageFilter.GaussianBlur(_BLUR / _COARSE))
    patch = Image.new("RGBA", size, "#ffe27a")
    patch.putalpha(soft.resize(size, Image.Resampling.BILINEAR))
    return patch


def glow(box: Box) -> Piece:
    return Piece(box, partial(_glow, box.width, box.height))


@lru_cache(maxsize=4)
def _outline(width: int, height: int) -> Image.Image:
    twice = Image.new("RGBA", (2 * (width + 12), 2 * (height + 12)), "#f4d98c00")  # to be smooth
    shape = (0, 0, twice.width - 1, twice.height - 1)
    ImageDraw.Draw(twice).rounded_rectangle(shape, 28, "#00000024", "#f4d98cb0", width=4)
    return twice.reduce(2)


def outline(box: Box) -> Piece:
    return Piece(box, partial(_outline, box.width, box.height))


def _dim(image: Callable[[], Image.Image]) -> Image.Image:
    return image().point(_DIMMED)


def dimmed(pieces: Layout) -> Layout:
    return [piece._replace(image=partial(_dim, piece.image)) for piece in pieces]
