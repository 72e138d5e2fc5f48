"""The podium: a step for each place, with its cup and its prize."""

from games.chips import Chips
from views.pictures import art, chips
from views.pictures.badges import Badge, badge
from views.pictures.layout import MIDDLE, Box, Layout, centred, one_above_another, standing
from views.pictures.lettering import label
from views.pictures.scene import PodiumScene

FLOOR = 432
STEP_WIDTH, STEP_TOP = 236, 22  # the top is the surface on which a cup stands
STEP_HEIGHTS = {1: 214, 2: 172, 3: 140}
_CUPS = {1: Box(0, 0, 165, 198), 2: Box(0, 0, 125, 150), 3: Box(0, 0, 110, 132)}
_ENGRAVED = "#2b1c08"
# Where the best stands, then the next: each in half steps from the middle.
_ORDER = {0: (), 1: (0,), 2: (-1, 1), 3: (0, -2, 2)}


def _place(place: int, prize: Chips, x: int, sharing: int) -> Layout:
    metal = min(place, 3)
    height = STEP_HEIGHTS[metal]
    step = Box(x - STEP_WIDTH // 2, FLOOR - height, STEP_WIDTH, height)
    surface = step.top + STEP_TOP - 4
    number = label(str(place), height // 3, _ENGRAVED)
    sum_won = chips.figure(prize, STEP_WIDTH - 24, height=34, ink=_ENGRAVED)
    front = one_above_another([number], sum_won, gap=height // 11)
    stacks = chips.stacks(prize, 56, tallest=110, most=2)
    pieces = [
        art.prop(f"step-{metal}", step),
        *centred(front, x, step.centre[1] + STEP_TOP // 2 - 2),
        *standing([art.prop(f"cup-{metal}", _CUPS[metal])], x, surface - 3),
    ]
    for stack, side in zip(stacks, (1, -1), strict=False):
        pieces += standing([stack], x + side * 76, surface + 2)
    if sharing > 1:
        pieces += centred(
            badge(f"×{sharing}", 36, Badge.LIT), x + 56, surface - _CUPS[metal].height + 24
        )
    return pieces


def layout(scene: PodiumScene) -> Layout:
    pieces = [art.backdrop("stage")]
    for number, offset in enumerate(_ORDER[len(scene.places)], 1):
        place, prize = scene.places[number - 1]
        sharing = scene.sharing_the_last if number == len(scene.places) else 1
        pieces += _place(place, prize, MIDDLE + offset * (STEP_WIDTH // 2 + 2), sharing)
    return pieces
