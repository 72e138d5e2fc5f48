"""The baccarat table: the lightning, the two hands, and the five spots."""

from functools import cache, partial

from PIL import Image, ImageDraw

from games.baccarat import BANKER, BANKER_PAIR, PLAYER, PLAYER_PAIR, TIE
from views.pictures import art, badges, cards, chips
from views.pictures.cards import LARGE, TINY
from views.pictures.layout import (
    MIDDLE,
    Box,
    Layout,
    Piece,
    bounds,
    centred,
    one_above_another,
    rail_at,
    side_by_side,
)
from views.pictures.lettering import label
from views.pictures.scene import BaccaratScene, Face, HandScene, Highlight, SpotScene

_BLUE, _RED, _GREEN, _GOLD = "#7db4ff", "#ff8590", "#62e0a0", "#ffd65a"
# The initials are those on the roads.
_MARKS = {
    PLAYER_PAIR: ("PP", _BLUE),
    PLAYER: ("P", _BLUE),
    TIE: ("T", _GREEN),
    BANKER: ("B", _RED),
    BANKER_PAIR: ("BP", _RED),
}
_TITLE = Box(50, 12, 700, 80)
_SPOT = Box(0, 0, 142, 104)
_SPOT_PITCH = 150
_HANDS_Y = 186
_SMOOTHING = 3


def _lightning(scene: BaccaratScene) -> Layout:
    if not scene.lightning:
        return [art.prop("title-baccarat", _TITLE)]
    struck = (
        side_by_side(
            [cards.card(Face(card, Highlight.STRUCK), TINY)], [label(f"×{times}", 38, _GOLD)], gap=6
        )
        for card, times in scene.lightning
    )
    return centred(side_by_side(*struck, gap=26), MIDDLE, 52)


def _hand(hand: HandScene, spot: str, side: int, total_y: int) -> Layout:
    """`side` is -1 for the left of the table, and 1 for the right."""
    initial, colour = _MARKS[spot]
    fan = centred(cards.fan_within(hand.cards, 210, LARGE), MIDDLE + side * 226, _HANDS_Y)
    colours = badges.LIT if hand.lit else badges.TOTAL._replace(rim=colour)
    return [
        *([art.light_under(bounds(fan))] if hand.lit else []),
        *centred([label(initial, 44, colour)], MIDDLE + side * 362, _HANDS_Y),
        *fan,
        *centred(badges.badge(hand.total, 48, colours), MIDDLE + side * 58, total_y),
    ]


@cache
def _outline(colour: str, won: bool) -> Image.Image:
    large = Image.new("RGBA", (_SPOT.width * _SMOOTHING, _SPOT.height * _SMOOTHING))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, large.width - 1, large.height - 1),
        radius=18 * _SMOOTHING,
        fill=_GOLD + "50" if won else colour + "1c",
        outline=_GOLD if won else colour,
        width=(6 if won else 2) * _SMOOTHING,
    )
    return large.reduce(_SMOOTHING)


def _spot(spot: SpotScene, x: int) -> Layout:
    initial, colour = _MARKS[spot.name]
    outline = Piece(_SPOT, partial(_outline, colour, spot.won))
    name = label(initial, 30 if spot.stake else 38, "#ffffff" if spot.won else colour)
    heading = side_by_side([name], chips.stacks(spot.stake, 56, tallest=52), gap=8)
    marks = one_above_another(heading, chips.figure(spot.stake, _SPOT.width - 18), gap=5)
    outer_edge = x + (x - MIDDLE) // 6
    y = min(round(rail_at(outer_edge)) - 8, 404) - _SPOT.height // 2
    return centred([outline], x, y) + centred(marks, x, y)


def layout(scene: BaccaratScene) -> Layout:
    total_y = _HANDS_Y if scene.net is None else _HANDS_Y - 38
    pieces = [art.backdrop("felt-baccarat")]
    pieces += _hand(scene.player, PLAYER, -1, total_y) + _hand(scene.banker, BANKER, 1, total_y)
    pieces += _lightning(scene)
    for place, spot in enumerate(scene.spots, start=-2):
        pieces += _spot(spot, MIDDLE + place * _SPOT_PITCH)
    # A long result lies on the feet of the cards, below their indexes.
    return pieces + centred(badges.result(scene.net, 42, room=400), MIDDLE, _HANDS_Y + 52)
