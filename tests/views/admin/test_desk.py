"""The words and figures of the desk, the report, a member's file, the season and the log."""

import re

from casino import refusals as no
from tests.cogs.admin.test_desk import open_desk
from tests.cogs.economy.test_shop import buy
from tests.cogs.play.test_round_flow import BLACKJACK
from tests.cogs.tournaments.test_events import DAY, enter, host
from views import routes


async def stock(admin, kind, **typed):
    return await admin.fill(await admin.run("casino shop"), routes.ItemForm(kind), **typed)


async def test_a_report_adds_up_and_shows_who_feeds_whom(club, ada, bob, cy, admin):
    for player in (ada, bob, cy):
        await player.run("daily")
    await club.wait(DAY)
    for giver, taker, amount in ((bob, ada, "300"), (cy, ada, "200"), (ada, cy, "150")):
        await giver.run("give", member=taker, amount=amount)
    await club.win(ada, -1000)
    shown = await admin.run("casino report")
    assert "2,600 chips\nThe server's total has changed by +2,600 since" in shown
    assert "Players: 1 today" in shown
    assert "ada got 350 from 2 members" in shown
    assert shown.file[1].startswith(b"\x89PNG")
    await admin.press(shown, "In and out")
    assert "Came in +3,600\nNew members +3,000\nDaily bonuses +600\n" in shown
    assert "Went out −1,000\nThe games −1,000" in shown
    assert not shown.files
    await admin.press(await admin.press(shown, "Back"), "Games")
    assert "1 round\nPlayers made −1,000. With the best play they could expect −6.61" in shown
    await club.wait(31 * DAY)
    later = await admin.run("casino report")
    assert "2,600 chips\nThe server's total has changed by 0 since" in later
    assert "ada got" not in later


async def test_many_small_gifts_outrank_a_few_large_and_old_ones(club, ada, bob, cy, admin):
    feeders = [club.join(f"feeder{number}") for number in range(8)]
    for player in (bob, cy, *feeders):
        await player.run("balance")
    await club.wait(DAY)
    await bob.run("give", member=cy, amount="500")
    await club.wait(31 * DAY)
    for _ in range(2):
        for feeder in feeders:
            await feeder.run("give", member=ada, amount="60")
        await cy.run("give", member=bob, amount="400")
        await bob.run("give", member=cy, amount="100")
        await club.wait(DAY)
    shown = await admin.press(await admin.run("casino report"), "Gifts")
    assert "1 · ada got 960 from 8 members\n2 · bob got 600 from 1 member\nA gift" in shown
    await admin.press(shown, "1")
    assert "To start with +1,000\nGifts +960" in shown
    await admin.press(shown, "Gifts")
    assert "They got 960 from 8 members.\nThey gave no gifts." in shown
    await admin.press(shown := await admin.run("casino member", member=cy), "Gifts")
    assert "They gave 600 to 1 member." in shown
    assert "−100 to bob" in shown


async def test_a_members_file_goes_down_to_any_round(club, ada, bob, cy, admin):
    await club.win(ada, 50)
    await enter(await host(club), ada, bob)
    await club.confirm(admin, "casino grant", tournament="Cup", amount="40", reason="Sorry")
    await admin.run("casino chips", member=ada, action="add", amount="5", reason="Why not")
    assert (ada.balance, bob.balance) == (1095, 1040)
    file = await admin.run("casino member", member=ada)
    assert "1,095 chips" in file
    assert "To start with +1,000\nGames +50\nAdmins +45" in file
    await admin.press(file, "Log")
    assert "took ada from 1,090" in file
    assert "gave 40 each to 2 entrants of Cup" in file
    await admin.press(await admin.press(file, "Back"), "History")
    assert "+40 Added by an admin" in file
    await admin.press(await admin.press(file, "Back"), "Activity")
    assert "Blackjack PRO · 1 round · +50" in file
    assert "Cup" in file
    assert "ada [TS] [QD] 20" in await admin.fill(file, "See a round")
    await cy.run("balance")
    assert "gave 40" not in await admin.press(await admin.run("casino member", member=cy), "Log")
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


async def test_a_files_totals_add_up_to_what_the_member_has(club, ada, bob, admin):
    await ada.run("daily")
    await stock(admin, "reward", name="Film", price="30")
    await buy(ada, "Film")
    await enter(await host(club, buy_in="70"), ada)
    await club.win(ada, -20)
    await club.wait(DAY / 2)
    await BLACKJACK.deal(ada)
    file = await admin.run("casino member", member=ada)
    totals = re.findall(r" ([+−][\d,]+)$", file.text, re.MULTILINE)
    assert totals == ["+1,000", "+200", "−20", "−70", "−30"]
    assert "1,080 chips" in file
    assert "1 round in play" in file


async def test_a_file_tells_of_a_break_and_a_ban_that_outlive_an_erasure(club, ada, admin):
    await club.confirm(ada, "break", length="a week")
    ends = f"Their break ends <t:{club.now() + 7 * DAY}:R>"
    await club.confirm(admin, "casino ban", member=ada)
    assert ends in await admin.run("casino member", member=ada)
    await club.confirm(ada, "privacy delete")
    file = await admin.run("casino member", member=ada)
    for words in ("erased", "They are banned", ends):
        assert words in file
    await club.wait(40 * DAY)
    file = await admin.run("casino member", member=ada)
    assert "They are banned" in file
    assert "break" not in file
    assert "ada may play again" in await admin.fill(file, "Lift ban")
    assert "banned" not in await admin.press(file, "Their file")


async def test_the_desk_says_what_is_waiting(club, ada, admin, prize):
    assert "Nothing is waiting" in await open_desk(admin)
    await stock(admin, "reward", name="Film", price="30")
    await buy(ada, "Film")
    await club.settings(season_role=prize)
    club.env.backend.delete_role(club.guild.id, prize.id)
    await club.env.settle()
    desk = await open_desk(admin)
    assert "1 order to hand over" in desk
    assert "1 thing to mend" in desk


async def test_a_reset_warns_of_the_tickets_and_orders_that_it_costs(club, ada, bob, admin):
    await stock(admin, "ticket", name="Golden", covers="500", price="300", per_member="9")
    await stock(admin, "reward", name="Film", price="400")
    for label in ("Golden", "Film"):
        await buy(ada, label)
    assert "ticket" not in await admin.run("casino season")
    await club.settings(season_reset=True, season_monthly=True)
    asked = await admin.run("casino season")
    assert "voids 1 unused ticket, which cost 300" in asked
    assert "1 waiting order cannot be paid back" in asked
    await buy(bob, "Golden")
    assert (await admin.agree(asked)).refusal == no.Lapsed(minutes=15)
    assert "voids 2 unused tickets, which cost 600" in await open_desk(admin)


async def test_a_refund_is_told_and_logged_by_what_it_paid(club, ada, bob, cy, admin):
    await stock(admin, "reward", name="Film", price="400")
    for player in (ada, bob, cy):
        await buy(player, "Film")
    await club.confirm(bob, "privacy delete")
    panel = await admin.run("casino shop")
    await admin.fill(panel, "Orders", order="1", outcome="refund")
    assert "ada has 400 back for Film" in panel
    await club.settings(season_reset=True)
    await club.wait(5)
    await club.confirm(admin, "casino season")
    assert "cy · Film · no refund" in str((await admin.press(panel, "Orders")).modal)
    await admin.fill(panel, "Orders", order="3", outcome="refund")
    assert "before a reset, so nothing was paid back" in panel
    log = await admin.run("casino log")
    assert log.text.count("Nothing was paid back") == 1
    assert log.text.count("refunded Film") == 1


async def test_the_stock_has_orders_first_and_confirms_on_the_items_page(club, ada, admin):
    for number in range(1, 8):
        panel = await stock(admin, "reward", name=f"Film {number}", price=str(number))
    assert "Film 7 is on sale at 7" in panel
    assert "Page 3 of 3" in panel
    await buy(ada, "Film 1")
    await admin.press(panel, "Previous")
    assert "1 order to hand over\nada · Film 1\n### 7 items on sale" in panel
    assert "Film 5 is saved, at 1" in await admin.fill(panel, "Change 5", price="1")
    assert "Page 1 of 3" in panel
    assert "Film 1 is handed over to ada" in await admin.fill(panel, "Orders")


async def test_an_item_whose_role_was_deleted_says_so_and_can_be_taken_off(club, admin, prize):
    await stock(admin, "role", role=prize, price="100")
    club.env.backend.delete_role(club.guild.id, prize.id)
    await club.env.settle()
    panel = await admin.run("casino shop")
    assert "Its role has been deleted" in panel
    assert (await admin.fill(panel, "Change", price="5")).refusal == no.RoleDeleted("Champion")
    assert "Champion is off sale" in await admin.fill(panel, "Change", on_sale="no")


async def test_a_refused_form_names_the_box_and_no_option(club, ada, admin):
    file = await admin.run("casino member", member=ada)
    refusals = {
        "Amount": await admin.fill(file, routes.ChipsForm, amount="lots", reason="r"),
        "Reason": await admin.fill(file, routes.BanForm, reason="r" * 101),
        "Price": await stock(admin, "reward", name="Film", price="0"),
        "Most for each member": await stock(admin, "reward", name="F", price="1", per_member="0"),
    }
    for label, refused in refusals.items():
        assert refused.text.startswith(f"{label}:")


async def test_the_desk_says_whose_play_it_counts(club, ada, bob, admin):
    await enter(await host(club), ada, bob)
    assert "played today" not in await open_desk(admin)
    await club.win(ada, 10)
    assert "1 member has played today, outside events and challenges" in await open_desk(admin)
