"""The staff role: what it may do from Home, and every way in which it may not gain."""

from dataclasses import fields

import pytest

from casino import refusals as no
from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.tournaments.test_events import WIN, enter, hand, host
from tests.cogs.tournaments.test_host import CUP
from tests.cogs.tournaments.test_leagues import event
from views import routes

NEEDS_AN_ADMIN = no.PermissionNeeded("manage_guild")


async def opened(player, route):
    return await player.send_id(await player.run("help"), route.id())


async def ask_ban(player, whom, lift=0):
    return await player.submit(await opened(player, routes.BanForm(whom.id, lift)))


async def test_the_role_counts_while_it_is_chosen_and_outlives_a_restart(club, ada, sam):
    assert not (await ada.run("help")).offers(routes.Desk, routes.HostTools)
    await club.restart()
    home = await sam.run("help")
    assert {"Host", "Desk"} <= {*home.labels}
    desk = await sam.press(home, routes.Desk)
    assert desk.labels == ["Report", "Member", "Log", "Orders", "Back"]
    assert "until you end it" not in desk
    assert "staff: <@&" in await club.admin.run("casino setup")
    await club.set_up("Staff", staff_role=[])
    assert "no staff" in await club.admin.run("casino setup")
    assert (await sam.press(desk, routes.Report)).refusal == NEEDS_AN_ADMIN
    assert (await opened(sam, routes.HostTools())).refusal == no.PermissionNeeded("manage_events")


async def test_staff_make_no_chips_and_change_no_settings(club, bob, sam):
    home = await sam.run("help")
    details = {"which": "reward", "section": "chips", "part": "economy", "user_id": bob.id}
    for kind in (
        *(routes.ChipsForm, routes.ConfirmChips, routes.GrantForm, routes.ConfirmGrant),
        *(routes.ImportForm, routes.ConfirmImport, routes.Export, routes.ItemForm),
        *(routes.Drops, routes.DropForm, routes.ConfirmDrop),
        *(routes.Season, routes.EndSeason, routes.ConfirmSeasonEnd, routes.PostLobby),
        *(routes.Setup, routes.SetupForm, routes.TakeAdvice, routes.Checkup),
    ):
        route = kind(*(details.get(field.name, 1) for field in fields(kind)))
        assert (await sam.send_id(home, route.id())).refusal == NEEDS_AN_ADMIN, kind
        await club.wait(1)


async def test_staff_do_not_publish_an_event_with_a_prize_from_the_house(club, ada, bob, sam):
    await enter(await host(club, length="1h", house_prize="500"), ada, bob)
    await club.wait(2 * 3600)
    plan = await opened(sam, routes.PlanLike("#1"))
    assert (await sam.press(plan, routes.Publish)).refusal == NEEDS_AN_ADMIN
    await sam.fill(plan, "Prizes", house_prize="0")
    assert (await sam.press(plan, routes.Publish)).refusal is None


async def test_staff_are_given_no_box_for_a_prize_that_is_not_theirs_to_give(club, admin, sam):
    async def boxes(player):
        form = await opened(player, routes.EventForm("#1", "prizes"))
        return {row["component"]["custom_id"] for row in form.modal["components"]}

    await host(club, start="in 2h")
    assert await boxes(admin) - await boxes(sam) == {"house_prize", "champion_role"}


async def test_staff_settle_orders_but_not_their_own(club, ada, admin, sam):
    await stock(club, "reward", name="Pick the film", price="100")
    await buy(sam, "Pick")
    await buy(ada, "Pick")
    orders = await opened(sam, routes.StockPage(0))
    assert orders.labels == ["Settle one", "Back"]
    await sam.fill(orders, routes.OrdersForm, outcome="refund")
    assert (ada.balance, sam.balance) == (1000, 900)
    assert (await sam.press(orders, routes.OrdersForm)).refusal == no.OwnOrder()


async def test_staff_ban_members_but_no_admin_and_none_of_the_staff(club, ada, admin, sam):
    colleague, staff_role = club.join("sue"), club.house_rules(club.guild.id)["staff_role"]
    club.env.backend.add_member_role(club.guild.id, colleague.id, staff_role)
    for whom in (admin, colleague, sam):
        assert not (await opened(sam, routes.MemberFile(whom.id))).offers(routes.BanForm)
        assert (await ask_ban(sam, whom)).refusal == no.BanNeedsAnAdmin()
    assert (await opened(sam, routes.MemberFile(ada.id))).labels == ["Ban", "Back"]
    await sam.agree(await ask_ban(sam, ada))
    await ask_ban(sam, ada, lift=1)
    assert club.admin_log() == [("sam", "ban"), ("sam", "lift")]

    await club.confirm(admin, "casino ban", member=sam)
    assert (await opened(sam, routes.BanForm(sam.id, 1))).refusal == NEEDS_AN_ADMIN
    assert (await ask_ban(colleague, sam, lift=1)).refusal == no.BanNeedsAnAdmin()

    club.env.inject_error("GET", "*/members/*", status=503, times=None)
    assert (await ask_ban(colleague, ada)).refusal == no.RolesUnknown()


async def test_staff_neither_ban_a_rival_nor_void_their_round(club, ada, bob, sam):
    cup = await host(club)
    await enter(cup, ada)
    asked_before_joining = await ask_ban(sam, ada)
    await enter(cup, sam)
    assert (await sam.agree(asked_before_joining)).refusal == no.OwnRival()
    table = await ada.press(cup, "Play")
    club.stack("TS 9H 6D")
    await ada.fill(table, "Change bet", main="10")
    voiding = await sam.submit(await opened(sam, routes.VoidForm(ada.id)), round="1")
    assert voiding.refusal == no.OwnRival()

    await sam.press(await bob.run("challenge", member=sam, stake="0"), routes.AcceptChallenge)
    assert (await ask_ban(sam, bob)).refusal == no.OwnRival()


async def test_staff_ban_no_rival_between_the_events_of_a_league(club, ada, bob, admin, sam):
    await admin.run("host league", name="Winter")
    await event(club, [ada, sam], league="Winter")
    assert (await ask_ban(sam, ada)).refusal == no.OwnRival()
    assert (await ask_ban(sam, bob)).refusal is None


@pytest.mark.parametrize("how", ["ban", "disqualify"])
async def test_staff_do_not_put_out_the_leader_and_then_join(club, ada, bob, sam, how):
    cup, other = await host(club, house_prize="500"), await host(club, name="Vase")
    await enter(cup, ada)
    await enter(other, ada)
    await hand(ada, cup, WIN)
    if how == "ban":
        await sam.agree(await ask_ban(sam, ada))
        await ask_ban(sam, ada, lift=1)
    else:
        form = await opened(sam, routes.DisqualifyForm("#1"))
        await sam.agree(await sam.submit(form, member=ada.actor, reason="r"))
    assert (await sam.press(cup, "Join")).refusal == no.PutOutAnEntrant()
    assert (await bob.press(cup, "Join")).refusal is None
    assert (await sam.press(other, "Join")).refusal is None


async def test_staff_set_the_cuts_of_a_final_after_open_play(club, sam):
    await host(club, format="final", start="in 2h", finalists=4, final_rounds=8)
    form = await opened(sam, routes.EventForm("#1", "schedule"))
    assert (await sam.submit(form, **club.held_by(form) | {"cuts": "3, 6"})).refusal is None
    assert club.held_by(await opened(sam, routes.EventForm("#1", "schedule")))["cuts"] == "3, 6"


async def test_the_staff_role_is_never_sold_or_won(club, admin, prize):
    await club.set_up("Staff", staff_role=prize)
    for answer in (
        await stock(club, "role", role=prize, price="100"),
        await admin.run("host create", **CUP, champion_role=prize),
        await admin.run("host league", name="Winter", champion_role=prize),
        await admin.run("casino settings", season_role=prize),
    ):
        assert answer.refusal == no.StaffRoleHandedOut(prize.id)


@pytest.mark.parametrize("use", ["on sale", "bought", "event", "league", "everyone"])
async def test_a_role_that_members_can_get_is_not_the_staff_role(club, ada, admin, prize, use):
    role, expected = prize, no.StaffRoleHandedOut(prize.id)
    if use in ("on sale", "bought"):
        panel = await stock(club, "role", role=prize, price="100")
        if use == "bought":
            await buy(ada, "Champion")
            await admin.fill(panel, "Change", on_sale="no")
    elif use == "event":
        await host(club, champion_role=prize)
    elif use == "league":
        await admin.run("host league", name="Winter", champion_role=prize)
    else:
        role, expected = club.guild.default_role, no.EveryoneAsStaff()
    form = await opened(admin, routes.SetupForm("staff"))
    assert (await admin.submit(form, staff_role=role)).refusal == expected
    assert "staff_role" not in club.house_rules(club.guild.id)


async def test_where_the_bot_is_no_member_staff_are_known_but_cannot_ban(club, ada, sam):
    await club.env.settle()
    club.env.bot._connection._remove_guild(club.env.bot.get_guild(club.guild.id))
    assert (await opened(sam, routes.Desk())).offers(routes.Report)
    assert (await ask_ban(sam, ada)).refusal == no.NotInvited()
