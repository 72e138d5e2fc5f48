"""The words and figures of the report, a member's file, the lobby and the log."""

from tests.cogs.play.test_round_flow import BLACKJACK
from tests.cogs.tournaments.test_events import DAY, enter, host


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


async def test_taking_chips_asks_with_the_figures_and_is_logged(club, ada, admin):
    assert "empty" in await admin.run("casino log")
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="50")
    asked = await admin.run("casino chips", member=ada, action="set", amount="0", reason="r")
    assert "also have 50 in play" in asked
    asked = await admin.run(
        "casino chips", member=ada, action="remove", amount="200", reason="oops"
    )
    assert "This takes 200 from ada, who has 950 now" in asked
    await admin.press(asked, "Do it")
    assert "boss took ada from 950 to 750. Reason: oops" in await admin.run("casino log")


async def test_a_void_names_the_admin_the_round_and_its_player(club, ada, admin):
    await BLACKJACK.deal(ada)
    told = await club.confirm(admin, "casino void", round=1, reason="stuck")
    assert "boss voided round 1 of Blackjack PRO (ada)" in told
