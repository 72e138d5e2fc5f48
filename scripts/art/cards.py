"""Blank cards, the back, the suits and the courts. Ranks are lettered as a card is dealt."""

from PIL import Image

from games.cards import SUITS
from scripts import glyphs
from scripts.art.canvas import GILT, Canvas, downward, ellipse, placed, rounded
from scripts.draw_cards import BACK, GOLD, GREEN, PAPER
from scripts.glyphs import Path, curve, mirrored
from views.pictures.cards import COURTS, INKS, LARGE

WIDTH, HEIGHT, MARGIN = 2 * LARGE.width, 2 * LARGE.height, 2 * LARGE.margin
MIDDLE = (MARGIN + WIDTH / 2, MARGIN + HEIGHT / 2)
SKIN, NAVY, SCARLET, DARK_GOLD = "#f9dcb8", "#1e3a78", "#c8162d", "#a8761c"


def _outline(inset: float = 0, drop: float = 0) -> Path:
    edge = MARGIN + inset
    right, bottom = MARGIN + WIDTH - inset, MARGIN + HEIGHT - inset
    return rounded(edge, edge + drop, right, bottom + drop, max(20 - inset, 6))


def _blank(edge: str, edge_width: float, paper: Image.Image) -> Canvas:
    canvas = Canvas(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, scale=3)
    canvas.fill(_outline(drop=5), "#000000a0", blur=7)
    canvas.fill(_outline(), edge)
    canvas.fill(_outline(edge_width), paper)
    return canvas


def _plain() -> Canvas:
    return _blank("#a9a496", 2, downward("#ffffff", PAPER, "#eee9dc"))


def _back() -> Image.Image:
    canvas = _plain()
    canvas.fill(_outline(12), downward("#b01c34", BACK, "#690d1d"))
    canvas.stroke(_outline(24), GOLD, 3, closed=True)
    diamond = glyphs.SUITS["D"][0]
    for row in range(-8, 9):
        for column in range(-5 + (row + 1) % 2, 6, 2):
            x, y = MIDDLE[0] + 14.5 * column, MIDDLE[1] + 14 * row
            canvas.fill(placed(diamond, x, y, 0.19), "#f2cd7255")
    for scale, paint in ((1.42, BACK), (1.26, GILT), (1.1, BACK), (0.62, GILT)):
        canvas.fill(placed(diamond, *MIDDLE, scale), paint)
    return canvas.finished()


def _suit(suit: str) -> Image.Image:
    canvas = Canvas(140, 140)
    for shape in glyphs.SUITS[suit]:
        canvas.fill(placed(shape, 70, 70, 1.33), INKS[suit])
    return canvas.finished()


class _Portrait:
    """A court card's figure, face on. x runs from -60 to 60, and y from 0 down to 200."""

    def __init__(self, robe: str, lining: str) -> None:
        self.canvas = Canvas(120, 200)
        self.robe, self.lining = robe, lining

    def fill(self, shape: Path, paint: str | Image.Image) -> None:
        self.canvas.fill(placed(shape, 60, 0), paint)

    def body(self) -> None:
        shoulders = curve((14, 118), (34, 122), (58, 128), (58, 160))
        self.fill(mirrored([(0, 118), *shoulders, (58, 198), (0, 198)]), self.robe)
        self.fill(mirrored([(0, 118), (20, 118), (35, 124), (15, 198), (0, 198)]), GILT)
        self.fill(mirrored([(0, 118), (23, 120), (6, 198), (0, 198)]), self.lining)
        for y in (150, 168, 186):
            for x in (-43, 43):
                self.fill(placed(glyphs.SUITS["D"][0], x, y, 0.12), GOLD)

    def hair(self, colour: str, down_to: int) -> None:
        side = curve((24, 52), (40, 66), (32, 90), (41, down_to - 10))
        curl = curve((41, down_to - 10), (42, down_to + 4), (20, down_to + 4), (0, down_to - 6))
        self.fill(mirrored([(0, 52), *side, *curl]), colour)

    def face(self) -> None:
        self.fill(mirrored([(0, 100), (10, 100), (13, 122), (0, 140)]), "#ecc49a")
        self.fill(ellipse(0, 82, 23, 30), SKIN)
        for x in (-10, 10):
            self.fill(ellipse(x, 79, 3, 3.4), "#2a2030")
            self.fill(ellipse(x, 71, 6, 1.3), "#6b4a2a")
        self.fill([(0, 80), (3.5, 92), (-3.5, 92)], "#dfae80")
        self.fill(ellipse(0, 100, 6.5, 2.6), SCARLET)

    def crown(self, points: Path) -> None:
        """`points` are the tips of its right half, from the middle outwards."""
        edge: Path = []
        for x, y in points:
            edge += [(x - 8, 40), (x, y)] if x else [(x, y)]
        self.fill(mirrored([*edge, (26, 60), (0, 60)]), downward("#f7d470", "#d39a22"))
        for x, y in mirrored(points):
            self.fill(ellipse(x, y, 4.5, 4.5), self.robe)
        self.fill(rounded(-28, 52, 28, 63, 4), DARK_GOLD)
        for x in (-16, 0, 16):
            self.fill(ellipse(x, 57.5, 3, 3), PAPER)

    def beard(self, colour: str) -> None:
        jaw = curve((24, 84), (28, 116), (12, 132), (0, 144))
        self.fill(mirrored([*curve((0, 93), (10, 90), (16, 102), (24, 84)), *jaw]), colour)
        self.fill(ellipse(0, 103, 6, 2.4), SCARLET)

    def cap(self) -> None:
        plume = curve((4, 44), (4, 14), (30, 6), (52, 10))
        self.fill(plume + curve((52, 10), (44, 28), (30, 40), (4, 44)), GILT)
        self.fill(placed(ellipse(0, 0, 37, 16), -3, 47, degrees=-9), self.robe)
        self.fill(placed(rounded(-28, -5, 28, 5, 4), 0, 59, degrees=-5), DARK_GOLD)


def _court(rank: str, suit: str) -> Image.Image:
    portrait = _Portrait(SCARLET, NAVY) if suit in "HD" else _Portrait(NAVY, SCARLET)
    portrait.body()
    hair, down_to = {"K": ("#8f939e", 116), "Q": ("#8a4a1c", 138), "J": ("#d39a22", 106)}[rank]
    portrait.hair(hair, down_to)
    portrait.face()
    if rank == "K":
        portrait.beard("#b9bcc6")
        portrait.crown([(0, 12), (19, 18), (37, 22)])
    elif rank == "Q":
        portrait.crown([(0, 20), (17, 29), (32, 36)])
    else:
        portrait.cap()
    return portrait.canvas.finished()


def pieces() -> dict[str, Image.Image]:
    doubled = _blank(GREEN, 13, downward("#ffffff", "#dcf7e3"))
    struck = _blank("#b87a08", 4, downward("#fff6bd", "#ffe14d", "#f7bd2a"))
    return {
        "card-plain": _plain().finished(),
        "card-doubled": doubled.finished(),
        "card-struck": struck.finished(),
        "card-back": _back(),
        **{f"suit-{suit}": _suit(suit) for suit in SUITS},
        **{f"court-{rank}{suit}": _court(rank, suit) for rank in COURTS for suit in SUITS},
    }
