"""Cards, and hands of them fanned so that every index shows."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from games.cards import Card
from views.pictures.art import sprite
from views.pictures.layout import Box, Layout, Piece
from views.pictures.lettering import lettered
from views.pictures.scene import Face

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
    def index(self) -> Box:
        height = 2 * self.inset + self.rank + self.suit + 2
        return Box(0, 0, self.step, height + self.inset // 2)


LARGE = CardSize(112, 156, rank=44, suit=34, step=49)
MEDIUM = CardSize(88, 122, rank=37, suit=27, step=41)
SMALL = CardSize(68, 95, rank=31, suit=21, step=34)
TINY = CardSize(58, 81, rank=30, suit=18, step=30)
SIZES = (LARGE, MEDIUM, SMALL, TINY)


def _print_face(image: Image.Image, card: Card, size: CardSize) -> None:
    def print_at(mark: Image.Image, x: int, y: int) -> None:
        corner = (size.margin + x - mark.width // 2, size.margin + y - mark.height // 2)
        image.alpha_composite(mark, corner)

    suit, room = f"suit-{card.suit}", size.step - size.inset
    index_x, rank_top = size.inset + room // 2, size.inset * 3 // 2 + 1
    rank = lettered(card.face, size.rank, INKS[card.suit], room)
    print_at(rank, index_x, rank_top + size.rank // 2)
    print_at(sprite(suit, size.suit, size.suit), index_x, size.index.bottom - size.suit // 2)

    # The rest lies right of the index, so that a fan hides all of it and not a part.
    width = size.width - size.step - size.inset
    if card.rank in COURTS:
        mark = sprite(f"court-{card}", width + size.inset, round((width + size.inset) * 5 / 3))
    else:
        mark = sprite(suit, width + 2, width + 2)
    right, bottom = size.width - size.inset + 1, size.height - size.inset - 1
    print_at(mark, right - mark.width // 2, bottom - mark.height // 2)


@lru_cache(maxsize=48)
def _image(face: Face, size: CardSize) -> Image.Image:
    kind = face.highlight.name.lower() if face.card else "back"
    image = sprite(f"card-{kind}", size.width + 2 * size.margin, size.height + 2 * size.margin)
    if face.card:
        image = image.copy()
        _print_face(image, face.card, size)
    return image


def card(face: Face, size: CardSize, x: int = 0, y: int = 0) -> Piece:
    box, image = Box(x, y, size.width, size.height), partial(_image, face, size)
    if face.card is None:
        return Piece(box, image)
    return Piece(box, image, str(face.card), size.index.moved(x, y))


def fan(faces: Sequence[Face], size: CardSize, per_row: int | None = None) -> Layout:
    """Each further row lies on the one before, below its indexes."""
    pieces = []
    for number, face in enumerate(faces):
        row, column = divmod(number, per_row or len(faces))
        pieces.append(card(face, size, column * size.step, row * (size.index.height + 2)))
    return pieces


def fan_within(faces: Sequence[Face], room: int, largest: CardSize) -> Layout:
    """The largest fan that fits. If none does, the first cards are closed up to their edges."""
    for size in SIZES[SIZES.index(largest) :]:
        if size.width + size.step * (len(faces) - 1) <= room:
            return fan(faces, size)
    edges = 2 * _CLOSED_STEP
    shown = max(1, (room - edges - TINY.width) // TINY.step + 1)
    closed = (card(Face(None), TINY, x) for x in range(-edges, 0, _CLOSED_STEP))
    return [*closed, *fan(faces[-shown:], TINY)]
