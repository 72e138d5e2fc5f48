"""Fitting a screen on a phone. The browser's tests hold the estimate to real heights."""

import discord
import pytest

from views import phone
from views.phone import Trim
from views.pictures.scene import PodiumScene
from views.screen import Screen


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        (15, {"quote", "earned", "picture"}),
        (16, {"earned", "picture"}),
        (17, {"picture"}),
        (18, {"quote", "earned"}),
        (24, {"earned"}),
        (30, set()),
    ],
)
def test_ornaments_go_in_order_and_come_back_in_the_pictures_place(lines, kept):
    def draw(trim):
        text = ["cards"] * lines
        text += ["earned"] * (trim < Trim.EARNED_LINES) + ["quote"] * (trim < Trim.DEALERS_LINE)
        scene = PodiumScene(()) if trim < Trim.PICTURE else None
        return Screen(discord.Embed(description="\n".join(text)), scene=scene)

    screen = phone.fitted(draw)
    shown = {*screen.embed.description.split(), *(["picture"] if screen.scene else ())}
    assert shown == {"cards", *kept}


def test_a_bet_is_not_parted_from_its_amount():
    assert phone.ending_in("You", "bet 50") == "You · bet 50"
    assert phone.ending_in("card " * 8, "bet 50").endswith("· bet\N{NO-BREAK SPACE}50")
