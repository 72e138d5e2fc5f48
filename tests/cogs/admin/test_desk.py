"""The report, a member's file, grants, the lobby, and the limits on bonuses and gifts."""

import pytest

from tests.cogs.tournaments.test_events import enter, host

DAY = 86_400


async def test_a_report_adds_up_and_shows_who_feeds_whom(club, ada, bob, cy, admin):
    for player in (ada, bob, cy):
        await player.run("daily")
    await club.wait(DAY)
    for giver, taker, amount in ((bob, ada, "300"), (cy, ada, "200"), (ada, cy, "150")):
        await giver.run("give", member=taker, amount=amount)
    await club.win(ada, -1000)
    shown = await admin.run("casino report")
    assert "holds 2,600 chips. That is +2,600 since" in shown
    assert "Came in\nNew members +3,000\nDaily bonuses +600\nWent out\nThe games −1,000" in shown
    assert "Blackjack PRO · 1 round: −1,000, against −6.61 expected" in shown
    assert "Players: 1 today" in shown
    assert "bob → ada · 300\ncy → ada · 50" in shown
    assert shown.file[1].startswith(b"\x89PNG")
    await club.wait(31 * DAY)
    assert "holds 2,600 chips. That is 0 since" in await admin.run("casino report")


async def test_a_members_file_goes_down_to_any_round(club, ada, bob, cy, admin):
    await club.win(ada, 50)
    await enter(await host(club), ada, bob)
    await club.confirm(admin, "casino grant", tournament="Cup", amount="40", reason="Sorry")
    await admin.run("casino chips", member=ada, action="add", amount="5", reason="Why not")
    assert (ada.balance, bob.balance) == (1095, 1040)
    file = await admin.run("casino member", member=ada)
    for words in ("1,095 chips", "Blackjack PRO · 1 round · +50", "Cup", "took ada from 1,090"):
        assert words in file
    assert "gave 40 each to 2 entrants of Cup" in file
    await cy.run("balance")
    assert "gave 40" not in await admin.run("casino member", member=cy)
    assert "+40 Added by an admin" in await admin.press(file, "History")
    assert "20 beats 18" in await admin.fill(file, "See a round")
    assert "gave 40 each to 2 entrants of Cup" in await admin.run("casino log")


async def test_the_lobby_is_one_lasting_message(club, ada, admin):
    for _ in range(2):
        await admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if "The casino" in shown)
    await club.open_table("madness")
    await host(club)
    await club.restart(down_for=60)
    before, answers = lobby.text, {label: await ada.press(lobby, label) for label in lobby.labels}
    assert lobby.text == before
    assert ada.balance == 1200
    for label, words in {
        "Blackjack PRO": "Your hand",
        "Puzzle": "1 of 5",
        "Open tables": "Madness",
        "Coming events": "Cup",
    }.items():
        assert words in answers[label]


async def test_no_bonus_is_paid_above_the_ceiling(club, ada):
    await club.set_up("Limits", bonus_ceiling="1,100")
    await ada.run("daily")
    await club.wait(DAY)
    assert "for those with up to 1,100" in await ada.run("daily")
    await club.win(ada, -100)
    assert "Here is your daily bonus" in await ada.run("daily")


@pytest.mark.parametrize("age", ["account_age", "member_age"])
async def test_bonuses_and_gifts_can_need_an_age(club, ada, bob, age):
    await club.set_up("Limits", **{age: "3"})
    await ada.run("balance")
    await club.wait(2 * DAY)
    assert "3 days old" in await ada.run("daily")
    assert "3 days old" in await ada.run("give", member=bob, amount="5")
    await club.wait(DAY + 1)
    assert "gave" in await ada.run("give", member=bob, amount="5")


async def test_the_lobby_follows_the_house_rules(club, admin):
    await admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if not shown.private)
    await club.set_up("Extras", puzzle="no")
    assert "Puzzle" not in lobby.labels
    await club.settings(language="de")
    assert "Tagesbonus" in lobby.labels
