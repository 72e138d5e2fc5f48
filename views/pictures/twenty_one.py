"""The table of both blackjack games."""

from dataclasses import replace

from views.pictures import art, badges, cards, chips, lights, seats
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
    rail_at,
    side_by_side,
)
from views.pictures.lettering import SMALLEST
from views.pictures.scene import HandScene, TwentyOneScene

_OWN_FELT = ("blackjack", "madness")
BAND = Box(40, 112, 720, 124)  # the game's name, when there is one hand
CORNER = Box(16, 16, 164, 86)  # and when there are more
TRAY = Box(MIDDLE - 170, 0, 340, 112)  # the dealer's chips, in sight until the deal
_HAND_Y = 322
_RING = Box(0, 0, 132, 88)
_SIDE_RING = Box(44, 36, 96, 64)
_SHIELD = Box(22, 26, 40, 50)
_SIDE_ROOM, _LEFT_OF_THE_DEALER = 160, 124
_GAP = 16


def _dealer(hand: HandScene, size: CardSize) -> Layout:
    if not hand.cards:
        return [art.prop("tray", TRAY)]
    fan = hanging(cards.fan_within(hand.cards, 400, size), MIDDLE, 12)
    box = bounds(fan)
    total = badges.total(hand, max(32, size.rank - 4))
    return fan + centred(total, box.right + _GAP + bounds(total).width // 2, box.centre[1])


def _side_stake(scene: TwentyOneScene) -> Layout:
    if not scene.side_stake:
        return []
    result = badges.result(scene.side_net, SMALLEST, _SIDE_ROOM)
    ring = chips.in_ring(scene.side_stake, _SIDE_RING, _SIDE_ROOM, caption=result)
    return ring + ([art.prop("shield", _SHIELD)] if scene.insured else [])


def _beside_the_bet(side_stake: Layout, hand: Layout) -> Layout:
    """Where it is plainly the player's. It stays in its corner if the hand leaves no room."""
    beside = moved(side_stake, 14 - bounds(side_stake).left, 176)
    box = bounds(beside)
    is_clear = not any(piece.box.overlaps(box.moved(_GAP // 2, 0)) for piece in hand)
    return beside if is_clear else side_stake


def _only_hand(hand: HandScene) -> Layout:
    """The stake on the left, the cards in the middle, the total and the result on the right."""
    room = 250 if len(hand.cards) <= 4 else 180
    stake = chips.in_ring(hand.stake, _RING, room - 50) if hand.stake else []
    total = badges.total(hand, 42)
    score = one_above_another(total, badges.result(hand.net, 42, room), gap=8)
    left, right = bounds(stake).width + 2 * _GAP, bounds(score).width + 2 * _GAP
    fan = cards.fan_within(hand.cards, WIDTH - left - right - 2 * _GAP, LARGE)
    half = bounds(fan).width // 2
    x = min(max(MIDDLE, left + _GAP + half), WIDTH - right - _GAP - half)
    fan = centred(fan, x, _HAND_Y)
    stake_x, score_x = x - half - left // 2 - 6, x + half + right // 2
    return [
        *([lights.glow(bounds(fan))] if hand.lit else []),
        *moved(stake, stake_x - _RING.width // 2, round(rail_at(stake_x)) - 162),
        *(lights.dimmed(fan) if hand.bust else fan),
        *centred(score, score_x, _HAND_Y - 8),
    ]


def _side_stake_in_a_line(scene: TwentyOneScene) -> Layout:
    """Low enough to leave the hands their room."""
    if not scene.side_stake:
        return []
    sign = (
        [art.prop("shield", _SHIELD)] if scene.insured else chips.stacks(scene.side_stake, 48, 50)
    )
    result = badges.result(scene.side_net, SMALLEST, _LEFT_OF_THE_DEALER)
    line = side_by_side(sign, result or chips.figure(scene.side_stake, _LEFT_OF_THE_DEALER), gap=6)
    return hanging(line, _GAP + bounds(line).width // 2, 10)


def _several_hands(scene: TwentyOneScene) -> Layout:
    count = sum(map(len, scene.seats))
    for size in (LARGE if count == 2 else MEDIUM, SMALL):
        above = _side_stake_in_a_line(scene) + _dealer(scene.dealer, size)
        if row := seats.in_one_row(scene.seats, above):
            return above + row
    return above + seats.in_two_rows(scene.seats)


def layout(scene: TwentyOneScene) -> Layout:
    hands = [hand for seat in scene.seats for hand in seat]
    is_crowded = len(hands) > seats.MOST_IN_A_ROW  # so that its cards could not be read
    to_act = [seat for seat in scene.seats if any(hand.lit for hand in seat)]
    if is_crowded and to_act:
        return layout(replace(scene, seats=(to_act[0],)))
    side_stake = _side_stake(scene)
    name = art.prop(f"band-{scene.game}", BAND)
    if not any(hand.cards for hand in hands):
        rings = seats.before_the_deal([hand.stake for hand in hands] or [0])
        pieces = side_stake + _dealer(scene.dealer, LARGE) + rings
    elif len(hands) == 1:
        hand = _only_hand(hands[0])
        pieces = _beside_the_bet(side_stake, hand) + _dealer(scene.dealer, LARGE) + hand
    elif is_crowded:
        pieces = _dealer(scene.dealer, LARGE) + seats.in_figures(scene.seats)
    else:
        name = art.prop(f"corner-{scene.game}", CORNER)
        pieces = _several_hands(scene)
    if scene.game not in _OWN_FELT:
        return [art.backdrop("felt-plain"), *pieces]
    in_the_way = name.box == CORNER and any(piece.box.overlaps(CORNER) for piece in pieces)
    return [art.backdrop(f"felt-{scene.game}"), *([] if in_the_way else [name]), *pieces]
