"""Cards, and hands of them laid so that every index shows."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from games.cards import Card
from views.pictures.art import sprite
from views.pictures.layout import Box, Layout, Piece
from views.pictures.lettering import lettered
from views.pictures.scene import FACE_DOWN, Face

_BLACK, _RED = "#16181d", "#d3122a"
INKS = {"S": _BLACK, "C": _BLACK, "H": _RED, "D": _RED}
COURTS = "JQK"
_CLOSED_STEP = 5


class CardSize(NamedTuple):
    width: int
    height: int
    rank: int
    """The height of the rank."""
    suit: int
    """The height of the suit under it."""
    step: int
    """How much of a card shows in a fan."""

    @property
    def margin(self) -> int:
        """Around the card, for its shadow."""
        return round(self.width * 0.107)

    @property
    def inset(self) -> int:
        """From the edge to the index, which clears a green border."""
        return round(self.width * 0.06)

    @property
    def rank_top(self) -> int:
        return self.inset * 3 // 2 + 1

    @property
    def tall_index(self) -> Box:
        """The rank with the suit under it, which a fan leaves in sight."""
        return Box(0, 0, self.step, self.rank_top + self.rank + self.inset + self.suit)

    @property
    def wide_index(self) -> Box:
        """The rank with the suit beside it, which a cascade leaves in sight."""
        return Box(0, 0, self.width, self.rank_top + self.rank + self.inset // 2 + 1)


LARGE = CardSize(112, 156, rank=44, suit=34, step=52)
MEDIUM = CardSize(88, 122, rank=37, suit=27, step=42)
SMALL = CardSize(72, 100, rank=32, suit=22, step=35)
TINY = CardSize(58, 81, rank=30, suit=18, step=29)
SIZES = (LARGE, MEDIUM, SMALL, TINY)

Mark = tuple[Image.Image, int, int]
"""Something printed on a card, and its middle."""


def _pip(card: Card, side: int) -> Image.Image:
    return sprite(f"suit-{card.suit}", side, side)


def _rank(card: Card, size: CardSize) -> Mark:
    room = size.step - size.inset - size.inset // 2  # clear of the next card's shadow
    line = lettered(card.face, size.rank, INKS[card.suit], room)
    return line, size.inset + room // 2, size.rank_top + size.rank // 2


def _figure(card: Card, width: int) -> Image.Image:
    if card.rank in COURTS:
        return sprite(f"court-{card}", width, width * 5 // 3)
    return _pip(card, width)


def _marks_for_a_fan(card: Card, size: CardSize) -> list[Mark]:
    _, x, _ = rank = _rank(card, size)
    suit = (_pip(card, size.suit), x, size.tall_index.bottom - size.suit // 2)
    # It lies right of the index, so that the next card hides all of it and not a part.
    figure = _figure(card, size.width - size.step - size.inset + 1)
    right, bottom = size.width - size.inset + 1, size.height - size.inset - 1
    return [rank, suit, (figure, right - figure.width // 2, bottom - figure.height // 2)]


def _marks_for_a_cascade(card: Card, size: CardSize) -> list[Mark]:
    _, _, y = rank = _rank(card, size)
    side = size.suit + 4
    suit = (_pip(card, side), size.width - size.inset - side // 2 - 1, y)
    pip = _pip(card, size.width // 2)
    return [rank, suit, (pip, size.width // 2, size.wide_index.bottom + 3 + pip.height // 2)]


@lru_cache(maxsize=32)
def _image(
    face: Face, size: CardSize, marks: Callable[[Card, CardSize], list[Mark]]
) -> Image.Image:
    kind = face.highlight.name.lower() if face.card else "back"
    blank = sprite(f"card-{kind}", size.width + 2 * size.margin, size.height + 2 * size.margin)
    image = blank.copy()
    for mark, x, y in marks(face.card, size) if face.card else ():
        corner = (size.margin + x - mark.width // 2, size.margin + y - mark.height // 2)
        image.alpha_composite(mark, corner)
    return image


def _card(face: Face, size: CardSize, x: int, y: int, *, cascaded: bool = False) -> Piece:
    box = Box(x, y, size.width, size.height)
    image = partial(_image, face, size, _marks_for_a_cascade if cascaded else _marks_for_a_fan)
    if face.card is None:
        return Piece(box, image)
    index = size.wide_index if cascaded else size.tall_index
    return Piece(box, image, str(face.card), index.moved(x, y))


def fan(faces: Sequence[Face], size: CardSize, per_row: int | None = None) -> Layout:
    """From left to right. Each further row lies on the one before, below its indexes."""
    pieces = []
    for number, face in enumerate(faces):
        row, column = divmod(number, per_row or len(faces))
        pieces.append(_card(face, size, column * size.step, row * (size.tall_index.height + 3)))
    return pieces


def cascade(faces: Sequence[Face], size: CardSize) -> Layout:
    """From top to bottom, which takes little more width than one card."""
    drift, drop = (size.width - 50) // 4, size.wide_index.height
    return [
        _card(face, size, number * drift, number * drop, cascaded=True)
        for number, face in enumerate(faces)
    ]


def last_of(faces: Sequence[Face], most: int) -> Layout:
    """The smallest fan, in which only the edges show of all but the last cards."""
    closed = min(len(faces) - most, 2)
    edges = [_card(FACE_DOWN, TINY, -n * _CLOSED_STEP, 0) for n in range(closed, 0, -1)]
    return edges + fan(faces[-most:], TINY)


def fan_within(faces: Sequence[Face], room: int, largest: CardSize) -> Layout:
    for size in SIZES[SIZES.index(largest) :]:
        if size.width + size.step * (len(faces) - 1) <= room:
            return fan(faces, size)
    return last_of(faces, most=(room - 2 * _CLOSED_STEP - TINY.width) // TINY.step + 1)
