"""Draws the deck into views/assets/cards. Run it with `make cards`.

In an embed an emoji is 18 pixels high, so a face is one big rank, and one big suit across from it.
"""

from pathlib import Path

from PIL import Image, ImageDraw

from games.cards import DECK, Card
from scripts import glyphs
from views.pictures.scene import Highlight

FOLDER = Path(__file__).parents[1] / "views" / "assets" / "cards"
SIZE = 128
SCALE = 8  # drawn large and scaled down, which smooths the edges

PAPER, EDGE, OUTLINE = "#fffdf7", "#8a8f98", "#50545c"
BLACK, RED = "#16181d", "#d3122a"
BACK, GOLD = "#8f1428", "#f2cd72"
BLUE, GREEN = "#2f74e0", "#10a84f"
SIDES = {"P": BLUE, "B": RED, "T": GREEN}
CHIPS = {1: BLUE, 5: RED, 25: GREEN, 100: BLACK, 500: "#8545d6"}


class Canvas:
    """Draws in the finished image's pixels."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (SIZE * SCALE, SIZE * SCALE))
        self._draw = ImageDraw.Draw(self._image)

    def card(self, colour: str, inset: float = 0) -> None:
        box = [SCALE * at for at in (3 + inset, inset, SIZE - 3 - inset, SIZE - inset)]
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


def face(card: Card, mark: Highlight) -> Image.Image:
    canvas = Canvas()
    # Even a plain card has a border, which keeps it apart from a light theme.
    border, width, paper = {
        Highlight.PLAIN: (OUTLINE, 5, PAPER),
        Highlight.DOUBLED: (GREEN, 12, PAPER),
        Highlight.STRUCK: ("#9a5b00", 5, "#ffe14d"),
    }[mark]
    canvas.card(border)
    canvas.card(paper, width)
    size = 0.86 if mark is Highlight.DOUBLED else 1
    ink = RED if card.suit in "HD" else BLACK

    def at(x: float, y: float) -> tuple[float, float]:
        return 64 + (x - 64) * size, 64 + (y - 64) * size

    for stroke in glyphs.RANKS[card.rank]:
        wide = card.rank == "T"
        canvas.stroke(stroke, *at(55 if wide else 44, 19), (46 if wide else 56) * size, ink)
    for shape in glyphs.SUITS[card.suit]:
        canvas.fill(shape, *at(93, 96), 47 * size, ink)
    if mark is Highlight.STRUCK:
        canvas.fill(glyphs.BOLT, 32, 103, 36, BLACK)
    return canvas.finished()


def back() -> Image.Image:
    canvas = Canvas()
    for colour, inset in ((OUTLINE, 0), (PAPER, 4), (BACK, 9), (GOLD, 16), (BACK, 19)):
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


def bead(letter: str, *, tied: bool = False) -> Image.Image:
    """A coup on a road. The letter says what the colour says."""
    canvas = Canvas()
    canvas.fill(glyphs.arc(0, 0, 58, 58, 0, 360), 64, 64, 100, SIDES[letter])
    for stroke in glyphs.LETTERS[letter]:
        canvas.stroke(stroke, 64, 36, 56, PAPER)
    if tied:
        for radius, colour in ((28, PAPER), (22, GREEN)):
            canvas.fill(glyphs.arc(0, 0, radius, radius, 0, 360), 100, 100, 100, colour)
    return canvas.finished()


def vacant() -> Image.Image:
    canvas = Canvas()
    canvas.fill(glyphs.arc(0, 0, 9, 9, 0, 360), 64, 64, 100, EDGE)
    return canvas.finished()


def deck() -> dict[str, Image.Image]:
    faces = {f"{card}{mark}": face(card, mark) for card in DECK for mark in Highlight}
    chips = {f"chip{value}": chip(colour) for value, colour in CHIPS.items()}
    beads = {f"r{letter}": bead(letter) for letter in SIDES}
    tied = {f"r{letter.lower()}t": bead(letter, tied=True) for letter in "PB"}
    return {"back": back(), "r0": vacant()} | faces | chips | beads | tied


if __name__ == "__main__":
    for name, image in deck().items():
        image.save(FOLDER / f"{name}.png", optimize=True)
