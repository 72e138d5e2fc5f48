"""Several hands along the rail, in the roomiest arrangement that holds them."""

from collections.abc import Sequence
from math import ceil

from views.pictures import art, badges, cards, chips
from views.pictures.cards import LARGE, MEDIUM, SMALL, TINY, CardSize
from views.pictures.layout import (
    HEIGHT,
    WIDTH,
    Layout,
    bounds,
    centred,
    hanging,
    moved,
    rail_at,
    side_by_side,
    standing,
)
from views.pictures.lettering import SMALLEST
from views.pictures.scene import HandScene

_EDGE, _GAP = 8, 5
_ROOM = WIDTH - 2 * _EDGE
_FOOT = 46  # under a hand, for its stake or its result
_ROOMY = 190  # a place this wide has larger chips, which stay beside the result

# A size of card, and the most rows in which one hand's cards may lie.
_ARRANGEMENTS = ((LARGE, 1), (MEDIUM, 1), (SMALL, 1), (SMALL, 2), (TINY, 2), (SMALL, 3), (TINY, 3))


def _with_total(hand: HandScene, fan: Layout, size: CardSize) -> Layout:
    """The total lies on the foot of the cards, clear of their indexes."""
    box = bounds(fan)
    total = badges.total(hand.total, max(SMALLEST, size.rank - 8), lit=hand.lit)
    overlap = min(size.height - size.index.height - 2, bounds(total).height * 2 // 3)
    return fan + hanging(total, box.centre[0], box.bottom - overlap)


def _foot(hand: HandScene, room: int) -> Layout:
    width = 56 if room >= _ROOMY else 44
    stack = chips.stacks(hand.stake, width, tallest=_FOOT)
    beside = room - width - _GAP
    if hand.net is None:
        return side_by_side(stack, chips.figure(hand.stake, beside - _GAP), gap=_GAP)
    result = badges.result(hand.net, SMALLEST, room)
    if room >= _ROOMY and bounds(result).width <= beside:
        return side_by_side(stack, result, gap=_GAP)
    return result


def _widths(least: Sequence[int]) -> list[int]:
    """Places of equal width, so that nobody moves, unless a hand needs more than its share."""
    share = _ROOM // len(least)
    while sum(max(own, share) for own in least) > _ROOM:
        share -= 1
    return [max(own, share) for own in least]


def _row(hands: Sequence[HandScene], groups: Sequence[Layout], bottom: int | None) -> Layout | None:
    """Hands and their feet, along `bottom` or else the rail. None if they are too wide."""
    least = [bounds(group).width + _GAP for group in groups]
    if sum(least) > _ROOM:
        return None
    lights: Layout = []
    row: Layout = []
    left = _EDGE
    for hand, group, width in zip(hands, groups, _widths(least), strict=True):
        x = left + width // 2
        floor = bottom or round(rail_at(x)) - 4
        placed = standing(group, x, floor - _FOOT - 2)
        foot = centred(_foot(hand, width - 2), x, floor - _FOOT // 2)
        if hand.lit:
            lights.append(art.light_under(bounds(placed or foot)))
        row += placed + foot
        left += width
    return lights + row


def _along_the_rail(hands: Sequence[HandScene], size: CardSize, rows: int) -> Layout | None:
    groups = []
    for hand in hands:
        per_row = max(2, ceil(len(hand.cards) / rows))
        groups.append(_with_total(hand, cards.fan(hand.cards, size, per_row), size))
    return _row(hands, groups, bottom=None)


def _in_two_rows(hands: Sequence[HandScene], top: int) -> Layout:
    """Always fits: the longest hands give up cards until it does."""
    half = ceil(len(hands) / 2)
    layout: Layout = []
    for own, bottom in ((hands[:half], (top + HEIGHT) // 2 - 2), (hands[half:], HEIGHT - 4)):
        for room in range(_ROOM, 0, -TINY.step // 2):
            fans = (cards.fan_within(hand.cards, room, TINY) for hand in own)
            groups = [_with_total(hand, fan, TINY) for hand, fan in zip(own, fans, strict=True)]
            if row := _row(own, groups, bottom):
                layout += row
                break
    return layout


def arranged(hands: Sequence[HandScene], above: Layout) -> Layout | None:
    """In one row that keeps clear of what is above it, or None if there is no such row."""
    taken = [moved([piece], 0, _GAP)[0].box for piece in above]
    for size, rows in _ARRANGEMENTS:
        row = _along_the_rail(hands, size, rows)
        if row is not None and not any(piece.box.overlaps(box) for piece in row for box in taken):
            return row
    return None


def crowded(hands: Sequence[HandScene], above: Layout) -> Layout:
    return _in_two_rows(hands, top=bounds(above).bottom + _GAP)
