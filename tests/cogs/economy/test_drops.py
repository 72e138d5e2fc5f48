import json
from unittest.mock import ANY, patch

import pytest

from casino import refusals as no
from casino.upkeep.audit import audit
from views import routes

DAY = 86_400


async def drop(club, amount="100", **options):
    """Its public message."""
    assert "Posted" in await club.admin.run("casino drop", amount=amount, **options)
    return club.messages()[-1]


async def collect(player, post):
    """Even if the button has gone since."""
    (route,) = post.offers(routes.CollectDrop)
    return await player.send_id(post, route.id())


def posts(club):
    return [one for one in club.messages() if not one.private]


async def test_a_drop_pays_each_once_and_the_last_place_goes_to_one(club, ada, bob, cy, admin):
    post = await drop(club, places=2)
    await club.repeat_last_event()
    assert len(posts(club)) == 1
    assert "100 chips each\n🟨🟨\nPlaces left: 2 of 2" in post
    old = post.frozen()

    async with club.at_once():
        await collect(ada, post)
        await collect(ada, post)
    assert ada.balance == 1100
    assert "🟨⬛\nPlaces left: 1 of 2" in post

    await bob.run("balance")
    await cy.run("balance")
    async with club.at_once():
        await collect(bob, old)
        await collect(cy, old)
    assert sorted((bob.balance, cy.balance)) == [1000, 1100]
    assert "Every place is taken" in post
    assert post.labels == ["Home"]
    assert (await collect(admin, old)).refusal == no.DropClosed(empty=True)
    assert (await collect(ada, old)).refusal == no.DropCollected()

    assert "+100 A drop" in await ada.run("history")
    assert "Drops +100" in await admin.run("casino member", member=ada)
    assert "Drops +200" in await admin.press(await admin.run("casino report"), "In and out")
    log = await admin.run("casino log")
    assert f"boss posted a drop: 100 each · 2 places · <#{club.channel.id}>" in log
    assert "Croupier closed a drop of 100 each. It paid 200 in all" in log

    casino = club.env.bot.casino
    for places, faults in ((1, ["Drop 1: its entries do not come to the places taken."]), (2, [])):
        async with casino.db.transaction(club.guild.id) as tx:
            await tx.run("UPDATE drops SET taken = ?", places)
        assert (await audit(casino.db, casino.games)).faults == faults


async def test_what_guards_the_bonus_guards_a_drop_and_takes_no_place(club, ada, bob, cy, admin):
    role = club.guild.create_role("Regulars")
    post = await drop(club, places=9, role=role)
    assert (await collect(ada, post)).refusal == no.DropForRole(role.id)
    for player in (ada, bob, cy):
        club.env.backend.add_member_role(club.guild.id, player.id, role.id)
    await club.confirm(admin, "casino ban", member=bob)
    assert (await collect(bob, post)).refusal == no.Banned()
    await club.confirm(cy, "break", length="a day")
    assert (await collect(cy, post)).refusal == no.OnBreak(ANY)
    await club.set_up("limits", member_age="3")
    assert (await collect(ada, post)).refusal == no.TooNew(3, ANY, of_account=False)
    await club.set_up("limits", member_age="0", bonus_ceiling="10")
    assert "You collect 100 chips\nBalance 1,100" in await collect(ada, post)
    assert "Places left: 8 of 9" in post
    assert "For" not in await drop(club, role=club.guild.default_role)


async def test_an_erasure_brings_no_second_share_and_the_hash_goes_with_the_day(club, ada):
    post = await drop(club)
    await collect(ada, post)
    await club.confirm(ada, "privacy delete")
    assert (await collect(ada, post)).refusal == no.DropCollected()
    await ada.run("daily")  # which opens a new account
    assert (await collect(ada, post)).refusal == no.DropCollected()
    _, exported = (await ada.run("privacy export")).file
    assert json.loads(exported)["drops_of_the_last_day"] == [1]

    old = post.frozen()
    await club.restart(down_for=DAY)
    assert "This drop is over.\n100 chips each\n1 member has collected it" in post
    assert (await collect(ada, old)).refusal == no.DropClosed(empty=False)
    assert club.sql("SELECT * FROM drop_claims") == []


async def test_a_large_drop_asks_first_and_an_admin_can_stop_one(club, ada, bob, sam, admin):
    log = club.guild.create_text_channel("log")
    await club.set_up("Staff", log_channel=log)
    asked = await admin.run("casino drop", amount="2001", places=10)
    assert "each member gets 2,001. It pays up to 20,010 in all" in asked
    assert not posts(club)
    panel = await admin.agree(asked)
    (post,) = posts(club)
    old = post.frozen()
    await collect(ada, post)
    for route in (routes.StopDrop(1), routes.Drops(), routes.DropForm(), routes.DropTyped()):
        assert (await sam.send_id(post, route.id())).refusal == no.PermissionNeeded("manage_guild")

    assert "1 member has collected it" in await admin.press(panel, "Stop 1")
    assert "This drop was stopped" in post
    assert (await collect(bob, old)).refusal == no.DropClosed(empty=False)
    assert ada.balance == 3001
    assert club.admin_log() == [("boss", "drop"), ("boss", "drop_closed")]
    await club.wait(60)
    assert "boss closed a drop of 2,001 each" in club.messages(log)[-1]


async def test_deleting_its_message_or_a_reset_closes_a_drop(club, ada, admin):
    deleted, kept = await drop(club), await drop(club)
    old = deleted.frozen()
    club.delete(deleted)
    await club.wait(1)
    assert [one.id for one in posts(club)] == [kept.id]
    assert club.sql("SELECT id FROM admin_log WHERE deed = 'post_failed'") == []
    assert (await ada.send_id(kept, old.button("Collect")["custom_id"])).refusal == no.DropClosed(
        empty=False
    )
    await club.confirm(admin, "casino season")
    assert kept.has_button("Collect")
    await club.settings(season_reset=True)
    await club.confirm(admin, "casino season")
    assert "This drop is over" in kept


async def test_a_message_that_discord_fails_is_posted_and_closed_later(club, ada, admin):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    assert "I keep trying" in await admin.run("casino drop", amount="100", places=1)
    club.env.backend.faults.clear()
    await club.wait(11)
    (post,) = posts(club)

    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=None)
    await collect(ada, post)
    assert post.has_button("Collect")
    club.env.backend.faults.clear()
    await club.restart()
    assert "Every place is taken" in post
    assert club.sql("SELECT live FROM drops") == [(0,)]

    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert (await admin.run("casino drop", amount="5")).refusal == no.BotLacks(ANY, club.channel.id)
    assert club.sql("SELECT status FROM drops ORDER BY id") == [("empty",), ("lost",)]


async def test_the_desk_has_a_form_and_room_for_five(club, admin):
    panel = await admin.press(await admin.press(await admin.run("help"), "Desk"), "Drops")
    refused = await admin.fill(panel, "New drop", amount="50", places="0")
    assert "Places: Give a whole number from 1 to 100,000" in refused
    await admin.fill(refused, "Try again", places="1,000")
    assert "1 · 50 each · 0 of 1,000 collected" in panel
    for _ in range(4):
        await drop(club)
    assert (await admin.run("casino drop", amount="5")).refusal == no.TooManyDrops(5)


async def test_a_rush_costs_few_edits_and_ends_on_the_true_count(club):
    post, crowd = await drop(club, places=30), [club.join(f"m{n}") for n in range(20)]
    club.shows_take_time = True
    with club.calls() as calls:
        for player in crowd:
            await collect(player, post)
        await club.wait(10)
    assert 1 <= sum(call.method == "PATCH" for call in calls) <= 2
    assert "🟨🟨🟨🟨⬛⬛⬛⬛⬛⬛\nPlaces left: 10 of 30" in post


async def test_a_count_is_drawn_without_a_read_which_would_wait_behind_a_rush(club, ada, bob):
    post = await drop(club, places=9)
    club.shows_take_time = True
    for player in (ada, bob):
        await collect(player, post)
    assert "Places left: 7" not in post
    async with club.env.bot.casino.db.transaction(club.guild.id):
        await club.wait(6)
        assert "Places left: 7 of 9" in post


@pytest.mark.parametrize(("places", "shown"), [(1, "Every place is taken"), (2, "left: 1 of 2")])
async def test_a_post_whose_reply_is_lost_leaves_one_true_message(club, ada, admin, places, shown):
    """simcord ignores a nonce, so Discord's use of it is played here."""
    request, taken = club.env.bot.http.request, {}

    async def losing_first_replies(route, **sent):
        if (nonce := (sent.get("json") or {}).get("nonce")) is None:
            return await request(route, **sent)
        if nonce not in taken:
            taken[nonce] = await request(route, **sent)
            raise ConnectionResetError
        return taken[nonce]

    with patch.object(club.env.bot.http, "request", losing_first_replies):
        assert "I keep trying" in await admin.run("casino drop", amount="100", places=places)
        await collect(ada, posts(club)[0])
        await club.wait(11)
    (post,) = posts(club)
    assert shown in post
