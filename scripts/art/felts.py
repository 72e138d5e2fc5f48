"""Each game's table with nothing on it, and what is printed on the felt."""

import random
from math import cos, degrees, hypot, sin
from pathlib import Path as File

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from games import GAMES
from scripts import glyphs
from scripts.art.canvas import GILT, Canvas, across, downward, ellipse, placed, rounded, shade_at
from scripts.draw_cards import BACK, CHIPS, GOLD, PAPER
from scripts.glyphs import Path, arc
from views.pictures.baccarat import EMBLEM, TITLE
from views.pictures.layout import HEIGHT, WIDTH, rail_at
from views.pictures.twenty_one import BAND, CORNER, TRAY

# Under the lamp, half way out, and at the edge.
GREEN = ("#1f9160", "#126a45", "#06301f")
WINE = ("#a31f38", "#741226", "#2e060f")
INDIGO = ("#3d3694", "#231e62", "#0b0926")
SLATE = ("#23788a", "#155464", "#07242d")

_PRINT = "#f4d98c"
_WOOD = ("#2a1206", "#8a4a1e", "#a9632b", "#5a2b0f")
_LEATHER = ("#050303", "#2c211f", "#5f4c47", "#382b28", "#231a18", "#17100f", "#0c0808", "#050303")


def cloth(colours: tuple[str, ...]) -> Image.Image:
    """Felt under a lamp."""
    lamp = Image.new("RGB", (WIDTH // 5, HEIGHT // 5))
    for x in range(lamp.width):
        for y in range(lamp.height):
            distance = hypot((x / lamp.width - 0.5) / 0.68, (y / lamp.height - 0.5) / 0.92)
            lamp.paste(shade_at(colours, min(distance**1.5, 1)), (x, y, x + 1, y + 1))
    lit = lamp.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)
    noise = Image.frombytes("L", lit.size, random.Random(0).randbytes(WIDTH * HEIGHT))
    nap = noise.filter(ImageFilter.GaussianBlur(0.8)).point(lambda level: 107 + level // 6)
    return ImageChops.overlay(lit, nap.convert("RGB")).convert("RGBA")


def _along_the_rail(outward: float) -> Path:
    points: Path = []
    for x in range(-20, WIDTH + 21, 4):
        slope = rail_at(x + 0.5) - rail_at(x - 0.5)
        step = outward / hypot(1, slope)
        points.append((x - slope * step, rail_at(x) + step))
    return points


def _rail() -> Image.Image:
    """A brass bead, a strip of wood, and padded leather."""
    canvas = Canvas(WIDTH, HEIGHT, scale=3)

    def beyond(outward: float) -> Path:
        return [*_along_the_rail(outward), (WIDTH + 99, HEIGHT + 99), (-99, HEIGHT + 99)]

    canvas.stroke(_along_the_rail(-9), "#f4d98c38", 1.4)
    canvas.fill(beyond(-5), "#000000b0", blur=7)
    canvas.fill(beyond(0), GOLD)
    for step in range(10):
        canvas.fill(beyond(2 + step), shade_at(_WOOD, step / 9))
    for step in range(60):
        canvas.fill(beyond(12 + step), shade_at(_LEATHER, step / 59))
    seam = _along_the_rail(44)
    for start in range(0, len(seam) - 1, 2):
        canvas.stroke(seam[start : start + 2], "#b08d5780", 1.3)
    return canvas.finished()


def _shoe() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, scale=3)

    def fill(shape: Path, paint: str | Image.Image, blur: float = 0) -> None:
        canvas.fill(placed(shape, 756, 22, 0.88, degrees=32), paint, blur)

    fill(rounded(-46, -90, 52, 84, 12), "#000000b0", blur=6)
    fill(rounded(-46, -90, 46, 74, 10), downward("#3a1a0a", "#7a401a", "#4a220c"))
    fill(rounded(-37, -90, 37, 62, 4), "#140a06")
    for y in range(-60, 6, 4):
        fill(rounded(-34, y, 34, y + 2.6), "#d9d2c0")
    fill(rounded(-34, 6, 34, 86, 6), PAPER)
    fill(rounded(-30, 10, 30, 82, 4), BACK)
    for scale, paint in ((0.42, GOLD), (0.34, BACK), (0.18, GOLD)):
        fill(placed(glyphs.SUITS["D"][0], 0, 54, scale), paint)
    fill(rounded(-46, 4, 46, 30, 3), "#00000080", blur=2)
    fill(rounded(-46, 0, 46, 24, 3), downward("#a9632b", "#5a2b0f"))
    fill(rounded(-46, 21, 46, 24), GILT)
    return canvas.finished()


def _tray() -> Image.Image:
    """The dealer's chips, on edge in their rows."""
    canvas, chance = Canvas(TRAY.width, TRAY.height, scale=3), random.Random(1)
    right, bottom = TRAY.width - 14, TRAY.height - 18
    canvas.fill(rounded(14, -30, right, bottom + 5, 14), "#000000b0", blur=5)
    canvas.fill(rounded(14, -30, right, bottom, 14), downward("#3a1a0a", "#a9632b", "#5a2b0f"))
    canvas.fill(rounded(22, -30, right - 8, bottom - 8, 8), GOLD)
    canvas.fill(rounded(24, -30, right - 10, bottom - 10, 7), "#120d0b")
    roundness = across("#000000a0", "#00000010", "#ffffff20", "#00000030", "#000000b0")
    for row, value in enumerate((1, 5, 25, 100, 500, 25, 5)):
        left, top = 30 + row * 40.5, chance.randrange(-6, 24, 6)
        for y in range(top, bottom - 18, 6):
            spot = left + chance.uniform(2, 26)
            canvas.fill(rounded(left, y, left + 37, y + 5.2, 1), CHIPS[value])
            canvas.fill(rounded(spot, y, spot + 8, y + 5.2), PAPER)
        canvas.fill(rounded(left, top, left + 37, bottom - 15), roundness)
    return canvas.finished()


def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(File(__file__).with_name("Cinzel.ttf"), size)


def _band(title: str) -> Image.Image:
    """The game's name, on an arc between the dealer and the player."""
    scale, radius, tracking = 3, 900, 3
    x, y = BAND.width / 2, BAND.height - 26 - radius
    canvas = Canvas(BAND.width, BAND.height)
    above, below = (arc(x, y, radius + by, radius + by, 67, 113) for by in (-21, 21))

    def fading(colour: str) -> Image.Image:
        clear = colour[:7] + "00"
        return across(clear, colour, colour, colour, colour, clear)

    canvas.fill(above + below[::-1], fading("#00000030"))
    for line in (above, below):
        canvas.stroke(line, fading(_PRINT + "a0"), 1.8)
    band = canvas.finished()

    font = _font(29 * scale)
    widths = [font.getlength(letter) / scale + tracking for letter in title]
    letters = Image.new("RGBA", (BAND.width * scale, BAND.height * scale))
    along = -sum(widths) / 2
    for letter, width in zip(title, widths, strict=True):
        angle = (along + width / 2) / radius
        tile = Image.new("RGBA", (60 * scale, 60 * scale), _PRINT + "00")
        ImageDraw.Draw(tile).text((30 * scale, 40 * scale), letter, _PRINT + "d8", font, "ms")
        corner = (x + radius * sin(angle) - 30, y + radius * cos(angle) - 30)
        turned = tile.rotate(degrees(angle), Image.Resampling.BICUBIC)
        letters.alpha_composite(turned, (round(corner[0] * scale), round(corner[1] * scale)))
        along += width
    band.alpha_composite(letters.resize(band.size, Image.Resampling.LANCZOS))
    return band


def _corner(title: str) -> Image.Image:
    """The game's name where a full table leaves room for it."""
    words = title.rsplit(" ", 1)
    image = Image.new("RGBA", (CORNER.width, CORNER.height), _PRINT + "00")
    for word, baseline, largest in zip(words, (24, 58), (24, 34), strict=True):
        size = max(n for n in range(8, largest + 1) if _font(n).getlength(word) <= CORNER.width)
        ImageDraw.Draw(image).text(
            (CORNER.width / 2, baseline), word, _PRINT + "c0", _font(size), "ms"
        )
    canvas = Canvas(*image.size)
    for place, suit in enumerate("SHCD"):
        for shape in glyphs.SUITS[suit]:
            canvas.fill(placed(shape, CORNER.width / 2 + 24 * (place - 1.5), 76, 0.15), _PRINT)
    suits = canvas.finished()
    image.alpha_composite(Image.blend(Image.new("RGBA", suits.size, _PRINT + "00"), suits, 0.7))
    return image


def _title(title: str) -> Image.Image:
    image = Image.new("RGBA", (TITLE.width, TITLE.height), _PRINT + "00")
    ImageDraw.Draw(image).text((TITLE.width / 2, 54), title, _PRINT + "e0", _font(42), "ms")
    return image


def _storm() -> Image.Image:
    """Faint forks of lightning, woven into the corners of baccarat's felt."""
    canvas, chance = Canvas(WIDTH, HEIGHT, scale=2), random.Random(3)

    def fork(x: float, y: float, lean: float, width: float) -> None:
        while width > 0.5:
            end = (x + lean + chance.uniform(-13, 13), y + chance.uniform(9, 22))
            canvas.stroke([(x, y), end], "#b9b4ff40", width)
            (x, y), width = end, width - 0.2
            if chance.random() < 0.28:
                fork(x, y, chance.uniform(-16, 16), width * 0.6)

    fork(14, -4, 5, 3.2)
    fork(WIDTH - 14, -4, -5, 3.2)
    return canvas.finished()


def _emblem() -> Image.Image:
    canvas, middle = Canvas(EMBLEM.width, EMBLEM.height), EMBLEM.width / 2
    canvas.fill(ellipse(middle, middle, 68, 68), "#00000038")
    for radius, width in ((68, 2.5), (61, 1)):
        canvas.stroke(ellipse(middle, middle, radius, radius), _PRINT + "b0", width, closed=True)
    canvas.fill(placed(glyphs.BOLT, middle, middle, 1.1), "#ffd24dc0", blur=9)
    canvas.fill(placed(glyphs.BOLT, middle, middle, 1.08), GILT)
    return canvas.finished()


def _table(colours: tuple[str, ...], *layers: Image.Image) -> Image.Image:
    table = cloth(colours)
    for layer in layers:
        table.alpha_composite(layer)
    return table.convert("RGB")


def pieces() -> dict[str, Image.Image]:
    rail, shoe = _rail(), _shoe()
    titles = {name: GAMES[name].title.upper() for name in ("blackjack", "madness", "baccarat")}
    return {
        "felt-blackjack": _table(GREEN, rail, shoe),
        "felt-madness": _table(WINE, rail, shoe),
        "felt-plain": _table(SLATE, rail, shoe),
        "felt-baccarat": _table(INDIGO, _storm(), rail),
        **{f"band-{game}": _band(titles[game]) for game in ("blackjack", "madness")},
        **{f"corner-{game}": _corner(titles[game]) for game in ("blackjack", "madness")},
        "title-baccarat": _title(titles["baccarat"]),
        "tray": _tray(),
        "emblem-baccarat": _emblem(),
    }
