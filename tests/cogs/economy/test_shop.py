import json

import discord
import pytest

from casino import refusals as no
from casino.economy.achievements import Achievement
from casino.refusals import Trouble
from tests.cogs.economy.test_seasons import has
from tests.cogs.tournaments.test_events import WIN, enter, hand, host
from tests.readers import Note
from views import routes

DAY = 86_400


async def stock(club, kind, **typed):
    return await club.admin.fill(
        await club.admin.run("casino shop"), routes.ItemForm(kind), **typed
    )


async def ask(player, label):
    return await player.press(await player.run("shop"), label)


async def buy(player, label):
    return await player.agree(await ask(player, label))


async def test_a_role_for_a_time_is_given_renewed_and_taken_back(club, ada, prize):
    await stock(club, "role", role=prize, length="1d", price="100")
    assert (await buy(ada, "Champion · 100")).times == [club.now() + DAY]
    await buy(ada, "Champion")
    await club.restart(down_for=DAY + 60)
    await club.wait(1)
    assert (has(club, ada, prize), ada.balance) == (True, 800)
    await club.wait(DAY)
    assert not has(club, ada, prize)
    assert (await ada.run("history")).entries == [-100, -100, 1000]


async def test_the_last_one_is_sold_once_whoever_races_for_it(club, ada, bob, prize):
    await stock(club, "role", role=prize, price="100", stock="1")
    asked = [(player, (await ask(player, "Champion")).frozen()) for player in (ada, ada, bob)]
    async with club.at_once():
        for player, question in asked * 2:
            await player.agree(question)
    assert ada.balance + bob.balance == 1900
    assert [has(club, player, prize) for player in (ada, bob)] == [
        ada.balance == 900,
        bob.balance == 900,
    ]
    assert not (await club.admin.run("shop")).offers(routes.Buy)


async def test_a_purchase_outlives_an_outage_and_a_crash(club, ada, prize):
    await stock(club, "role", role=prize, price="100")
    asked = await ask(ada, "Champion")
    with club.discord_down():
        await ada.agree(asked)
    assert not (await ada.run("shop")).offers(routes.Buy)
    await club.crash()
    await club.wait(61)
    assert (has(club, ada, prize), ada.balance) == (True, 900)


@pytest.mark.parametrize(
    "change", [{"permissions": discord.Permissions(ban_members=True).value}, {"position": 50}]
)
async def test_the_chips_go_back_if_the_role_cannot_be_given(club, ada, prize, change):
    await stock(club, "role", role=prize, price="100", stock="1")
    club.env.backend.edit_role(club.guild.id, prize.id, change)
    await club.env.settle()
    await buy(ada, "Champion")
    assert (ada.balance, has(club, ada, prize)) == (1000, False)
    assert (await ada.run("shop")).offers(routes.Buy)


async def test_a_deleted_role_is_not_offered_or_charged_for(club, ada, prize):
    await stock(club, "role", role=prize, price="100")
    asked, shelves = await ask(ada, "Champion"), await ada.run("shop")
    club.env.backend.delete_role(club.guild.id, prize.id)
    assert not (await ada.run("shop")).offers(routes.Buy)
    for answer in (await ada.agree(asked), await ada.press(shelves, "Champion")):
        assert answer.refusal == no.NoSale(Trouble.ROLE_DELETED)
    assert (await ada.run("history")).entries == [1000]


async def test_an_erased_members_orders_are_cancelled_and_restocked(club, ada, bob, admin):
    await stock(club, "reward", name="Film", price="100", stock="4")
    for _ in range(4):
        await buy(ada, "Film")
    assert "…and 1 more" in await admin.run("casino shop")
    await club.confirm(ada, "privacy delete")
    assert not (await admin.run("casino shop")).offers(routes.OrdersForm)
    assert "4 left" in await bob.run("shop")
    erased = "SELECT id FROM accounts WHERE user_id IS NULL"
    assert club.sql(f"SELECT balance FROM purses WHERE account_id IN ({erased})") == [(0,)]


async def test_only_a_harmless_role_that_the_admin_could_give_is_sold(club, prize):
    answer = await stock(club, "role", role=club.guild.roles["boss"], price="1")
    assert answer.refusal == no.RoleHasPowers(club.guild.roles["boss"].id)
    clerk = club.join("clerk", manage_guild=True)
    refused = await clerk.fill(
        await clerk.run("casino shop"), routes.ItemForm("role"), role=prize, price="1"
    )
    assert refused.refusal == no.PermissionNeeded("manage_roles")
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.get_role(prize.id), manage_messages=True)
    await club.env.settle()
    assert (await stock(club, "role", role=prize, price="1")).refusal == no.RoleHasPowers(prize.id)


async def test_a_reward_is_ordered_and_then_handed_over_or_paid_back(club, ada, bob, admin):
    await stock(club, "reward", name="Pick **the** film", price="300", per_member="1")
    for player in (ada, bob):
        await buy(player, "Pick")
    assert not (await ada.run("shop")).offers(routes.Buy)
    panel = await admin.run("casino shop")
    assert panel.offers(routes.OrdersForm)
    await admin.fill(panel, "Orders", order="1")
    await admin.fill(panel, "Orders", order="2", outcome="refund")
    assert (ada.balance, bob.balance, panel.offers(routes.OrdersForm)) == (700, 1000, [])
    asked = await ask(bob, "Pick")
    await admin.fill(panel, "Change", price="400")
    assert (await bob.agree(asked)).refusal == no.NoSale(Trouble.PRICE_CHANGED)
    assert club.admin_log().count(("boss", "order")) == 2


async def test_erasing_oneself_ends_a_timed_role_and_lifts_no_limit(club, ada, admin, prize):
    await stock(club, "role", role=prize, length="7d", price="100", per_member="1")
    await buy(ada, "Champion")
    assert len(json.loads((await ada.run("privacy export")).file[1])["purchases"]) == 1
    await club.confirm(ada, "privacy delete")
    await club.wait(1)
    assert not has(club, ada, prize)
    assert club.sql("SELECT * FROM member_roles") == []
    await ada.run("daily")
    assert not (await ada.run("shop")).offers(routes.Buy)


async def test_a_ticket_pays_a_buy_in_and_comes_back_as_a_ticket(club, ada, bob):
    await club.set_up("Events", rake="10")
    await stock(club, "ticket", name="Golden", covers="2000", price="900", per_member="9")
    await buy(ada, "Golden")
    poster = await host(club, rounds=1, buy_in="500", split="100")
    answer = await ada.press(poster, "Join")
    assert Note.ENTERED in answer.notes
    assert ada.balance == 100
    await ada.run("tournament leave")
    assert (ada.balance, (await ada.run("shop")).tickets) == (100, 1)
    await enter(poster, ada, bob)
    assert poster.pool == 900
    await hand(ada, poster, WIN)
    await club.wait(DAY + 1)
    assert (ada.balance, bob.balance) == (1000, 500)
    assert club.messages()[-1].earned == {Achievement.TITLE}


async def test_no_ticket_or_refund_carries_chips_across_a_reset(club, ada, admin):
    await stock(club, "ticket", name="Golden", covers="500", price="500")
    await stock(club, "reward", name="Film", price="400")
    for label in ("Golden", "Film"):
        await buy(ada, label)
    await club.settings(season_reset=True)
    await club.wait(5)
    await club.confirm(admin, "casino season")
    await admin.fill(await admin.run("casino shop"), "Orders", order="2", outcome="refund")
    assert (ada.balance, (await ada.run("shop")).tickets) == (1000, None)
    assert club.sql("SELECT reason, amount FROM entries ORDER BY id")[-1] == ("reset", -400_00)
    assert "Erased" not in await admin.run("casino report")


async def test_a_ticket_that_covers_more_than_it_costs_needs_a_limit(club, ada, admin):
    refused = await stock(club, "ticket", name="Golden", covers="500", price="400")
    assert refused.refusal == no.TicketNeedsLimit(400_00, 500_00)
    assert not (await ada.run("shop")).offers(routes.Buy)
    await admin.fill(refused, "Try again", per_member="1")
    await stock(club, "ticket", name="Rare", covers="500", price="450", stock="0")
    await stock(club, "ticket", name="Plain", covers="500", price="500")
    for item, price, change in (
        ("1", 400_00, {"per_member": ""}),
        ("2", 450_00, {"stock": ""}),
        ("3", 499_00, {"price": "499"}),
    ):
        answer = await admin.fill(await admin.run("casino shop"), routes.ItemForm(item), **change)
        assert answer.refusal == no.TicketNeedsLimit(price, 500_00)
    await buy(ada, "Golden")
    assert (await ada.run("shop")).offers(routes.Buy) == [routes.Buy(3, 0)]


async def test_a_role_is_not_sold_again_before_discord_has_told_of_it(club, ada, prize):
    await stock(club, "role", role=prize, price="100")
    first, second = [await ask(ada, "Champion") for _ in range(2)]
    await ada.agree(first)
    club.env.backend.remove_member_role(club.guild.id, ada.id, prize.id)
    assert (await ada.agree(second)).refusal == no.NoSale(Trouble.HAS_ROLE)
    assert ada.balance == 900


async def test_a_form_left_open_undoes_nothing(club, ada, admin):
    await stock(club, "reward", name="Film", price="100", stock="1")
    item = await admin.press(await admin.run("casino shop"), "Change")
    rules = await admin.press(
        await admin.press(await admin.run("casino setup"), "Economy"), "Balances"
    )
    await buy(ada, "Film")
    await club.settings(give_cap="0")
    await admin.submit(item, **club.held_by(item) | {"price": "50"})
    assert not (await club.bob.run("shop")).offers(routes.Buy)
    await admin.submit(rules, **club.held_by(rules) | {"daily_bonus": "300"})
    stored = club.house_rules(club.guild.id)
    assert (stored["daily_bonus"], stored["give_cap"]) == (300_00, 0)


async def test_every_item_is_on_one_page_and_cancel_returns_to_it(club, ada):
    for number in range(1, 10):
        await stock(club, "reward", name=f"Reward {number}", price=str(number))
    shelves = await ada.run("shop")
    offered = shelves.offers(routes.Buy)
    while "Next" in shelves.labels:
        offered += (await ada.press(shelves, "Next")).offers(routes.Buy)
    assert [route.item for route in offered] == list(range(1, 10))
    last_page = shelves.text
    await ada.press(await ada.press(shelves, offered[-1]), routes.Cancel)
    assert (shelves.text, ada.balance) == (last_page, 1000)
