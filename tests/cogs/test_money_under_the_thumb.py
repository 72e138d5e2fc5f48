"""A tap stakes what the screen says, and a second tap stakes nothing else."""

from unittest.mock import ANY

import pytest

from casino import refusals as no
from tests.cogs.play.test_tables import bet
from views import routes


def places(shown):
    return {(y, x): b for y, row in enumerate(shown.rows) for x, b in enumerate(row)}


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(
    ("game", "cards", "move"),
    [
        ("blackjack", "5S AH 6D", "Insure"),
        ("blackjack", "8S 9H 8D 3C 3D", "Split"),
        ("madness", "5S AH 6D", "Insure"),
        ("madness", "5S AH KD", "Insure"),
    ],
)
async def test_no_other_paid_move_comes_under_the_thumb(club, ada, game, cards, move, shared):
    club.stack(cards)
    table = await (club.open_table(game) if shared else ada.run(game, bet="50"))
    if shared:
        await bet(ada, table, main="50")
        await club.wait(20)
    ((place, button),) = (
        one for one in places(table).items() if one[1]["custom_id"].endswith(move.lower())
    )
    await ada.press(table, button["label"])
    assert places(table).get(place, {}).get("style") != 3  # the green of all that spends


async def test_clear_leaves_the_slip_empty(club, ada):
    await ada.run("baccarat", banker="50")
    for taps in (["Clear"], ["Tie", "Clear"]):
        slip = await ada.run("baccarat")
        for label in taps:
            await ada.press(slip, label)
        assert not slip.offers(routes.Deal)
    assert (await ada.press(slip, routes.SoloMore)).offers(routes.Rules)


@pytest.mark.parametrize(("amount", "left"), [("all", 0), ("300", 800)])
async def test_what_an_admin_confirms_is_what_is_done(club, ada, admin, amount, left):
    asked = await admin.run("casino chips", member=ada, action="remove", amount=amount, reason="x")
    await club.win(ada, 100)
    await admin.agree(asked)
    assert (ada.balance, (await ada.run("history")).entries[0]) == (left, left - 1100)


async def test_chips_that_are_gone_cannot_be_removed(club, ada, admin):
    asked = await admin.run("casino chips", member=ada, action="remove", amount="900", reason="x")
    await club.win(ada, -500)
    assert (await admin.agree(asked)).refusal == no.Lapsed(minutes=ANY)
    assert ada.balance == 500
