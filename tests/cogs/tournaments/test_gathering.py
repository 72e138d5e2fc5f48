"""Reminders, the waiting list, and Discord's own list of events."""

from datetime import datetime

import discord
import pytest

from tests.cogs.tournaments.test_events import DAY, HOUR, WIN, enter, hand, host


def told(club, words):
    return [ids for text, ids in club.pings() if words in text]


async def test_entrants_are_pinged_before_at_a_move_at_the_start_and_before_the_close(
    club, ada, bob, cy
):
    poster = await host(club, start="in 2h", rounds=1)
    await enter(poster, ada, bob, cy)
    await cy.run("tournament reminders", on=False)
    await club.confirm(club.admin, "host edit", tournament="Cup", start="in 3h")
    await club.wait(2 * HOUR)
    assert (told(club, "has moved"), told(club, "Cup** starts")) == ([{ada.id, bob.id}], [])
    await club.restart()
    await club.wait(HOUR - 60)
    assert told(club, "Cup** starts") == [{ada.id, bob.id}]
    await club.wait(61)
    assert told(club, "has started") == [{ada.id, bob.id}]
    await hand(ada, poster, WIN)
    await club.wait(DAY - 600)
    assert told(club, "you have rounds left") == [{bob.id}]
    assert "not ping you again" in await bob.press(club.messages()[-1], "Stop reminders")
    assert len(club.pings()) == 4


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
    for place, player in enumerate((cy, di, ed), 1):
        assert f"number {place} on its waiting list" in await player.press(poster, "Join")
    assert "2 of 2 entered · 3 waiting" in poster
    assert "off the waiting list" in await cy.run("tournament leave")
    await ada.run("tournament leave")
    await club.wait(1)
    assert told(club, "A place has come free") == [{di.id}]
    assert [player.balance for player in (ada, cy, di, ed)] == [1000, 1000, 900, 1000]
    await club.admin.run("host edit", tournament="Cup", max_entrants=3)
    assert ed.balance == 900


async def test_a_live_event_says_that_it_starts_when_it_fills(club, ada, bob, admin):
    options = {"name": "Cup", "game": "blackjack", "format": "live", "start": "in 2h"}
    asked = await admin.run("host create", **options)
    assert "as soon as 7 have entered, even before its time" in asked
    await admin.press(asked, "Confirm")
    for player in (ada, bob):
        await player.run("tournament join")
    asked = await admin.run("host edit", tournament="Cup", max_entrants=2)
    assert "would start at once" in asked
    assert club.sql("SELECT status FROM tournaments") == [("waiting",)]
    await admin.press(asked, "Confirm")
    assert "Sealed bets close" in club.table()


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
    await admin.run("host start", tournament="Plate")
    await club.wait(1)
    assert listed(club)[0].status == discord.EventStatus.active.value
    await club.confirm(admin, "host cancel", tournament="Plate")
    await club.wait(1)
    assert listed(club) == []


@pytest.mark.parametrize("create_events", [False, True])
async def test_without_the_right_to_list_it_nothing_fails(club, ada, create_events):
    """simcord refuses the second, as it knows only Manage Events."""
    bot_may(club, manage_events=False, create_events=create_events, send_messages=True)
    await club.env.settle()
    await enter(await host(club, start="in 1h"), ada)
    await club.wait(1)
    assert listed(club) == []
