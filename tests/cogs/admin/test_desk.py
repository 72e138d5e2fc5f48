"""The lobby, and the limits on bonuses and gifts."""

from unittest.mock import ANY

import pytest

from casino import refusals as no
from tests.cogs.tournaments.test_events import host
from views import routes

DAY = 86_400


async def test_the_lobby_is_one_lasting_message(club, ada, admin):
    for _ in range(2):
        await admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if shown.offers(routes.Lobby))
    await club.open_table("madness")
    await host(club)
    await club.restart(down_for=60)
    before, answers = lobby.text, {label: await ada.press(lobby, label) for label in lobby.labels}
    assert lobby.text == before
    assert ada.balance == 1200
    assert answers["Blackjack PRO"].offers(routes.Deal)[0].key == "blackjack"
    assert answers["Puzzle"].offers(routes.PuzzleMove)
    assert "Madness" in answers["Open tables"]
    assert "Cup" in answers["Coming events"]


async def test_no_bonus_is_paid_above_the_ceiling(club, ada):
    await club.set_up("Limits", bonus_ceiling="1,100")
    await ada.run("daily")
    await club.wait(DAY)
    assert (await ada.run("daily")).refusal == no.AboveCeiling(1100_00)
    await club.win(ada, -100)
    answer = await ada.run("daily")
    assert answer.refusal is None
    assert ada.balance == 1320


@pytest.mark.parametrize("age", ["account_age", "member_age"])
async def test_bonuses_and_gifts_can_need_an_age(club, ada, bob, age):
    await club.set_up("Limits", **{age: "3"})
    await ada.run("balance")
    await club.wait(2 * DAY)
    answer = await ada.run("daily")
    assert answer.refusal == no.TooNew(days=3, until=ANY, of_account=age == "account_age")
    answer = await ada.run("give", member=bob, amount="5")
    assert answer.refusal == no.TooNew(days=3, until=ANY, of_account=age == "account_age")
    await club.wait(DAY + 1)
    answer = await ada.run("give", member=bob, amount="5")
    assert answer.refusal is None
    assert bob.balance == 1005


async def test_the_lobby_follows_the_house_rules(club, admin):
    await admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if not shown.private)
    assert routes.Lobby("puzzle") in lobby.offers(routes.Lobby)
    await club.set_up("Extras", puzzle="no")
    assert routes.Lobby("puzzle") not in lobby.offers(routes.Lobby)
    await club.settings(language="de")
    assert "Tagesbonus" in lobby.labels
