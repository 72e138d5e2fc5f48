"""The baccarat table: the lightning, the two hands, and the five spots."""

from typing import NamedTuple

from games.baccarat import BANKER, BANKER_PAIR, PLAYER, PLAYER_PAIR, TIE
from views.pictures import amounts, art, badges, cards, chips, lights
from views.pictures.badges import Badge
from views.pictures.cards import LARGE, TINY
from views.pictures.layout import (
    MIDDLE,
    Box,
    Layout,
    bounds,
    centred,
    one_above_another,
    rail_at,
    side_by_side,
)
from views.pictures.lettering import SMALLEST, label
from views.pictures.scene import BaccaratScene, Face, HandScene, Highlight, SpotScene

_BLUE, _RED, _GREEN, _GOLD, _ON_GOLD = "#8fc0ff", "#ff919b", "#6be6a8", "#ffd65a", "#2a1a00"
TITLE = Box(50, 12, 700, 80)
EMBLEM = Box(MIDDLE - 76, 106, 152, 152)
_HANDS_Y = 182
_SPOT_WIDTH = 146


class Spot(NamedTuple):
    initials: str  # as on the roads
    colour: str
    place: int  # counted from the middle

    @property
    def box(self) -> Box:
        return Box(MIDDLE + self.place * _SPOT_WIDTH - _SPOT_WIDTH // 2, 264, _SPOT_WIDTH, 156)


SPOTS = {
    PLAYER_PAIR: Spot("PP", _BLUE, -2),
    PLAYER: Spot("P", _BLUE, -1),
    TIE: Spot("T", _GREEN, 0),
    BANKER: Spot("B", _RED, 1),
    BANKER_PAIR: Spot("BP", _RED, 2),
}


def spot_edges(x: int) -> tuple[float, float]:
    """The top and the bottom of the spots, which curve with the rail."""
    return 296 - 34 * ((x - MIDDLE) / MIDDLE) ** 2, rail_at(x) - 14 + 6 * abs(x - MIDDLE) / MIDDLE


def _lightning(scene: BaccaratScene) -> Layout:
    if not scene.lightning:
        return [art.prop("title-baccarat", TITLE)]
    struck = (
        side_by_side(
            cards.fan([Face(card, Highlight.STRUCK)], TINY), [label(f"×{times}", 38, _GOLD)], gap=6
        )
        for card, times in scene.lightning
    )
    return centred(side_by_side(*struck, gap=26), MIDDLE, 51)


def _hand(hand: HandScene, spot: Spot, kind: Badge, total_y: int) -> Layout:
    fan = centred(cards.fan_within(hand.cards, 216, LARGE), MIDDLE + spot.place * 222, _HANDS_Y)
    total = badges.badge(hand.total, 48, Badge.LIT if hand.lit else kind)
    return [
        *([lights.glow(bounds(fan))] if hand.lit else []),
        *centred([label(spot.initials, 44, spot.colour)], MIDDLE + spot.place * 364, _HANDS_Y),
        *fan,
        *centred(total, MIDDLE + spot.place * 52, total_y),
    ]


def _spot(scene: SpotScene) -> Layout:
    spot = SPOTS[scene.name]
    initials = label(
        spot.initials, 30 if scene.stake else 38, _ON_GOLD if scene.won else spot.colour
    )
    heading = side_by_side([initials], chips.stacks(scene.stake, 54, tallest=46), gap=8)
    ink = _ON_GOLD if scene.won else chips.CREAM
    marks = one_above_another(heading, chips.figure(scene.stake, _SPOT_WIDTH - 26, ink=ink), gap=4)
    x = spot.box.centre[0]
    top, bottom = spot_edges(x)
    outline = art.prop(f"spot-{scene.name}-won" if scene.won else f"spot-{scene.name}", spot.box)
    return [outline, *centred(marks, x, round((top + bottom) / 2) - 1)]


def layout(scene: BaccaratScene) -> Layout:
    pieces = [art.backdrop("felt-baccarat")]
    if not scene.player.total:
        pieces.append(art.prop("emblem-baccarat", EMBLEM))
    for spot in scene.spots:
        pieces += _spot(spot)
    total_y = _HANDS_Y if scene.net is None else _HANDS_Y - 40
    pieces += _hand(scene.player, SPOTS[PLAYER], Badge.PLAYER, total_y)
    pieces += _hand(scene.banker, SPOTS[BANKER], Badge.BANKER, total_y)
    # A result too long to lie between the hands lies on their feet, below the indexes.
    fits_between = amounts.written(scene.net or 0, SMALLEST, room=190)
    result = badges.result(scene.net, 42, room=228 if fits_between else 400)
    result = centred(result, MIDDLE, _HANDS_Y + 50)
    return pieces + _lightning(scene) + result
