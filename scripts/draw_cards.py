"""Draws the deck into views/assets/cards. Run it with `make cards`.

An emoji is 22 pixels high in a line of text, so a face is one big rank over one big suit.
"""

from pathlib import Path

from PIL import Image, ImageDraw

from games.cards import DECK, Card
from scripts import glyphs

FOLDER = Path(__file__).parents[1] / "views" / "assets" / "cards"
SIZE = 128
SCALE = 8  # drawn large and scaled down, which smooths the edges

PAPER, EDGE = "#fffdf7", "#8a8f98"
BLACK, RED = "#16181d", "#d3122a"
BACK, GOLD = "#8f1428", "#f2cd72"
CHIPS = {1: "#3d7fe0", 5: RED, 25: "#169c52", 100: BLACK, 500: "#8545d6"}


class Canvas:
    """Draws in the finished image's pixels."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (SIZE * SCALE, SIZE * SCALE))
        self._draw = ImageDraw.Draw(self._image)

    def card(self, colour: str, inset: float = 0) -> None:
        box = [SCALE * at for at in (10 + inset, inset, SIZE - 10 - inset, SIZE - inset)]
        self._draw.rounded_rectangle(box, SCALE * max(14 - inset, 3), fill=colour)

    def fill(self, shape: glyphs.Path, x: float, y: float, size: float, colour: str) -> None:
        self._draw.polygon(_place(shape, x, y, size), fill=colour)

    def stroke(self, path: glyphs.Path, x: float, y: float, size: float, colour: str) -> None:
        points, pen = _place(path, x, y, size), round(SCALE * size * 0.125)
        self._draw.line(points, fill=colour, width=2 * pen)
        for point in points:
            self._draw.circle(point, pen, fill=colour)

    def finished(self) -> Image.Image:
        small = self._image.resize((SIZE, SIZE), Image.Resampling.LANCZOS)
        return small.quantize(64, Image.Quantize.FASTOCTREE)


def _place(path: glyphs.Path, x: float, y: float, size: float) -> glyphs.Path:
    return [(SCALE * (x + px * size / 100), SCALE * (y + py * size / 100)) for px, py in path]


def face(card: Card) -> Image.Image:
    canvas = Canvas()
    canvas.card(EDGE)  # keeps a white card apart from a light theme
    canvas.card(PAPER, 3)
    ink = RED if card.suit in "HD" else BLACK
    for stroke in glyphs.RANKS[card.rank]:
        canvas.stroke(stroke, 64, 16, 44, ink)
    for shape in glyphs.SUITS[card.suit]:
        canvas.fill(shape, 64, 95, 48, ink)
    return canvas.finished()


def back() -> Image.Image:
    canvas = Canvas()
    for colour, inset in ((EDGE, 0), (PAPER, 3), (BACK, 9), (GOLD, 16), (BACK, 19)):
        canvas.card(colour, inset)
    for size, colour in ((68, GOLD), (50, BACK), (28, GOLD)):
        canvas.fill(glyphs.SUITS["D"][0], 64, 64, size, colour)
    return canvas.finished()


def chip(colour: str) -> Image.Image:
    canvas = Canvas()

    def disc(radius: int, colour: str, start: int = 0, end: int = 360) -> None:
        canvas.fill([(0, 0), *glyphs.arc(0, 0, radius, radius, start, end)], 64, 64, 100, colour)

    disc(54, EDGE)
    disc(51, colour)
    for angle in range(0, 360, 60):
        disc(51, PAPER, angle - 12, angle + 12)
    for radius, ring in ((36, colour), (29, PAPER), (24, colour)):
        disc(radius, ring)
    return canvas.finished()


def deck() -> dict[str, Image.Image]:
    faces = {str(card): face(card) for card in DECK}
    chips = {f"chip{value}": chip(colour) for value, colour in CHIPS.items()}
    return {"back": back()} | faces | chips


if __name__ == "__main__":
    for name, image in deck().items():
        image.save(FOLDER / f"{name}.png", optimize=True)
