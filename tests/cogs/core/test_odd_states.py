"""Servers that are unavailable or lack the bot, things that are deleted, and a wrong clock."""

from contextlib import asynccontextmanager

import pytest

from casino import refusals as no
from casino.upkeep import servers
from tests.backend import sqlite_only
from tests.cogs.economy.test_seasons import has
from tests.cogs.play.test_round_flow import BLACKJACK
from tests.cogs.tournaments.test_events import DAY, HOUR, announcement, enter, host


@asynccontextmanager
async def unavailable(club):
    """As after a start: discord.py has a stub, and Discord knows none of the channels."""
    state = club.env.bot._connection
    whole = state._get_guild(club.guild.id)
    state._add_guild_from_data({"id": whole.id, "unavailable": True})
    club.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    yield
    club.env.backend.faults.clear()
    state._add_guild(whole)
    club.env.bot.dispatch("guild_available", whole)
    await club.env.settle()


async def test_a_season_that_ends_in_a_servers_outage_is_announced_afterwards(club, ada, prize):
    await club.settings(season_monthly=True, season_role=prize)
    await club.win(ada, 5)
    await club.wait(31 * DAY - 600)
    async with unavailable(club):
        await club.wait(2 * HOUR)
    await club.wait(30)
    assert "ada takes the title" in club.messages()[-1]
    assert has(club, ada, prize)


async def test_a_servers_outage_neither_refunds_an_event_nor_plays_it(club, ada, bob):
    await enter(await host(club, "live", start="in 1h", buy_in="100"), ada, bob)
    await club.wait(HOUR - 5)
    async with unavailable(club):
        await club.wait(600)
    await club.wait(30)
    assert club.sql("SELECT status, played FROM tournaments") == [("live", 0)]
    assert (club.table().progress, ada.balance) == ((1, 20), 900)
    assert any("is starting" in shown for shown in club.messages())


async def test_an_event_that_ends_in_an_archived_thread_loses_its_live_buttons(club, ada, bob):
    old = await host(club)
    await enter(old, ada, bob)
    club.env.inject_error("PATCH", f"*/messages/{old.id}", status=400, code=50083, times=None)
    await club.wait(DAY + 10)
    assert old.id not in [shown.id for shown in club.messages()]
    assert announcement(club).labels == ["Standings", "Details", "Home"]


async def test_a_play_role_opens_the_door_where_the_bot_is_no_member(club, ada, bob):
    role = club.guild.create_role("players")
    await club.settings(play_role=role)
    club.env.backend.add_member_role(club.guild.id, ada.id, role.id)
    await club.env.settle()
    club.env.bot._connection._remove_guild(club.env.bot.get_guild(club.guild.id))
    await club.win(ada, 5)
    assert ada.balance == 1005
    assert (await bob.run("blackjack", bet="5")).refusal == no.RoleNeeded(role.id)


async def test_a_deleted_play_role_keeps_the_door_shut_and_says_how_to_open_it(club, ada):
    role = club.guild.create_role("Players")
    await club.settings(play_role=role)
    club.env.backend.delete_role(club.guild.id, role.id)
    assert (await ada.run("blackjack", bet="5")).refusal == no.SettingGone("play_role")
    await club.settings(clear="play_role")
    assert "Blackjack PRO" in await ada.run("blackjack", bet="5")


async def test_nobody_is_sent_to_a_deleted_channel(club, ada):
    first, second = (club.guild.create_text_channel(name) for name in ("first", "second"))
    for channel in (first, second):
        await club.settings(allow_channel=channel)
    club.env.backend.delete_channel(first.id)
    assert f"Games are played in <#{second.id}>." in await ada.run("blackjack")
    club.env.backend.delete_channel(second.id)
    assert "Every channel for play has been deleted" in await ada.run("blackjack")
    assert f"→ <#{club.channel.id}>" in await club.settings(allow_channel=club.channel)


async def test_a_started_event_whose_role_is_deleted_can_be_opened_again(club, ada, admin):
    role = club.guild.create_role("Regulars")
    poster, everyone = await host(club, required_role=role), club.guild.default_role
    assert "has started" in await admin.run("host edit", tournament="Cup", required_role=everyone)
    club.env.backend.delete_role(club.guild.id, role.id)
    assert (await ada.press(poster, "Join")).refusal == no.SettingGone("required_role", "Cup")
    await admin.run("host edit", tournament="Cup", required_role=everyone)
    await enter(poster, ada)


async def test_a_server_with_the_commands_alone_is_invited_and_kept_while_it_plays(club, ada):
    club.env.bot._connection._remove_guild(club.env.bot.get_guild(club.guild.id))
    club.env.bot.dispatch("ready")
    for _ in range(3):
        assert "scope=bot+applications.commands" in await ada.run("daily")
        await club.wait(29 * DAY)
    assert ada.balance == 1600
    assert "member of the server" in await club.admin.run("casino check")
    await club.wait(30 * DAY)
    assert club.sql("SELECT * FROM accounts") == []


@asynccontextmanager
async def a_year_fast(club):
    club.clock_error = 365 * DAY
    yield
    await club.wait(60)
    club.clock_error = 0


async def test_a_clock_that_ran_fast_costs_no_bonus_gift_hand_or_season(club, ada, bob):
    await club.settings(season_monthly=True)
    async with a_year_fast(club):
        await ada.run("daily")
        await BLACKJACK.deal(bob)
    await club.wait(2 * DAY)
    assert "You collect" in await ada.run("daily")
    assert "gave" in await ada.run("give", member=bob, amount="5")
    assert bob.balance == 1055
    seasons = len(club.sql("SELECT * FROM seasons"))
    await club.wait(31 * DAY)
    assert len(club.sql("SELECT * FROM seasons")) == seasons + 1


@sqlite_only
@pytest.mark.parametrize("restart", [True, False])
async def test_a_clock_that_ran_fast_does_not_stop_the_backups(club, ada, restart):
    async with a_year_fast(club):
        await BLACKJACK.deal(ada)
    if restart:
        await club.restart()
    await club.wait(10 * DAY)
    kept = sorted(file.stem[-10:] for file in (club.path.parent / "backups").iterdir())
    assert [day[:4] for day in kept] == ["2026"] * 7 + ["2027"]


@pytest.mark.parametrize("days", [7, 365])
async def test_a_clock_that_ran_slow_ends_no_season_and_erases_no_server(club, ada, days):
    await club.settings(season_monthly=True, season_reset=True)
    away = club.elsewhere(ada)
    await away.run("daily")
    await servers.removed(club.env.bot.casino, away.actor.guild.id)
    club.clock_error = -days * DAY
    await club.wait(HOUR + 1)
    club.clock_error = 0
    await club.wait(DAY)
    assert (club.sql("SELECT * FROM seasons"), away.balance) == ([], 1200)


async def test_a_hand_that_timed_out_in_an_outage_is_redrawn_afterwards(club, ada):
    table = await BLACKJACK.deal(ada)
    with club.discord_down():
        await club.wait(900)
    await club.wait(120)
    assert "time was up" in table


async def test_a_thread_that_refuses_posts_is_not_tried_for_ever(club, ada, bob):
    await enter(await host(club), ada, bob)
    club.env.inject_error("*", "/channels/*", status=400, code=50083, times=None)
    await club.wait(DAY + 60)
    with club.calls() as calls:
        await club.wait(HOUR)
    assert calls == []
