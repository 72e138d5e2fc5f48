"""Messages that are brought up to date with no click to answer."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest

from benchmarks.stand_in import until
from casino.calendar import HOUR
from casino.play.solo import HAND_SECONDS
from casino.scheduler import RETRY_SECONDS

PLAYED_OUT = "Played out for you"


async def deal(player):
    player.club.stack("TS 9H QD 9C")
    return await player.run("blackjack", bet="50")


def waiting(club):
    return club.sql("SELECT kind FROM deadlines WHERE kind LIKE '%redraw'")


async def time_out_unseen(club):
    with club.discord_down():
        await club.wait(HAND_SECONDS)
    assert waiting(club) == [("hand_redraw",)]


@asynccontextmanager
async def edits_held_up(club):
    """The channel's edits reach Discord only after this block, as under a rate limit."""
    http, released = club.env.bot.http, asyncio.Event()
    request = http.request

    async def held_up(route, **details):
        if route.method == "PATCH":
            await club.env.external_wait(released.wait(), reason="a rate limit")
        return await request(route, **details)

    with patch.object(http, "request", held_up):
        yield released.set
    released.set()
    await club.env.settle()


@pytest.fixture
async def lobby(club, admin):
    await admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if not shown.private)
    return lobby


async def test_a_hands_redraw_outlives_a_restart_however_long(club, ada):
    table = await deal(ada)
    await time_out_unseen(club)
    await club.restart(down_for=3 * HOUR)
    assert PLAYED_OUT in table
    assert not waiting(club)


async def test_the_lobbys_redraw_outlives_a_restart(club, lobby):
    club.env.inject_error("PATCH", "/channels/*", status=503, times=None)
    await club.settings(language="de")
    club.env.backend.faults.clear()
    assert "Tagesbonus" not in lobby.labels
    await club.restart()
    assert "Tagesbonus" in lobby.labels
    assert not waiting(club)


async def test_a_redraw_shows_the_balance_of_its_own_time(club, ada):
    table = await deal(ada)
    await time_out_unseen(club)
    await ada.run("daily")
    await club.wait(RETRY_SECONDS)
    assert "Balance 1,250" in table


@pytest.mark.parametrize("restart", [False, True])
async def test_a_redraw_never_covers_a_newer_round(club, ada, restart):
    table = await deal(ada)
    await time_out_unseen(club)
    await deal(ada)
    await ada.press(table, "Stand")  # which is stale, and so brings the new round here
    if restart:
        await club.restart()
    await club.wait(RETRY_SECONDS)
    assert "Stand" in table.labels
    assert "round 2" in table
    assert not waiting(club)


async def test_play_in_another_message_does_not_stop_a_redraw(club, ada):
    table = await deal(ada)
    await time_out_unseen(club)
    newer = await deal(ada)
    await ada.press(newer, "Stand")
    await club.wait(RETRY_SECONDS)
    assert PLAYED_OUT in table
    assert "round 1" in table


async def test_an_edit_that_is_under_way_gives_way_to_a_click(club, ada):
    table = await deal(ada)
    async with edits_held_up(club):
        await club.wait(HAND_SECONDS)
        await ada.press(table, "Stand")
        club.stack("TS 9H QD 9C")
        await ada.press(table, "Deal again")
    await club.wait(RETRY_SECONDS)
    assert "Stand" in table.labels


async def test_a_change_during_the_lobbys_redraw_is_drawn_too(club, lobby):
    async with edits_held_up(club) as release:
        await club.set_up("Extras", puzzle="no")
        async with club.at_once():
            await club.admin.actor.slash(club.channel, "casino settings", language="de")
            await until(lambda: len(waiting(club)) == 2, 10)
            release()
    assert "Tagesbonus" in lobby.labels


async def test_a_redraw_is_given_up_after_an_hours_outage(club, ada):
    table = await deal(ada)
    with club.discord_down():
        await club.wait(HAND_SECONDS + HOUR - RETRY_SECONDS)
        assert waiting(club)
        await club.wait(2 * RETRY_SECONDS)
    assert not waiting(club)
    assert PLAYED_OUT not in table


async def test_a_message_that_is_gone_is_tried_once(club, ada):
    club.delete(await deal(ada))
    with club.calls() as calls:
        await club.wait(HAND_SECONDS + HOUR)
    assert len(calls) == 1
    assert not waiting(club)


async def test_hands_that_time_out_together_in_a_channel_are_redrawn_in_turn(club, ada, bob, cy):
    tables = [await deal(player) for player in (ada, bob, cy)]
    club.shows_take_time = True
    await club.wait(HAND_SECONDS)
    assert sum(PLAYED_OUT in table for table in tables) == 1
    await club.wait(3)
    assert all(PLAYED_OUT in table for table in tables)
