"""Several hands along the rail, in the roomiest arrangement that holds them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from math import ceil

from games.chips import CHIP, Chips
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
    one_above_another,
    rail_at,
    side_by_side,
    standing,
)
from views.pictures.lettering import SMALLEST
from views.pictures.scene import HandScene

Seats = Sequence[Sequence[HandScene]]

_ALONG_THE_RAIL = Box(8, 0, WIDTH - 16, HEIGHT)
_FAR_ROW = Box(8, 154, WIDTH - 16, 144)
_NEAR_ROW = _FAR_ROW.moved(0, 149)
MOST_IN_A_ROW = 10
_MOST_FANNED = 5
_UNFAMILIAR = 1_000 * CHIP  # from here, nobody knows a chip by its colour
_GAP = 6
_FOOT = 44  # under a hand, for its stake or its result
_NARROWEST = 76  # of places, which leaves room for a result of three digits
_ROOMY = 190  # from this width, a place shows both its chips and a figure
_WIDEST = 290


def _with_total(hand: HandScene, dealt: Layout, height: int, overlap: int) -> Layout:
    """The total lies on the foot of the cards, clear of their indexes."""
    box = bounds(dealt)
    total = badges.total(hand, height, room=max(box.width, _NARROWEST))
    return (lights.dimmed(dealt) if hand.bust else dealt) + hanging(
        total, box.centre[0], box.bottom - overlap
    )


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
    return _with_total(hand, cards.last_of(hand.cards, most), SMALLEST, overlap=24)


def _foot(hand: HandScene, room: int, *, roomy: bool) -> Layout:
    stack = chips.stacks(hand.stake, 54 if roomy else 48, tallest=_FOOT)
    result = badges.result(hand.net, SMALLEST, room)
    if roomy:
        beside = room - bounds(stack).width - 2 * _GAP
        if bounds(result).width > beside:
            return result
        return side_by_side(stack, result or chips.figure(hand.stake, beside), gap=_GAP)
    if result or hand.stake < _UNFAMILIAR:
        return result or stack
    if figure := chips.figure(hand.stake, room - 38):
        return side_by_side(chips.stacks(hand.stake, 32, tallest=_FOOT), figure, gap=2)
    return chips.figure(hand.stake, room - _GAP) or stack


def _places(least: Sequence[int], span: Box) -> list[Box]:
    """Of equal width, so that nobody moves, unless a hand needs more than its share."""
    share = min(span.width // len(least), _WIDEST)
    while sum(max(own, share) for own in least) > span.width:
        share -= 1
    widths = [max(own, share) for own in least]
    left = span.centre[0] - sum(widths) // 2
    return [span._replace(left=left + sum(widths[:n]), width=own) for n, own in enumerate(widths)]


def _in_place(hand: HandScene, dealt: Layout, place: Box, *, roomy: bool) -> Layout:
    x, floor = place.centre[0], place.bottom
    foot = _foot(hand, place.width - 3, roomy=roomy)
    return standing(dealt, x, floor - _FOOT - 1) + centred(foot, x, floor - _FOOT // 2)


def _seat(
    hands: Sequence[HandScene], dealt: Sequence[Layout], places: Sequence[Box], *, roomy: bool
) -> tuple[Layout, Layout]:
    """Its light, which goes under its neighbours too, and its pieces."""
    shared_foot: Layout = []
    if len(hands) == 2 and hands[0].net is None and hands[1].net is not None:
        left, right = places
        result = badges.result(hands[1].net, SMALLEST, left.width + right.width - _GAP)
        shared_foot = centred(result, right.left, max(left.bottom, right.bottom) - _FOOT // 2)
        hands = [replace(hand, stake=0, net=None) for hand in hands]
    placed = list(map(partial(_in_place, roomy=roomy), hands, dealt, places))
    glows = [
        lights.glow(bounds(own[: len(hand.cards)]))
        for hand, own in zip(hands, placed, strict=True)
        if hand.lit and hand.cards
    ]
    return glows, [*chain(*placed), *shared_foot]


def _together(places: Sequence[Box], least: Sequence[int]) -> list[Box]:
    """The halves of a split, side by side and level, which leaves a gap between them and others."""
    (left, right), height = places, min(place.height for place in places)
    first, second = (
        max(own, place.width - 4 * _GAP) for place, own in zip(places, least, strict=True)
    )
    return [
        Box(left.right - first, left.top, first, height),
        Box(right.left, left.top, second, height),
    ]


def _row(seats: Seats, deal: Callable[[HandScene], Layout], span: Box) -> Layout | None:
    """None if the hands are too wide for the span."""
    dealt = [deal(hand) for seat in seats for hand in seat]
    least = [max(bounds(own).width + _GAP, _NARROWEST) for own in dealt]
    if sum(least) > span.width:
        return None
    spare = min((span.width - sum(least)) // len(least), 2 * _GAP)
    places = _places([own + spare for own in least], span)
    if span == _ALONG_THE_RAIL:
        places = [one._replace(height=round(rail_at(one.centre[0])) - _GAP) for one in places]
    roomy = min(place.width for place in places) >= _ROOMY
    under: Layout = []
    row: Layout = []
    each_hand = zip(dealt, places, least, strict=True)
    for seat in seats:
        own_cards, own_places, own_least = zip(*islice(each_hand, len(seat)), strict=True)
        is_a_pair = len(seat) == 2 and len(seats) > 1
        where = _together(own_places, own_least) if is_a_pair else own_places
        glows, pieces = _seat(seat, own_cards, where, roomy=roomy)
        under += [lights.outline(bounds(pieces)), *glows] if is_a_pair else glows
        row += pieces
    return under + row


# The roomiest first.
_FANS = (partial(_fanned, size=LARGE), partial(_fanned, size=MEDIUM))
_CASCADES = (
    partial(_cascaded, size=SMALL, longest=4, rows=2),
    partial(_cascaded, size=SMALL, longest=3, rows=2),
    partial(_cascaded, size=TINY, longest=4, rows=2),
    partial(_cascaded, size=TINY, longest=4, rows=3),
)


def in_one_row(seats: Seats, above: Layout) -> Layout | None:
    """None if no row keeps clear of what is above it."""
    count = sum(map(len, seats))
    if count > MOST_IN_A_ROW:
        return None
    taken = [piece.box.moved(0, _GAP) for piece in above]
    for deal in _FANS + _CASCADES if count <= _MOST_FANNED else _CASCADES:
        row = _row(seats, deal, _ALONG_THE_RAIL)
        if row is not None and not any(piece.box.overlaps(box) for piece in row for box in taken):
            return row
    return None


def _in_a_level_row(seats: Seats, span: Box) -> Layout:
    """The longest hands are closed up until the row fits."""
    longest = max(len(hand.cards) for seat in seats for hand in seat)
    rows = (
        _row(seats, partial(_closed_up, most=most), span) for most in range(longest or 1, 0, -1)
    )
    return next(row for row in rows if row is not None)


def in_two_rows(seats: Seats) -> Layout:
    counts = [len(seat) for seat in seats]
    half = min(range(len(seats)), key=lambda n: abs(sum(counts[:n]) - sum(counts[n:])))
    rows = ((seats[:half], _FAR_ROW), (seats[half:], _NEAR_ROW))
    return [piece for own, span in rows if own for piece in _in_a_level_row(own, span)]


def in_figures(seats: Seats) -> Layout:
    """Each seat's totals, and under them its result or its chips."""
    pieces: Layout = []
    for seat, place in zip(seats, _places([0] * len(seats), _ALONG_THE_RAIL), strict=True):
        nets = [hand.net for hand in seat if hand.net is not None]
        whole = HandScene(stake=sum(hand.stake for hand in seat), net=sum(nets) if nets else None)
        totals = (badges.total(hand, 36, room=place.width - _GAP) for hand in seat)
        column = one_above_another(*totals, _foot(whole, place.width - 3, roomy=False), gap=_GAP)
        pieces += standing(column, place.centre[0], round(rail_at(place.centre[0])) - 2 * _GAP)
    return pieces


def before_the_deal(stakes: Sequence[Chips]) -> Layout:
    """A betting ring for each seat, with its chips."""
    pieces: Layout = []
    for stake, place in zip(stakes, _places([0] * len(stakes), _ALONG_THE_RAIL), strict=True):
        x, width = place.centre[0], 132 if place.width >= 150 else 104
        ring = Box(x - width // 2, round(rail_at(x)) - 62 - width * 2 // 3, width, width * 2 // 3)
        pieces += chips.in_ring(stake, ring, room=place.width - 2 * _GAP)
    return pieces
