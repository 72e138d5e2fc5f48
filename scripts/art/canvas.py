"""Shapes with smooth edges, in flat colours or gradients."""

from collections.abc import Sequence
from math import cos, radians, sin

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from scripts.glyphs import Path, arc

Paint = str | Image.Image
"""A colour, or a gradient that is stretched over the shape."""

_SHADES = 256


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(own + (its - own) * share):02x}" for own, its in channels)


def shade_at(colours: Sequence[str], share: float) -> str:
    """The colour that is this far along evenly spaced ones."""
    along = share * (len(colours) - 1)
    before = min(int(along), len(colours) - 2)
    return mix(colours[before], colours[before + 1], along - before)


def downward(*colours: str) -> Image.Image:
    strip = Image.new("RGBA", (1, _SHADES))
    for y in range(_SHADES):
        strip.paste(shade_at(colours, y / (_SHADES - 1)), (0, y, 1, y + 1))
    return strip


def across(*colours: str) -> Image.Image:
    return downward(*colours).transpose(Image.Transpose.TRANSPOSE)


def ellipse(x: float, y: float, rx: float, ry: float) -> Path:
    return arc(x, y, rx, ry, 0, 180) + arc(x, y, rx, ry, 180, 360)


def rounded(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Path:
    return [
        *arc(left + radius, top + radius, radius, radius, 180, 270),
        *arc(right - radius, top + radius, radius, radius, 270, 360),
        *arc(right - radius, bottom - radius, radius, radius, 0, 90),
        *arc(left + radius, bottom - radius, radius, radius, 90, 180),
    ]


def placed(path: Path, x: float, y: float, scale: float = 1, degrees: float = 0) -> Path:
    """A shape that was drawn around (0, 0), scaled, turned clockwise and moved."""
    c, s = scale * cos(radians(degrees)), scale * sin(radians(degrees))
    return [(x + px * c - py * s, y + px * s + py * c) for px, py in path]


class Canvas:
    """Draws in the finished image's pixels, on a larger image that is then scaled down."""

    def __init__(self, width: int, height: int, scale: int = 4) -> None:
        self._size, self._scale = (width, height), scale
        self._image = Image.new("RGBA", (width * scale, height * scale))

    def fill(self, shape: Path, paint: Paint, blur: float = 0) -> None:
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).polygon(placed(shape, 0, 0, self._scale), fill=255)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * self._scale))
        self._paint(mask, paint)

    def stroke(self, path: Path, paint: Paint, width: float, *, closed: bool = False) -> None:
        mask = Image.new("L", self._image.size)
        points = placed(path + path[:2] if closed else path, 0, 0, self._scale)
        ImageDraw.Draw(mask).line(points, fill=255, width=round(width * self._scale), joint="curve")
        self._paint(mask, paint)

    def _paint(self, mask: Image.Image, paint: Paint) -> None:
        if not (box := mask.getbbox()):
            return
        mask = mask.crop(box)
        if isinstance(paint, str):
            colour = Image.new("RGBA", mask.size, paint)
        else:
            colour = paint.resize(mask.size, Image.Resampling.BILINEAR)
        alpha = Image.new("L", mask.size)
        alpha.paste(colour.getchannel("A"), mask=mask)
        colour.putalpha(alpha)
        self._image.alpha_composite(colour, box[:2])

    def finished(self) -> Image.Image:
        return self._image.resize(self._size, Image.Resampling.LANCZOS)


GILT = downward("#fff0b8", "#f2cd72", "#c8952f")
