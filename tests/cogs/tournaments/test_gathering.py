"""Reminders, the waiting list, and Discord's own list of events."""

from datetime import datetime

import discord
import pytest

from tests.cogs.tournaments.test_events import DAY, HOUR, WIN, enter, hand, host
from tests.readers import Note
from views import routes


def pinged(club):
    """Who has been pinged, a message at a time."""
    return [ids for _, ids in club.pings()]


async def test_entrants_are_pinged_before_at_a_move_at_the_start_and_before_the_close(
    club, ada, bob, cy
):
    poster = await host(club, start="in 2h", rounds=1)
    await enter(poster, ada, bob, cy)
    await cy.run("tournament reminders", on=False)
    await club.confirm(club.admin, "host edit", tournament="Cup", start="in 3h")
    await club.wait(2 * HOUR)
    assert pinged(club) == [{ada.id, bob.id}]  # of the move, and not at the old time
    await club.restart()
    await club.wait(HOUR - 60)
    assert pinged(club)[1:] == [{ada.id, bob.id}]
    await club.wait(61)
    assert pinged(club)[2:] == [{ada.id, bob.id}]
    await hand(ada, poster, WIN)
    await club.wait(DAY - 600)
    assert pinged(club)[3:] == [{bob.id}]
    assert club.messages()[-1].offers(routes.StopReminders)


async def test_a_reminder_that_downtime_has_overtaken_is_dropped(club, ada, bob):
    await enter(await host(club, start="in 1h", length="10m"), ada, bob)
    await club.restart(down_for=2 * HOUR)
    await club.wait(5)
    assert club.pings() == []
    assert club.sql("SELECT * FROM notices") == []


async def test_a_full_event_has_a_waiting_list(club, ada, bob, cy):
    di, ed = club.join("di"), club.join("ed")
    poster = await host(club, start="in 1h", max_entrants=2, buy_in="100")
    await enter(poster, ada, bob)
    for player in (cy, di, ed):
        assert Note.ENTERED not in (await player.press(poster, "Join")).notes
    await cy.run("tournament leave")
    await ada.run("tournament leave")
    await club.wait(1)
    assert pinged(club) == [{di.id}]
    assert [player.balance for player in (ada, cy, di, ed)] == [1000, 1000, 900, 1000]
    await club.admin.run("host edit", tournament="Cup", max_entrants=3)
    assert ed.balance == 900


def listed(club):
    return list(club.env.backend.get_guild(club.guild.id).scheduled_events.values())


def bot_may(club, **permissions):
    for role in club.env.backend.get_guild(club.guild.id).roles.values():
        if role.name in ("TestBot", "@everyone"):
            held = discord.Permissions(int(role.permissions))
            held.update(administrator=False, **permissions)
            club.env.backend.edit_role(club.guild.id, role.id, {"permissions": held.value})


async def test_it_is_a_scheduled_event_that_keeps_in_step_through_an_outage(club, admin):
    await host(club, start="2026-01-09 20:00", length="2h")
    await club.wait(1)
    (event,) = listed(club)
    assert (event.name, event.scheduled_end_time[:16]) == ("Cup", "2026-01-09T22:00")
    asked = await admin.run("host edit", tournament="Cup", name="Plate", start="2026-01-10 19:00")
    with club.discord_down():
        await admin.press(asked, "Confirm")
        await club.wait(1)
    club.take_errors()
    await club.wait(31)
    (event,) = listed(club)
    assert (event.name, datetime.fromisoformat(event.scheduled_start_time).day) == ("Plate", 10)
    await admin.run("host start", tournament="Plate")  # days early
    await club.wait(1)
    (event,) = listed(club)
    assert event.status == discord.EventStatus.active.value
    start, end = map(datetime.fromisoformat, (event.scheduled_start_time, event.scheduled_end_time))
    assert start < end  # which Discord requires, and simcord does not
    assert end.timestamp() == pytest.approx(club.now() + 2 * HOUR, abs=5)
    await club.confirm(admin, "host cancel", tournament="Plate")
    await club.wait(1)
    assert listed(club) == []


async def test_one_that_a_moderator_began_early_still_ends_after_its_listed_start(club, admin):
    await host(club, start="2026-01-09 20:00", length="2h")
    await club.wait(1)
    (event,) = listed(club)
    event.status = discord.EventStatus.active.value
    await admin.run("host start", tournament="Cup")
    await club.wait(1)
    times = event.scheduled_start_time[:16], event.scheduled_end_time[:16]
    assert times == ("2026-01-09T20:00", "2026-01-09T20:01")


@pytest.mark.parametrize("create_events", [False, True])
async def test_without_the_right_to_list_it_nothing_fails(club, ada, create_events):
    """simcord refuses the second, as it knows only Manage Events."""
    bot_may(club, manage_events=False, create_events=create_events, send_messages=True)
    await club.env.settle()
    await enter(await host(club, start="in 1h"), ada)
    await club.wait(1)
    assert listed(club) == []
