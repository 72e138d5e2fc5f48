"""The deck's lettering and suits as plain geometry, so that no font is needed."""

from math import cos, radians, sin

Point = tuple[float, float]
Path = list[Point]


def arc(x: float, y: float, rx: float, ry: float, start: int, end: int) -> Path:
    """Part of an ellipse. Angles are degrees, clockwise from three o'clock."""
    angles = (radians(start + (end - start) * step / 48) for step in range(49))
    return [(x + rx * cos(angle), y + ry * sin(angle)) for angle in angles]


def curve(a: Point, b: Point, c: Point, d: Point) -> Path:
    """A cubic Bézier curve."""

    def along(axis: int, t: float) -> float:
        s = 1 - t
        return s**3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t**3 * d[axis]

    return [(along(0, step / 32), along(1, step / 32)) for step in range(33)]


def mirrored(half: Path) -> Path:
    return half + [(-x, y) for x, y in reversed(half)]


_SIX = [arc(0, 68, 34, 32, 0, 360), curve((-34, 68), (-36, 20), (-14, -6), (24, 3))]

# The pen's strokes for each rank: centred on x = 0, from y = 0 down to y = 100.
RANKS: dict[str, list[Path]] = {
    "A": [[(-42, 100), (0, 0), (42, 100)], [(-28, 72), (28, 72)]],
    "2": [[*arc(0, 28, 31, 28, 195, 395), (-33, 100), (35, 100)]],
    "3": [[*arc(-1, 24, 29, 24, 205, 450), (-8, 48)], arc(-1, 74, 34, 26, -90, 155)],
    "4": [[(20, 100), (20, 0), (-40, 72), (40, 72)]],
    "5": [[(28, 0), (-24, 0), (-28, 46), *arc(-2, 69, 35, 31, 232, 510)]],
    "6": _SIX,
    "7": [[(-35, 0), (35, 0), (-12, 100)]],
    "8": [arc(0, 23, 28, 23, 0, 360), arc(0, 73, 34, 27, 0, 360)],
    "9": [[(-x, 100 - y) for x, y in stroke] for stroke in _SIX],
    "T": [[(-64, 16), (-42, 0), (-42, 100)], arc(30, 50, 31, 50, 0, 360)],
    "J": [[(-2, 0), (26, 0), *arc(-3, 70, 29, 30, 0, 170)]],
    "Q": [arc(0, 49, 42, 49, 0, 360), [(10, 68), (46, 104)]],
    "K": [[(-31, 0), (-31, 100)], [(33, 0), (-31, 62)], [(-6, 42), (37, 100)]],
}

# The initials of Player, Banker and Tie, drawn likewise.
LETTERS: dict[str, list[Path]] = {
    "P": [[(-26, 100), (-26, 0), *arc(6, 29, 29, 29, -90, 90), (-26, 58)]],
    "B": [
        [(-28, 100), (-28, 0), *arc(4, 24, 24, 24, -90, 90), (-28, 48)],
        [*arc(8, 74, 26, 26, -90, 90), (-28, 100)],
    ],
    "T": [[(-36, 0), (36, 0)], [(0, 0), (0, 100)]],
}

BOLT: Path = [(22, -50), (-30, 10), (-4, 10), (-20, 50), (32, -14), (6, -14)]

_HEART = mirrored(
    curve((0, -26), (10, -58), (52, -52), (50, -16)) + curve((50, -16), (48, 10), (16, 28), (0, 50))
)
_STEM = mirrored([(0, 0), *curve((4, 10), (5, 32), (10, 42), (20, 50))])

# The filled shapes of each suit, in a square from -50 to 50.
SUITS: dict[str, list[Path]] = {
    "S": [[(x, -y * 0.88 - 8) for x, y in _HEART], _STEM],
    "H": [_HEART],
    "D": [mirrored([(0, -52), (43, 0), (0, 52)])],
    "C": [
        *(arc(x, y, 23, 23, 0, 360) for x, y in ((0, -28), (-29, 12), (29, 12))),
        arc(0, 2, 13, 13, 0, 360),
        _STEM,
    ],
}
