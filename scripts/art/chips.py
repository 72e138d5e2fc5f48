"""A chip of each value, seen from a seat. From a million up they are plaques."""

from PIL import Image

from games.chips import CHIP, HALF_CHIP, Chips
from scripts import glyphs
from scripts.art.canvas import GILT, Canvas, across, downward, ellipse, mix, placed, rounded
from scripts.draw_cards import CHIPS, GOLD, PAPER
from scripts.glyphs import arc
from views.pictures.chips import DENOMINATIONS

WIDTH, HEIGHT, THICKNESS = 180, 126, 20
_X, _Y, _RX, _RY = WIDTH / 2, 53, 88, 51
_THOUSANDS = ("#f0b81c", "#e8681a", "#12a5b4", "#8c1c4c", "#7f8896")
_ROUNDNESS = across("#00000080", "#00000010", "#00000030", "#00000090")


def _chip(colour: str, spots: str) -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)

    def edge(start: int, end: int) -> glyphs.Path:
        return arc(_X, _Y, _RX, _RY, start, end) + arc(_X, _Y + THICKNESS, _RX, _RY, end, start)

    def face(share: float) -> glyphs.Path:
        return ellipse(_X, _Y, _RX * share, _RY * share)

    canvas.fill(edge(0, 180), colour)
    for angle in (30, 90, 150):
        canvas.fill(edge(angle - 11, angle + 11), spots)
    canvas.fill(edge(0, 180), _ROUNDNESS)
    canvas.stroke(arc(_X, _Y + THICKNESS, _RX - 1, _RY - 1, 0, 180), "#000000b0", 3)
    lit = downward(mix(colour, "#ffffff", 0.22), colour)
    canvas.fill(face(1), lit)
    for angle in range(30, 360, 60):
        canvas.fill([(_X, _Y), *arc(_X, _Y, _RX, _RY, angle - 11, angle + 11)], spots)
    canvas.stroke(face(0.985), "#ffffff70", 2, closed=True)
    canvas.fill(face(0.73), lit)
    canvas.fill(face(0.6), spots)
    canvas.fill(face(0.53), downward(mix(colour, "#000000", 0.25), colour))
    for shape in glyphs.SUITS["D"]:
        canvas.fill([(_X + x * 0.55, _Y + y * 0.3) for x, y in shape], spots)
    return canvas.finished()


def _plaque(colour: str, rim: Image.Image) -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    top, bottom = 12, HEIGHT - THICKNESS - 2
    canvas.fill(rounded(2, top, WIDTH - 2, bottom + THICKNESS, 16), "#15110a")
    canvas.fill(rounded(3, top, WIDTH - 3, bottom + THICKNESS - 3, 15), mix(colour, "#000000", 0.3))
    canvas.fill(rounded(2, top, WIDTH - 2, bottom, 16), rim)
    lit = downward(mix(colour, "#ffffff", 0.3), colour, mix(colour, "#000000", 0.2))
    canvas.fill(rounded(11, top + 8, WIDTH - 11, bottom - 8, 9), lit)
    for x, scale in ((-46, 0.22), (0, 0.5), (46, 0.22)):
        canvas.fill(placed(glyphs.SUITS["D"][0], _X + x, (top + bottom) / 2, scale), rim)
    return canvas.finished()


def _token(value: Chips) -> Image.Image:
    if value == HALF_CHIP:
        return _chip("#ef8fb4", PAPER)
    whole = value // CHIP
    if whole < 1_000:
        return _chip(CHIPS[whole], PAPER)
    if whole < 1_000_000:
        colours = dict(zip(CHIPS, _THOUSANDS, strict=True))
        return _chip(colours[whole // 1_000], "#20222a" if whole == 1_000 else GOLD)
    if whole < 1_000_000_000:
        return _plaque(CHIPS[whole // 1_000_000], GILT)
    return _plaque(CHIPS[whole // 1_000_000_000], downward("#ffffff", "#b9c4d6"))


def _shadow() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.fill(ellipse(_X, HEIGHT / 2, 74, 46), "#000000b0", blur=7)
    return canvas.finished()


def pieces() -> dict[str, Image.Image]:
    return {f"chip-{value}": _token(value) for value in DENOMINATIONS} | {"chip-shadow": _shadow()}
