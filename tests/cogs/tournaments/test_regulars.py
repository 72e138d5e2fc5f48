"""Members who join every event of a series, and a series that pauses."""

import asyncio
import json
from unittest.mock import patch

import pytest

from casino import refusals as no
from casino.tournaments.signup.regulars import ENTERED_AT_ONCE
from tests import invariants
from tests.cogs.core.test_membership import gateway
from tests.cogs.tournaments.test_events import DAY, HOUR, WIN, all_bet, enter, hand, host
from tests.cogs.tournaments.test_result_sheets import results
from tests.cogs.tournaments.test_sign_up import field, queue
from tests.readers import Note
from views import routes


async def weekly(club, *regulars, format="open", **options):
    usual = {"start": "in 1h", "buy_in": "100", "weekly": True, "rounds": 1}
    usual |= {"length": "1h"} if format == "open" else {}
    poster = await host(club, format, **usual | options)
    for player in regulars:
        assert Note.REGULAR in (await player.press(poster, routes.JoinSeries)).notes
    return poster


def latest(club):
    ((id, terms),) = club.sql("SELECT id, terms FROM tournaments ORDER BY id DESC LIMIT 1")
    return json.loads(terms) | {"id": id}


async def until_it_starts(club):
    """Without the hourly wake-ups of a week's wait."""
    await club.restart(down_for=max(latest(club)["start"] - club.now(), 0))
    await club.wait(2)


async def night(club, *players):
    """The latest event is played by these, and the next is announced."""
    await until_it_starts(club)
    poster = club.poster()
    for player in players:
        await hand(player, poster, WIN)
    await club.wait(HOUR + 6)
    invariants.no_deadline_is_orphaned(club)
    invariants.regulars_are_in_order(club)


async def page(player):
    shown = await player.run("tournament list")
    return await player.press(shown, routes.OpenEvent(f"#{latest(player.club)['id']}"))


async def set_chips(club, player, amount):
    options = {"member": player, "action": "set", "amount": str(amount), "reason": "r"}
    await club.confirm(club.admin, "casino chips", **options)


def buy_ins(club, player):
    rows = club.sql(
        "SELECT e.ref FROM entries e JOIN purses p ON p.id = e.purse_id "
        "JOIN accounts a ON a.id = p.account_id WHERE a.user_id = ? AND e.reason = 'buy_in' "
        "ORDER BY e.id",
        player.id,
    )
    return [event for (event,) in rows]


async def test_one_tap_enters_them_every_week_and_one_stops_it(club, ada, bob):
    first = (await weekly(club, ada, bob)).frozen()
    await ada.press(first, routes.JoinSeries)
    await club.repeat_last_event()
    assert (field(club), ada.balance) == ({"ada", "bob"}, 900)
    await night(club, ada, bob)
    assert (field(club), latest(club)["number"]) == ({"ada", "bob"}, 2)
    await ada.press(first, routes.JoinSeries)  # last week's button
    stopped = await bob.press(await page(bob), routes.StopSeries)
    assert stopped.offers(routes.JoinSeries, routes.Leave) == [
        routes.JoinSeries("#2", 10_000),
        routes.Leave("#2"),
    ]
    await night(club, ada, bob)
    assert (buy_ins(club, ada), buy_ins(club, bob)) == ([1, 2, 3], [1, 2])


async def test_it_is_offered_on_joining_and_only_in_a_series(club, ada):
    assert not (await host(club, name="Once", start="in 1h")).offers(routes.JoinSeries)
    joined = await ada.press(await weekly(club), routes.Join)
    await ada.press(joined, routes.JoinSeries)
    assert (joined.notes >= {Note.REGULAR, Note.ENTERED}, ada.balance) == (True, 900)


async def test_missing_two_in_a_row_ends_it_and_they_are_told_for_a_day(club, ada, bob, cy):
    await weekly(club, ada, bob, cy)
    await night(club, bob)
    await night(club, ada, bob)
    assert field(club) == {"ada", "bob"}
    await night(club, bob)
    assert (field(club), buy_ins(club, cy)) == ({"ada", "bob"}, [1, 2])
    assert Note.LAPSED not in (await ada.run("help")).notes
    assert Note.LAPSED in (await cy.run("help")).notes
    shown = await page(cy)
    assert Note.LAPSED in shown.notes
    await club.restart(down_for=DAY)
    assert Note.LAPSED not in (await cy.run("help")).notes | (await page(cy)).notes
    await cy.press(shown, routes.JoinSeries)
    assert "cy" in field(club)


async def test_hands_that_a_table_plays_for_the_absent_are_a_miss(club, ada, bob):
    await weekly(club, ada, bob, format="live", game="baccarat")
    for _ in range(2):
        await until_it_starts(club)
        await all_bet(club, ada)
        for _ in range(3):
            await club.wait(61)
    assert (latest(club)["number"], field(club)) == (3, {"ada"})


async def test_one_who_cannot_pay_is_entered_once_they_can(club, ada, bob):
    await weekly(club, ada, bob)
    await set_chips(club, ada, 99)
    await night(club, bob)
    assert field(club) == {"bob"}
    assert Note.UNPAID in (await ada.run("help")).notes & (await page(ada)).notes
    await set_chips(club, ada, 250)
    await club.restart(down_for=DAY)
    await club.wait(1)
    assert (field(club), ada.balance) == ({"ada", "bob"}, 150)
    assert Note.UNPAID not in (await ada.run("help")).notes


async def test_one_who_leaves_an_event_is_not_put_back_until_the_next(club, ada, bob, cy):
    await set_chips(club, ada, 0)
    await set_chips(club, cy, 0)
    poster = await weekly(club, ada, bob, cy)
    for player in (ada, cy):
        await set_chips(club, player, 100)
    await enter(poster, ada)
    assert (await ada.run("tournament leave")).offers(routes.StopSeries)
    await club.wait(HOUR // 2)
    assert (field(club), ada.balance) == ({"bob", "cy"}, 100)
    await night(club, bob, cy)
    assert "ada" in field(club)


@pytest.mark.parametrize("how", ["break", "ban"])
async def test_a_break_or_a_ban_ends_it(club, ada, bob, cy, admin, how):
    poster = await weekly(club, ada, bob, cy)
    if how == "break":
        await club.confirm(ada, "break", length="a day")
    else:
        await club.confirm(admin, "casino ban", member=ada, reason="r")
    refused = await ada.press(poster, routes.JoinSeries)
    assert refused.refusal == (no.OnBreak(refused.times[0]) if how == "break" else no.Banned())
    await night(club, bob, cy)
    if how == "ban":
        await admin.run("casino ban", member=ada, lift=True)
    await club.restart(down_for=2 * DAY)
    assert (field(club), ada.balance) == ({"bob", "cy"}, 1000)
    assert Note.SHUT_OUT in (await ada.run("help")).notes


@pytest.mark.parametrize("whose", ["event", "server"])
async def test_roles_and_membership_are_asked_of_discord_each_time(club, ada, bob, cy, whose):
    role, backend = club.guild.create_role("Members"), club.env.backend
    for player in (ada, bob, cy):
        backend.add_member_role(club.guild.id, player.id, role.id)
    poster = await weekly(club, ada, bob, cy, **{"required_role": role} if whose == "event" else {})
    if whose == "server":
        await club.settings(play_role=role)
    refused = await club.join("di").press(poster, routes.JoinSeries)
    assert refused.refusal == no.RoleNeeded(role.id, "Cup" if whose == "event" else "")
    backend.remove_member_role(club.guild.id, ada.id, role.id)
    club.guild.remove_member(cy.actor)
    await night(club, bob)
    assert field(club) == {"bob"}
    assert Note.BARRED in (await page(ada)).notes
    backend.add_member_role(club.guild.id, ada.id, role.id)
    await club.restart(down_for=DAY)
    await club.wait(1)
    assert field(club) == {"ada", "bob"}


async def test_nobody_is_entered_while_discord_is_silent_nor_twice_after_a_crash(club, ada, bob):
    await weekly(club, ada, bob)
    await until_it_starts(club)
    with gateway(club, answers=False):
        club.env.inject_error("GET", "*/members/*", status=503, times=None)
        await club.wait(HOUR + 6)
        assert (latest(club)["number"], field(club)) == (2, set())
        await enter(club.poster(), ada)
        club.env.backend.faults.clear()
    await club.crash()
    await club.wait(1)
    assert (buy_ins(club, ada), buy_ins(club, bob)) == ([1, 2], [1, 2])


async def test_a_full_event_has_them_wait_which_is_no_miss(club, ada, bob, cy):
    await weekly(club, ada, bob, cy, max_entrants=2)
    for _ in range(2):
        await night(club, ada, bob)
    assert (field(club), queue(club), cy.balance) == ({"ada", "bob"}, ["cy"], 1000)
    await bob.run("tournament leave")
    await club.wait(1)
    assert (field(club), cy.balance) == ({"ada", "cy"}, 900)


async def test_they_never_pay_more_than_they_agreed_to(club, ada, bob, cy, admin):
    old = (await weekly(club, ada, bob)).frozen()
    await admin.run("host edit", tournament="Cup", buy_in="60")
    await club.wait(1)
    assert (field(club), ada.balance) == ({"ada", "bob"}, 940)
    await admin.run("host edit", tournament="Cup", buy_in="101")
    await club.wait(6)
    assert (field(club), ada.balance) == (set(), 1000)
    assert Note.DEARER in (await ada.run("help")).notes
    assert (await ada.press(old, routes.JoinSeries)).refusal == no.BuyInChanged(10_100)
    await ada.press(await page(ada), routes.JoinSeries)
    await enter(club.poster(), cy)
    refused = await admin.run("host edit", tournament="Cup", buy_in="50")
    assert refused.refusal == no.BadTerms(no.Clash.ENTRANTS)
    await night(club, ada, cy)
    assert (field(club), bob.balance) == ({"ada"}, 1000)


async def test_they_keep_their_team_for_as_long_as_they_have_its_role(club, ada, bob, admin):
    ravens, foxes = club.guild.create_role("Ravens"), club.guild.create_role("=Foxes")
    await admin.run("host league", name="Winter")
    poster, backend = await weekly(club, league="Winter"), club.env.backend
    editor = await admin.send_id(await admin.run("help"), routes.EditEvent("#1").id())
    await admin.fill(editor, routes.EventForm("#1", "teams"), teams=[ravens, foxes])
    for player in (ada, bob):
        for role in (ravens, foxes):
            backend.add_member_role(club.guild.id, player.id, role.id)
        asked = await player.press(poster, routes.JoinSeries)
        assert player.balance == 1000
        await player.press(asked, routes.JoinSeries("#1", 10_000, foxes.id))
    backend.remove_member_role(club.guild.id, bob.id, foxes.id)
    await night(club, ada, bob)
    await night(club, ada, bob)
    for which, bobs in (("#1", "'=Foxes"), ("#2", "Ravens"), ("Winter", "Ravens")):
        assert [row[3] for row in await results(club, which)] == ["'=Foxes", bobs]


async def test_it_is_exported_and_erased(club, ada, bob, cy):
    await weekly(club, ada, bob, cy)
    (exported,) = json.loads((await ada.run("privacy export")).file[1])["regulars"]
    assert (exported["series_id"], exported["buy_in"]) == (1, 10_000)
    await club.confirm(ada, "privacy delete")
    assert club.sql("SELECT COUNT(*) FROM regulars") == [(2,)]
    await night(club, bob, cy)
    assert field(club) == {"bob", "cy"}


@pytest.mark.parametrize("how", ["cancel", "stop"])
async def test_nothing_is_kept_of_a_series_that_has_stopped(club, ada, bob, admin, how):
    poster = (await weekly(club, ada)).frozen()
    if how == "cancel":
        await club.confirm(admin, "host cancel", tournament="Cup")
    else:
        await admin.run("host edit", tournament="Cup", weekly=False)
    assert (await bob.press(poster, routes.JoinSeries)).refusal == no.NoLaterEvent("Cup")
    await night(club)
    assert (latest(club)["number"] < 2, club.sql("SELECT * FROM regulars")) == (True, [])


async def test_another_server_has_its_turn_while_they_are_entered(club):
    crowd = [club.join(f"m{number}") for number in range(2 * ENTERED_AT_ONCE + 1)]
    await weekly(club, *crowd)
    await until_it_starts(club)
    db, seen = club.env.bot.casino.db, []
    transaction = db.transaction

    async def count_from_elsewhere():
        async with transaction(club.guild.id + 1) as tx:
            seen.append(await tx.number("SELECT COUNT(*) FROM entrants WHERE tournament_id = 2"))

    def with_another_behind_it(*args, **options):
        others.create_task(count_from_elsewhere())
        return transaction(*args, **options)

    async with asyncio.TaskGroup() as others:
        with patch.object(db, "transaction", with_another_behind_it):
            await club.wait(HOUR + 6)
    assert sorted(set(seen)) == [0, ENTERED_AT_ONCE, 2 * ENTERED_AT_ONCE, len(crowd)]


async def pause(club, *regulars, **options):
    await weekly(club, *regulars, format="live", **options)
    for _ in range(3):
        await until_it_starts(club)
    await club.wait(6)
    assert latest(club)["number"] == 3
    return club.messages()[-1]


async def test_three_that_do_not_run_pause_it_until_a_host_resumes_it(club, ada, admin):
    news = await pause(club, ada)
    assert Note.PAUSED in news.notes & club.poster().notes
    assert [bool((await page(one)).offers(routes.ResumeSeries)) for one in (ada, admin)] == [
        False,
        True,
    ]
    start = latest(club)["start"]
    await club.restart(down_for=10 * DAY)
    assert (await ada.press(news, routes.ResumeSeries)).refusal == no.PermissionNeeded(
        "manage_events"
    )
    assert (latest(club)["number"], ada.balance) == (3, 1000)
    paused = club.poster()
    for _ in range(2):
        await admin.press(news, routes.ResumeSeries)
    await club.wait(6)
    assert (latest(club)["number"], latest(club)["start"]) == (4, start + 14 * DAY)
    assert (field(club), Note.PAUSED in paused.notes) == ({"ada"}, False)
    await until_it_starts(club)
    assert latest(club)["number"] == 5


async def test_one_that_runs_starts_the_count_again(club, ada, bob):
    await weekly(club)
    for _ in range(2):
        await night(club)
    await enter(club.poster(), ada, bob)
    await night(club, ada, bob)
    for _ in range(2):
        await night(club)
    assert latest(club)["number"] == 6


async def test_resuming_is_checked_as_a_new_event_is(club, admin):
    news = await pause(club, house_prize="5")
    refused = await club.join("host", manage_events=True).press(news, routes.ResumeSeries)
    assert refused.refusal == no.PermissionNeeded("manage_guild")
    await host(club, start="in 1h")
    assert (await admin.press(news, routes.ResumeSeries)).refusal == no.BadTerms(no.Clash.NAME)
