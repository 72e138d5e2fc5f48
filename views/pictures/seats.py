"""Several hands along the rail, in the roomiest arrangement that holds them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import ceil

from games.chips import Chips
from views.pictures import badges, cards, chips, lights
from views.pictures.cards import LARGE, MEDIUM, SMALL, TINY, CardSize
from views.pictures.layout import (
    HEIGHT,
    WIDTH,
    Box,
    Layout,
    bounds,
    centred,
    hanging,
    rail_at,
    side_by_side,
    standing,
)
from views.pictures.lettering import SMALLEST
from views.pictures.scene import HandScene

Seats = Sequence[Sequence[HandScene]]

_EDGE, _GAP = 8, 6
_ROOM = WIDTH - 2 * _EDGE
_FOOT = 46  # under a hand, for its stake or its result
_NARROWEST = 76  # of places, which leaves room for a result of three digits
_ROOMY = 190  # from this width, a place shows both its chips and a figure
_WIDEST = 290


def _with_total(hand: HandScene, dealt: Layout, height: int, overlap: int) -> Layout:
    """The total lies on the foot of the cards, clear of their indexes."""
    box = bounds(dealt)
    total = badges.total(hand.total, height, lit=hand.lit, room=max(box.width, _NARROWEST))
    return dealt + hanging(total, box.centre[0], box.bottom - overlap)


def _fanned(hand: HandScene, size: CardSize) -> Layout:
    height = max(SMALLEST, size.rank - 8)
    return _with_total(hand, cards.fan(hand.cards, size), height, overlap=size.height // 6)


def _cascaded(hand: HandScene, size: CardSize, longest: int, rows: int) -> Layout:
    """A hand of more than `longest` cards is fanned in rows instead."""
    if len(hand.cards) <= longest:
        dealt = cards.cascade(hand.cards, size)
    else:
        dealt = cards.fan(hand.cards, TINY, per_row=ceil(len(hand.cards) / rows))
    return _with_total(hand, dealt, SMALLEST, overlap=16)


def _closed_up(hand: HandScene, most: int) -> Layout:
    return _with_total(hand, cards.last_of(hand.cards, most), SMALLEST, overlap=19)


def _foot(hand: HandScene, room: int, *, roomy: bool) -> Layout:
    stack = chips.stacks(hand.stake, 54 if roomy else 48, tallest=_FOOT)
    result = badges.result(hand.net, SMALLEST, room)
    if not roomy:
        return result or stack
    beside = room - bounds(stack).width - 2 * _GAP
    if bounds(result).width > beside:
        return result
    return side_by_side(stack, result or chips.figure(hand.stake, beside), gap=_GAP)


def _places(least: Sequence[int]) -> list[Box]:
    """Of equal width, so that nobody moves, unless a hand needs more than its share."""
    share = min(_ROOM // len(least), _WIDEST)
    while sum(max(own, share) for own in least) > _ROOM:
        share -= 1
    widths = [max(own, share) for own in least]
    left = (WIDTH - sum(widths)) // 2
    return [Box(left + sum(widths[:n]), 0, width, HEIGHT) for n, width in enumerate(widths)]


def _row(
    seats: Seats, dealt: Callable[[HandScene], Layout], floor: Callable[[int], float]
) -> Layout | None:
    """None if the hands are too wide. `floor` gives the y on which a hand at some x stands."""
    hands = [hand for seat in seats for hand in seat]
    groups = [dealt(hand) for hand in hands]
    least = [max(bounds(group).width + _GAP, _NARROWEST) for group in groups]
    if sum(least) > _ROOM:
        return None
    places = _places(least)
    roomy = min(place.width for place in places) >= _ROOMY
    waiting = zip(groups, places, strict=True)
    under: Layout = []
    row: Layout = []
    for seat in seats:
        own: Layout = []
        for hand, (group, place) in zip(seat, islice(waiting, len(seat)), strict=True):
            x = place.centre[0]
            bottom = round(floor(x))
            placed = standing(group, x, bottom - _FOOT - 3)
            if hand.lit and hand.cards:
                lit = bounds(placed[: len(hand.cards)])
                under.append(lights.glow(lit))
            own += placed + centred(
                _foot(hand, place.width - 3, roomy=roomy), x, bottom - _FOOT // 2
            )
        if len(seat) > 1 and len(seats) > 1:
            under.insert(0, lights.shade(bounds(own)))  # shows whose the two hands are
        row += own
    return under + row


_ROOMIEST_FIRST: tuple[Callable[[HandScene], Layout], ...] = (
    partial(_fanned, size=LARGE),
    partial(_fanned, size=MEDIUM),
    partial(_cascaded, size=MEDIUM, longest=3, rows=2),
    partial(_cascaded, size=SMALL, longest=4, rows=2),
    partial(_cascaded, size=SMALL, longest=3, rows=2),
    partial(_cascaded, size=TINY, longest=4, rows=2),
    partial(_cascaded, size=TINY, longest=4, rows=3),
)


def in_one_row(seats: Seats, above: Layout) -> Layout | None:
    """None if no row keeps clear of what is above it."""
    taken = [piece.box.moved(0, _GAP) for piece in above]
    for dealt in _ROOMIEST_FIRST:
        row = _row(seats, dealt, floor=lambda x: rail_at(x) - 6)
        if row is not None and not any(piece.box.overlaps(box) for piece in row for box in taken):
            return row
    return None


def _level_row(seats: Seats, bottom: int) -> Layout:
    """The longest hands are closed up until the row fits."""
    longest = max(len(hand.cards) for seat in seats for hand in seat)
    rows = (
        _row(seats, partial(_closed_up, most=most), floor=lambda _: bottom)
        for most in range(max(longest, 1), 0, -1)
    )
    return next(row for row in rows if row is not None)


def in_two_rows(seats: Seats, top: int) -> Layout:
    counts = [len(seat) for seat in seats]
    half = min(range(1, len(seats)), key=lambda n: abs(sum(counts[:n]) - sum(counts[n:])))
    return _level_row(seats[:half], (top + HEIGHT) // 2 - 4) + _level_row(seats[half:], HEIGHT - 6)


def before_the_deal(stakes: Sequence[Chips]) -> Layout:
    """A betting ring for each seat, with its chips."""
    pieces: Layout = []
    for stake, place in zip(stakes, _places([0] * len(stakes)), strict=True):
        x, width = place.centre[0], 132 if place.width >= 150 else 104
        ring = Box(x - width // 2, round(rail_at(x)) - 62 - width * 2 // 3, width, width * 2 // 3)
        pieces += chips.in_ring(stake, ring, room=place.width - 2 * _GAP)
    return pieces
