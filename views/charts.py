"""A line chart as a picture. It is drawn off the event loop."""

import io
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image, ImageDraw, ImageFont

from games.chips import CHIP, Chips
from views.screen import Screen

SHOWN_HEIGHT = 131  # on a phone, with the gap above it

_NAME = "chart.png"
_WIDTH, _HEIGHT, _MARGIN, _SMOOTHING = 720, 320, 24, 2
_PAPER, _GRID, _INK, _LINE, _FILL = "#1e2126", "#3a3f47", "#d5d8dd", "#f2c14e", "#3b3627"


def _ticks(low: int, high: int) -> range:
    """Round figures, from at or below the lowest to at or above the highest."""
    steps = (lead * 10**power for power in range(19) for lead in (1, 2, 5))
    step = next(step for step in steps if 3 * step >= high - low)
    return range(low // step * step, max(high, low + 1) + step, step)


def draw(amounts: Sequence[Chips]) -> bytes:
    """It holds only figures, so that the words around it can be in any language."""
    values = [amount // CHIP for amount in amounts]
    ticks, margin = _ticks(min(values), max(values)), _MARGIN * _SMOOTHING
    image = Image.new("RGB", (_WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING), _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(26 * _SMOOTHING)
    labels = [f"{tick:,}".replace(",", " ") for tick in ticks]
    left = margin + max(pen.textlength(label, font) for label in labels)
    right, bottom = image.width - margin, image.height - margin

    def height(value: int) -> float:
        return bottom - (bottom - margin) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    across = (right - left) / (len(values) - 1)
    points = [(left + across * at, height(value)) for at, value in enumerate(values)]
    pen.polygon([(left, bottom), *points, (right, bottom)], _FILL)
    for tick, label in zip(ticks, labels, strict=True):
        pen.line([(left, height(tick)), (right, height(tick))], _GRID, _SMOOTHING)
        pen.text((left - margin // 2, height(tick)), label, _INK, font, anchor="rm")
    pen.line(points, _LINE, 4 * _SMOOTHING, joint="curve")
    file = io.BytesIO()
    image.reduce(_SMOOTHING).save(file, "PNG")
    return file.getvalue()


def charted(screen: Screen, amounts: Sequence[Chips]) -> Screen:
    """The screen as it is, if there is nothing to draw."""
    if len(amounts) < 2 or screen.embed is None:
        return screen
    screen.embed.set_image(url=f"attachment://{_NAME}")
    return replace(screen, file=(_NAME, draw(amounts)))
