"""Where things lie in the frame. A layout is a list of pieces, from the felt upwards."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PIL import Image

WIDTH, HEIGHT = 800, 450
MIDDLE = WIDTH // 2


def rail_at(x: float) -> float:
    """The y at which the felt meets the rail."""
    return 426 - 84 * abs((x - MIDDLE) / MIDDLE) ** 3


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Piece(NamedTuple):
    box: Box
    image: Callable[[], Image.Image]
    """Called only once a layout is chosen. It is centred on the box, which its shadow may pass."""
    says: str = ""
    """A card's code, a figure, or what a stack of chips is worth."""
    legend: Box | None = None
    """Where that is written, if it is. Nothing may cover it."""


Layout = list[Piece]


def bounds(pieces: Sequence[Piece]) -> Box:
    if not pieces:
        return Box(0, 0, 0, 0)
    left, top, width, height = pieces[0].box
    right, bottom = left + width, top + height
    for piece in pieces[1:]:
        x, y, width, height = piece.box
        left, top = min(left, x), min(top, y)
        right, bottom = max(right, x + width), max(bottom, y + height)
    return Box(left, top, right - left, bottom - top)


def moved(pieces: Iterable[Piece], x: int, y: int) -> Layout:
    return [
        Piece(box.moved(x, y), image, says, legend and legend.moved(x, y))
        for box, image, says, legend in pieces
    ]


def centred(pieces: Sequence[Piece], x: int, y: int) -> Layout:
    own_x, own_y = bounds(pieces).centre
    return moved(pieces, x - own_x, y - own_y)


def hanging(pieces: Sequence[Piece], x: int, top: int) -> Layout:
    """Centred on x, from `top` down."""
    box = bounds(pieces)
    return moved(pieces, x - box.centre[0], top - box.top)


def standing(pieces: Sequence[Piece], x: int, bottom: int) -> Layout:
    """Centred on x, from `bottom` up."""
    box = bounds(pieces)
    return moved(pieces, x - box.centre[0], bottom - box.bottom)


def side_by_side(*groups: Layout, gap: int) -> Layout:
    row: Layout = []
    left = 0
    for group in filter(None, groups):
        width = bounds(group).width
        row += centred(group, left + width // 2, 0)
        left += width + gap
    return row


def one_above_another(*groups: Layout, gap: int) -> Layout:
    column: Layout = []
    top = 0
    for group in filter(None, groups):
        column += hanging(group, 0, top)
        top += bounds(group).height + gap
    return column
