"""Light and shade on the felt, under a hand."""

from functools import lru_cache, partial

from PIL import Image, ImageDraw, ImageFilter

from views.pictures.layout import Box, Piece

_COARSE = 4  # a blur has no detail, so it is drawn at this fraction of its size


@lru_cache(maxsize=8)
def _patch(width: int, height: int, colour: str, spread: int, blur: int) -> Image.Image:
    reach = spread + 2 * blur
    size = (width + 2 * reach, height + 2 * reach)
    mask = Image.new("L", (size[0] // _COARSE, size[1] // _COARSE))
    inset = 2 * blur // _COARSE
    shape = (inset, inset, mask.width - inset - 1, mask.height - inset - 1)
    patch = Image.new("RGBA", size, colour)
    ImageDraw.Draw(mask).rounded_rectangle(shape, radius=5, fill=int(colour[-2:], 16))
    soft = mask.filter(ImageFilter.GaussianBlur(blur / _COARSE))
    patch.putalpha(soft.resize(size, Image.Resampling.BILINEAR))
    return patch


def glow(box: Box) -> Piece:
    return Piece(box, partial(_patch, box.width, box.height, "#ffe27af0", spread=14, blur=14))


def shade(box: Box) -> Piece:
    return Piece(box, partial(_patch, box.width, box.height, "#00000048", spread=4, blur=2))
