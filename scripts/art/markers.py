"""What marks a hand or a bet: badges, betting rings, the shield and baccarat's spots."""

from PIL import Image

from scripts.art.canvas import Canvas, downward, ellipse, placed, rounded
from scripts.glyphs import Path, curve, mirrored
from views.pictures.baccarat import SPOTS, spot_edges
from views.pictures.badges import SHADOW, Badge
from views.pictures.layout import Box

_BADGE = 120
# The rim, then the ground from top to bottom.
_BADGES = {
    Badge.TOTAL: ("#9a8f6a", "#262b36", "#090b10"),
    Badge.PLAYER: ("#9cc6ff", "#2f6fd6", "#163d85"),
    Badge.BANKER: ("#ffa3ab", "#cf2438", "#7d0f1e"),
    Badge.LIT: ("#ffcf40", "#ffffff", "#f3ecd8"),
    Badge.BUST: ("#ffb3b9", "#e0293e", "#94101f"),
    Badge.BLACKJACK: ("#ffd65a", "#4a3608", "#171002"),
    Badge.WIN: ("#fff6cf", "#ffe680", "#f0ac1c"),
    Badge.LOSS: ("#d9525f", "#4a0d16", "#22050a"),
    Badge.PUSH: ("#c3cad8", "#667085", "#3c4352"),
}


def _badge(rim: str, top: str, bottom: str) -> Image.Image:
    """Square, to be stretched at its middle."""
    near = round(_BADGE * SHADOW)
    far = near + _BADGE
    canvas = Canvas(far + near, far + near)
    canvas.fill(rounded(near, near + 4, far, far + 4, 50), "#000000c0", blur=5)
    canvas.fill(rounded(near, near, far, far, 50), rim)
    canvas.fill(rounded(near + 5, near + 5, far - 5, far - 5, 45), downward(top, bottom))
    return canvas.finished()


def _ring() -> Image.Image:
    canvas = Canvas(264, 176)
    canvas.fill(ellipse(132, 88, 128, 84), "#00000026")
    canvas.stroke(ellipse(132, 88, 128, 84), "#f4d98cb0", 4, closed=True)
    canvas.stroke(ellipse(132, 88, 116, 74), "#f4d98c50", 2, closed=True)
    return canvas.finished()


def _shield() -> Image.Image:
    top, side = curve((0, -50), (12, -40), (26, -36), (40, -36)), [(40, -36), (40, -4)]
    outline = mirrored([*top, *side, *curve((40, -4), (40, 24), (22, 42), (0, 52))])
    canvas = Canvas(96, 120)
    canvas.fill(placed(outline, 48, 63), "#000000c0", blur=3)
    canvas.fill(placed(outline, 48, 58), downward("#ffffff", "#aeb8c9"))
    canvas.fill(placed(outline, 48, 58, 0.8), downward("#4f93f5", "#163d85"))
    return canvas.finished()


def _rounded_off(outline: Path, reach: int) -> Path:
    """Each point becomes the mean of its neighbours, which blunts the corners."""
    around = outline[-reach:] + outline + outline[:reach]
    windows = (around[start : start + 2 * reach + 1] for start in range(len(outline)))
    return [
        (sum(x for x, _ in window) / len(window), sum(y for _, y in window) / len(window))
        for window in windows
    ]


def _spot(box: Box, colour: str, *, won: bool) -> Image.Image:
    left, right = box.left + 4, box.right - 4

    def side(x: int) -> Path:
        top, bottom = spot_edges(x)
        return [(x, y) for y in range(round(top), round(bottom))]

    top = [(x, spot_edges(x)[0]) for x in range(left, right)]
    bottom = [(x, spot_edges(x)[1]) for x in range(right, left, -1)]
    outline = _rounded_off([*top, *side(right), *bottom, *side(left)[::-1]], reach=12)
    shape = [(x - box.left, y - box.top) for x, y in outline[::2]]
    canvas = Canvas(box.width, box.height)
    if won:
        canvas.fill(shape, downward("#fff0b0", "#ffd75a", "#eeae24"))
        canvas.stroke(shape, "#fff8dc", 4, closed=True)
    else:
        canvas.fill(shape, downward(colour + "14", colour + "40"))
        canvas.stroke(shape, colour, 2.4, closed=True)
    return canvas.finished()


def pieces() -> dict[str, Image.Image]:
    drawn = {"ring": _ring(), "shield": _shield()}
    for kind, colours in _BADGES.items():
        drawn[f"badge-{kind}"] = _badge(*colours)
    for name, spot in SPOTS.items():
        drawn[f"spot-{name}"] = _spot(spot.box, spot.colour, won=False)
        drawn[f"spot-{name}-won"] = _spot(spot.box, spot.colour, won=True)
    return drawn
