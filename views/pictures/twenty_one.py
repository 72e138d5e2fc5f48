"""The table of both blackjack games."""

from views.pictures import art, badges, cards, chips, seats
from views.pictures.cards import LARGE, MEDIUM, SMALL, CardSize
from views.pictures.layout import (
    MIDDLE,
    WIDTH,
    Box,
    Layout,
    bounds,
    centred,
    hanging,
    moved,
    one_above_another,
    standing,
)
from views.pictures.scene import HandScene, TwentyOneScene

_OWN_FELT = ("blackjack", "madness")
BAND = Box(0, 82, WIDTH, 154)  # the game's name, when there is one hand
CORNER = Box(16, 16, 164, 86)  # and when there are more
_DEALERS_ROOM = 400
_HAND_Y = 322
_RING = Box(0, 0, 132, 88)
_GAP = 16


def _dealer(hand: HandScene, size: CardSize) -> Layout:
    fan = hanging(cards.fan_within(hand.cards, _DEALERS_ROOM, size), MIDDLE, 12)
    box = bounds(fan)
    total = badges.total(hand.total, max(32, size.rank - 4))
    return fan + centred(total, box.right + _GAP + bounds(total).width // 2, box.centre[1])


def _side_stake(scene: TwentyOneScene) -> Layout:
    stacks = chips.stacks(scene.side_stake, 64, tallest=62, most=2)
    figure = chips.figure(scene.side_stake, CORNER.width)
    return hanging(one_above_another(stacks, figure, gap=8), CORNER.centre[0], 14)


def _stake(hand: HandScene) -> Layout:
    """Chips in the betting ring, and under it their sum."""
    if not hand.stake:
        return []
    ring = art.prop("betting-ring", _RING)
    stacks = chips.stacks(hand.stake, 84, tallest=124)
    if len(chips.change(hand.stake)) > 8:
        stacks = chips.stacks(hand.stake, 60, tallest=116, most=2)
    x, y = _RING.centre
    figure = hanging(chips.figure(hand.stake, 190, height=32), x, _RING.bottom + 6)
    return [ring, *standing(stacks, x, y + 27), *figure]


def _only_hand(hand: HandScene) -> Layout:
    """The stake on the left, the cards in the middle, the total and the result on the right."""
    stake = _stake(hand)
    total = badges.total(hand.total, 42, lit=hand.lit)
    score = one_above_another(total, badges.result(hand.net, 42, room=270), gap=8)
    left, right = bounds(stake).width + 2 * _GAP, bounds(score).width + 2 * _GAP
    fan = cards.fan_within(hand.cards, WIDTH - left - right - 2 * _GAP, LARGE)
    if not fan:
        return moved(stake, MIDDLE - _RING.width // 2, _HAND_Y - 58)
    half = bounds(fan).width // 2
    x = min(max(MIDDLE, left + _GAP + half), WIDTH - right - _GAP - half)
    fan = centred(fan, x, _HAND_Y)
    stake_x, score_x = x - half - left // 2 - 6, x + half + right // 2
    return [
        *([art.light_under(bounds(fan))] if hand.lit else []),
        *moved(stake, stake_x - _RING.width // 2, _HAND_Y - 72),
        *fan,
        *centred(score, score_x, _HAND_Y - 8),
    ]


def _several_hands(hands: list[HandScene], dealer: HandScene, corner: Layout) -> Layout:
    above = corner + _dealer(dealer, LARGE if len(hands) <= 3 else MEDIUM)
    if row := seats.arranged(hands, above):
        return above + row
    above = corner + _dealer(dealer, SMALL)
    return above + (seats.arranged(hands, above) or seats.crowded(hands, above))


def layout(scene: TwentyOneScene) -> Layout:
    named = scene.game in _OWN_FELT
    felt = art.backdrop(f"felt-{scene.game}" if named else "felt-plain")
    hands = [hand for seat in scene.seats for hand in seat]
    corner = _side_stake(scene)
    if len(hands) <= 1:
        name = [art.prop(f"band-{scene.game}", BAND)] if named else []
        own = _only_hand(hands[0]) if hands else []
        return [felt, *name, *corner, *_dealer(scene.dealer, LARGE), *own]
    if named and not corner:
        corner = [art.prop(f"corner-{scene.game}", CORNER)]
    return [felt, *_several_hands(hands, scene.dealer, corner)]
