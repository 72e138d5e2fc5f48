"""The desk and what is done from it, and the limits on bonuses and gifts."""

from dataclasses import fields
from unittest.mock import ANY

import pytest

from casino import refusals as no
from tests.cogs.tournaments.test_events import enter, host
from tests.releases.test_buttons import submit_as_sent
from views import routes

DAY = 86_400


async def open_desk(admin):
    return await admin.send_id(await admin.run("casino log"), routes.Desk().id())


async def test_a_member_is_picked_and_dealt_with_in_one_message(club, ada, admin):
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="50")
    desk = await open_desk(admin)
    await admin.fill(desk, routes.PickMember, member=ada.actor)
    assert desk.offers(routes.ChipsForm) == [routes.ChipsForm(ada.id)]

    await admin.fill(desk, routes.ChipsForm, action="remove", amount="100", reason="r")
    await admin.press(desk, routes.Cancel)
    refused = await admin.fill(desk, routes.ChipsForm, amount="lots", reason="r")
    await admin.fill(refused, routes.ChipsForm, amount="5")
    assert ada.balance == 955

    await admin.fill(await admin.press(desk, routes.MemberFile), routes.VoidForm, reason="stuck")
    await admin.agree(desk)
    assert ada.balance == 1005

    await admin.press(desk, routes.MemberFile)
    assert not desk.offers(routes.VoidForm)
    await admin.agree(await admin.fill(desk, routes.BanForm))
    assert (await ada.run("daily")).refusal == no.Banned()
    await admin.fill(await admin.press(desk, routes.MemberFile), routes.BanForm(ada.id, lift=1))
    assert [deed for _, deed in club.admin_log()] == ["chips", "void", "ban", "lift"]


async def test_a_stranger_is_named_by_discord_and_can_be_banned_without_it(club, ada, bob, admin):
    for player, reachable in ((ada, True), (bob, False)):
        file = await admin.fill(await open_desk(admin), routes.PickMember, member=player.actor)
        assert player.actor.name in file
        if not reachable:
            club.env.inject_error("GET", "/users/*", status=503, times=None)
        asked = await admin.fill(file, routes.BanForm)
        assert (player.actor.name in asked) == reachable
        await admin.agree(asked)
        assert (await player.run("daily")).refusal == no.Banned()


async def test_a_grant_is_made_from_the_desk(club, ada, bob, admin):
    desk = await admin.press(await open_desk(admin), "More")
    assert (await admin.press(desk, routes.GrantForm)).offers(routes.Desk)
    await enter(await host(club), ada, bob)
    desk = await admin.press(await open_desk(admin), "More")
    await admin.agree(await admin.fill(desk, routes.GrantForm, event="#1", amount="40", reason="r"))
    assert (ada.balance, bob.balance) == (1040, 1040)


async def test_every_button_and_form_of_the_desk_checks_the_permission(club, ada, bob, admin):
    """Each route of the module is tried, so that a new one cannot be forgotten."""
    club.stack("TS 9H 6D")
    await bob.run("blackjack", bet="5")
    message = await ada.run("balance")
    details = {"which": "reward", "side": "older", "held": "", "part": None, "user_id": bob.id}
    typed = {"member": str(bob.id), "action": "add", "round": "1", "event": "#1", "files": "1"}
    file = {"id": "1", "size": 1, "filename": "b.csv", "url": "", "proxy_url": ""}
    resolved = {"users": {str(bob.id): {"username": "bob"}}, "attachments": {"1": file}}
    boxes = [{"type": 4, "custom_id": name, "value": value} for name, value in typed.items()]
    kinds = club.env.bot.services.routes.kinds.values()
    ours = [kind for kind in kinds if kind.__module__ == routes.Desk.__module__]
    assert len(ours) > 25
    for kind in ours:
        id = kind(*(details.get(field.name, 1) for field in fields(kind))).id()
        if kind.name.endswith(("-typed", "-picked")):
            sent = {"custom_id": id, "components": [{"type": 1, "components": boxes}]}
            answer = await submit_as_sent(ada, message, sent | {"resolved": resolved})
        else:
            answer = await ada.send_id(message, id)
        assert answer.refusal == no.PermissionNeeded("manage_guild"), kind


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
