"""Every screen of `plays` fits a phone, as Chromium lays it out."""

import json
from statistics import mean

import pytest

from tests.browser.gallery import Exhibit
from tests.browser.plays import PLAYS
from tests.browser.screens import measured, played
from views.phone import TALLEST


@pytest.mark.parametrize(
    ("language", "full"), [("en", False), ("en", True), ("de", True), ("ru", True)]
)
async def test_every_screen_fits(language, full):
    exhibits = [screen for play in PLAYS for screen in await played(play, language, full=full)]
    screens = await measured(exhibits, language)

    # A strategy chart is taller than it is wide, and nothing is trimmed by its estimate.
    charts = [screens.pop(name) for name in [*screens] if name.startswith("guide-chart")]
    assert max(chart.height for chart in charts) <= TALLEST
    assert not {name: screen for name, screen in screens.items() if screen.faults}
    if language == "en":
        assert not {name: screen.wrapped for name, screen in screens.items() if screen.wrapped}
    assert {screen.picture for screen in screens.values()} == {0, 274}
    needless = mean(screen.estimate - screen.height for screen in screens.values())
    assert needless < 15, "the estimate is so tall that screens are trimmed for nothing"


def message(name, lines, labels):
    buttons = [{"type": 2, "style": 2, "label": label, "custom_id": label} for label in labels]
    body = {
        "content": "",
        "embeds": [{"description": "\n".join(["A line"] * lines)}],
        "components": [{"type": 1, "components": buttons}],
    }
    return Exhibit(name, json.dumps(body), files=[], taken_at=0)


async def test_a_line_or_a_button_too_many_is_noticed():
    row = ["Change bet", "Verify", "Review"]
    exhibits = [
        message("fits", 23, row),
        message("tall", 24, row),
        message("wide", 1, [*row, "More"]),
    ]
    screens = await measured(exhibits, "en")

    assert (screens["fits"].faults, screens["fits"].wrapped) == ([], [])
    assert screens["tall"].faults == ["too tall"]
    assert screens["wide"].wrapped == [[*row, "More"]]
