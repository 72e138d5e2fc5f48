"""My seat in an arena: it is played by, it keeps up, and it never holds up the room."""

import asyncio
import logging
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.backend import sqlite_only
from tests.casino.play.test_crowds import statements
from tests.cogs.play.test_arena import EIGHTS, TWELVE, deal, lanes, open_arena, seat_of
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_arena_events import WIN, begin, play_round

LOW_CARDS = lanes("2S 3H 2D 3D 4S", "9H 9C")


def seat_edits(calls):
    return [call for call in calls if call.method == "PATCH" and "/webhooks/" in call.path]


def fail_seat_edits(club, status, code=0, times=None):
    club.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=times)


@contextmanager
def slow_seat_edits(club, seconds):
    hooks = club.env._webhook_adapter
    request = hooks.request

    async def slow(route, *args, **kwargs):
        if route.method == "PATCH":
            await club.env.external_wait(asyncio.sleep(seconds), reason="a slow edit")
        return await request(route, *args, **kwargs)

    with patch.object(hooks, "request", slow):
        yield


async def hit(table, *players):
    for player in players:
        await player.press(table, "Hit")


async def test_a_round_is_played_from_the_seat_alone(club, ada, bob):
    table = await open_arena(club)
    seat = await seat_of(ada, table)
    assert seat.private
    await ada.press(seat, "Bet 100")
    await ada.press(seat, "Take back")
    assert (seat.next_bet, seat.balance) == (None, 1000)
    await bet(ada, seat, main="40")
    assert (seat.next_bet, seat.balance, seat.clock) == (40, 960, table.clock)
    await bob.press(table, "Bet 5")
    club.stack(TWELVE)
    await club.wait(20)
    assert (seat.dealer, seat.hand, seat.clock) == (("9H", 9), ("TS 2H", 12), club.now() + 12)
    with club.calls() as calls:
        await ada.press(seat, "Hit")
    assert not seat_edits(calls)
    assert (seat.choice, seat.moves, table.chosen) == ("Hit", set(), (1, 2))
    await bob.press(table, "Stand")
    assert (seat.hand, seat.choice, seat.moves) == (("TS 2H 7D", 19), None, {"hit", "stand"})
    await ada.press(seat, "Stand")
    assert (seat.outcomes, seat.balance, seat.place) == ([40], 1040, (1, 2))
    await ada.run("table close")
    assert seat.notes == table.notes != set()


async def test_it_offers_only_their_moves_and_shows_a_choice_made_in_the_room(club, ada, bob, cy):
    await club.confirm(club.admin, "casino chips", member=cy, action="set", amount="60", reason="r")
    table = await deal(club, EIGHTS, ada, bob, cy)
    rich, poor = await seat_of(ada, table), await seat_of(cy, table)
    assert rich.moves - poor.moves == {"split"}
    await ada.press(table, "Split")
    assert (rich.choice, poor.choice) == ("Split", None)
    await bob.press(table, "Stand")
    await cy.press(poor, "Hit")
    assert (rich.hands, rich.moves) == ([("8S 3C", 11), ("8H TD", 18)], {"hit", "stand", "double"})
    assert (poor.hand, poor.moves) == (("8S 8H 4D", 20), {"hit", "stand"})


async def test_after_a_restart_it_comes_back_with_a_press_even_a_late_one(club, ada, bob):
    table = await deal(club, LOW_CARDS, ada, bob)
    seat = await seat_of(ada, table)
    await club.restart()
    await hit(table, ada, bob)
    assert seat.hand.total == 5
    await ada.press(seat, "Stand")
    assert (seat.hand.total, seat.choice, table.chosen) == (7, None, (0, 2))
    assert "changed nothing" in seat
    await hit(table, ada, bob)
    assert seat.hand.total == 10


async def test_only_the_latest_seat_is_live_and_each_has_its_players_language(club, ada, bob):
    table = await deal(club, LOW_CARDS, ada, bob)
    club.locales[bob.id] = "de"
    old, new, german = [await seat_of(player, table) for player in (ada, ada, bob)]
    await hit(table, ada, bob)
    assert (old.has_stopped, old.hand.total) == (True, 5)
    assert (new.has_stopped, new.hand.total) == (False, 7)
    assert "2D" in german.cards
    assert "Hit" not in german.labels


async def test_a_slow_edit_holds_up_nothing_and_does_not_undo_a_later_press(club, ada, bob):
    table = await deal(club, LOW_CARDS, ada, bob)
    seat = await seat_of(ada, table)
    with slow_seat_edits(club, seconds=8):
        await hit(table, bob, ada)
        assert (table.hand.total, seat.hand.total) == (7, 5)
        await ada.press(seat, "Refresh")
        await ada.press(seat, "Hit")
    await club.wait(9)
    assert (seat.hand.total, seat.choice) == (7, "Hit")


async def test_under_a_limit_edits_stop_and_the_seat_says_to_follow_the_room(club, ada, bob):
    table = await deal(club, LOW_CARDS, ada, bob)
    seats = [await seat_of(player, table) for player in (ada, bob)]
    fail_seat_edits(club, 429, times=1)
    with club.calls() as calls:
        await hit(table, ada, bob)
    assert (table.hand.total, len(seat_edits(calls))) == (7, 1)
    await club.wait(6)
    assert [seat.has_stopped for seat in seats] == [True, True]
    with club.calls() as calls:
        await hit(table, ada, bob)
        await ada.press(seats[0], "Refresh")
        await hit(table, ada)
    assert not seat_edits(calls)
    assert (seats[0].hand.total, seats[0].has_stopped) == (10, True)
    await club.wait(70)
    await bob.press(table, "Bet 5")
    assert (seats[1].has_stopped, seats[1].next_bet) == (False, 5)


async def test_a_lost_edit_is_made_again(club, ada, bob):
    table = await deal(club, LOW_CARDS, ada, bob)
    seat = await seat_of(ada, table)
    fail_seat_edits(club, 503, times=1)
    await hit(table, bob, ada)
    assert (table.hand.total, seat.hand.total) == (7, 5)
    await club.wait(6)
    assert (seat.hand.total, seat.has_stopped) == (7, False)


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10008)], ids=["token", "gone"])
async def test_a_token_that_fails_is_not_used_again_nor_told(club, ada, bob, caplog, status, code):
    caplog.set_level(logging.DEBUG, "cogs")
    table = await deal(club, LOW_CARDS, ada, bob)
    seat = await seat_of(ada, table)
    fail_seat_edits(club, status, code, times=1)
    with club.calls() as calls:
        await hit(table, ada, bob, ada, bob)
    (tried,) = seat_edits(calls)
    assert "Could not edit a seat" in caplog.text
    assert tried.path.split("/")[3] not in caplog.text
    await ada.press(seat, "Refresh")
    await hit(table, ada, bob)
    assert seat.hand == table.hand


async def test_before_its_token_expires_a_seat_says_that_it_stops(club, ada):
    table = await open_arena(club)
    seat = await seat_of(ada, table)

    async def play_after(seconds):
        await club.wait(seconds)
        club.stack(WIN)
        await ada.press(table, "Bet 5")
        await club.wait(0 if table.chosen else 20)
        await ada.press(table, "Stand")

    for _ in range(2):
        await play_after(270)
    assert not seat.has_stopped
    await play_after(270)
    assert seat.has_stopped
    with club.calls() as calls:
        await play_after(270)
    assert not seat_edits(calls)


async def test_a_seat_that_was_never_shown_is_not_drawn_over_the_room(club, ada, bob):
    """The token of a press that was deferred edits the message that was pressed."""
    table = await deal(club, LOW_CARDS, ada, bob)
    club.env.inject_error("POST", "/webhooks/*", status=503, times=2)
    async with club.database_busy(2):
        await seat_of(ada, table)
    with club.calls() as calls:
        await hit(table, ada, bob)
    assert not seat_edits(calls)


async def test_one_who_is_cut_has_nothing_left_to_press(club, ada, bob, cy):
    table, _ = await begin(club, ada, bob, cy, cuts="1")
    seat = await seat_of(cy, table)
    await play_round(club, table, WIN, {ada: 30, bob: 20, cy: 10})
    assert (seat.labels, seat.place) == (["Standings"], (3, 3))


@sqlite_only
async def test_a_step_reads_the_table_once_for_all_seats_and_a_press_reads_only_its_own(club):
    players = [club.join(f"m{n}") for n in range(5)]
    table = await deal(club, LOW_CARDS, *players)

    def readings(made):
        return sum("FROM table_seats s" in sql and "account_id = ?" not in sql for sql, *_ in made)

    async def readings_for_a_step():
        await hit(table, *players[1:])
        with statements() as made:
            await hit(table, players[0])
        return readings(made)

    with_no_seats = await readings_for_a_step()
    seats = [await seat_of(player, table) for player in players]
    assert await readings_for_a_step() == with_no_seats + 1
    assert {seat.hand.total for seat in seats} == {10}

    club.shows_take_time = True  # so that the room's next draw, and the seats', are yet to come
    await hit(table, players[1], players[2])
    with statements() as made:
        await hit(seats[0], players[0])
    assert (readings(made), seats[0].choice) == (0, "Hit")


async def test_the_count_leaves_the_picture_alone_and_a_server_can_do_without(club, ada, bob, cy):
    club.pictures_on()
    table = await deal(club, TWELVE, ada, bob, cy)
    scene, seat = table.scene, await seat_of(ada, table)
    await hit(table, ada, bob)
    assert scene
    assert (table.scene, seat.scene) == (scene, None)
    await club.set_up("Extras", pictures="no")
    await hit(table, cy)
    assert table.scene is None


async def test_a_step_is_shown_at_once_however_lately_the_count_was(club, ada, bob, cy):
    table = await deal(club, TWELVE, ada, bob, cy)
    seat = await seat_of(cy, table)
    await club.wait(6)
    club.shows_take_time = True
    await ada.press(table, "Hit")
    await bob.press(table, "Hit")
    assert table.chosen == (1, 3)  # the second count is waiting its turn
    await cy.press(seat, "Hit")
    assert (table.hand.total, table.chosen) == (19, (0, 3))
    await ada.press(table, "Stand")
    await club.wait(3)
    assert table.chosen == (1, 3)
