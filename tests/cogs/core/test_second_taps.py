"""A second tap is not a second decision."""

import pytest

from tests.cogs.play.test_arena import TWELVE, deal
from tests.cogs.play.test_tables import TWO_SEATS, bet
from views import routes

BOUNCE = 0.25  # seconds


async def test_deal_again_does_not_buy_insurance(club, ada):
    club.stack("TS 9H QD 9C")
    hand = await ada.press(await ada.run("blackjack", bet="50"), "Stand")
    await club.wait(2)
    club.stack("5S AH 6D")
    await ada.press(hand, routes.Deal)
    await club.wait(BOUNCE)
    await ada.press(hand, "Insure")
    assert (ada.balance, "insure" in hand.moves) == (1000, True)


@pytest.mark.parametrize(("gap", "taken"), [(0, True), (0.002, False), (0.59, False), (0.61, True)])
async def test_no_insurance_does_not_double(club, ada, gap, taken):
    club.stack("5S AH 6D 2C 8C")
    hand = await ada.run("blackjack", bet="50")
    await ada.press(hand, "No insurance")
    await club.wait(gap)
    await ada.press(hand, "Double")
    assert ("double" not in hand.moves) == taken


async def test_one_answer_does_not_answer_the_next_puzzle(club, ada):
    puzzle = await ada.run("puzzle")
    await ada.press(puzzle, routes.PuzzleMove)
    second = puzzle.offers(routes.PuzzleMove)
    for _ in range(2):
        await club.wait(BOUNCE)
        await ada.press(puzzle, routes.PuzzleMove)
    assert puzzle.offers(routes.PuzzleMove) == second
    await club.wait(BOUNCE)  # the taps that were not taken have not put this one off
    await ada.press(puzzle, routes.PuzzleMove)
    assert puzzle.offers(routes.PuzzleMove) != second


async def test_chips_add_up_and_can_be_dealt_at_once(club, ada):
    slip = await ada.run("baccarat")
    (spot, *_) = (route for route in slip.offers(routes.Slip) if route.tap == "spot")
    await ada.press(slip, spot)
    one_chip = slip.price
    for _ in range(2):
        await club.wait(0.1)
        await ada.press(slip, spot)
    assert slip.price == 3 * one_chip
    await club.wait(0.1)
    await ada.press(slip, routes.Deal)
    assert len(club.sql("SELECT * FROM seats")) == 1


async def test_at_a_table_only_the_member_who_pressed_is_held(club, ada, bob):
    table = await club.open_table("blackjack")
    club.stack(TWO_SEATS.replace("QD 7C 9C", "2D 7C 2C 9C"))
    await bet(ada, table, main="50")
    await bet(bob, table, main="20")
    await club.wait(20)
    await ada.press(table, "Hit")
    await club.wait(BOUNCE)
    await ada.press(table, "Stand")
    assert table.turn == "ada"
    await club.wait(1)
    await ada.press(table, "Stand")
    await club.wait(BOUNCE)
    await bob.press(table, "Stand")
    assert table.taking_bets


async def test_in_an_arena_a_press_that_opens_the_next_step_does_not_answer_it(club, ada, bob):
    room = await deal(club, TWELVE, ada, bob)
    await ada.press(room, "Hit")
    await club.wait(1)
    await bob.press(room, "Hit")
    await club.wait(BOUNCE)
    await bob.press(room, "Hit")
    await ada.press(room, "Stand")
    await club.wait(1)
    assert room.chosen == (1, 2)


async def test_nor_does_one_on_the_members_own_seat(club, ada):
    room = await deal(club, TWELVE, ada)
    seat = await ada.press(room, routes.OwnSeat)
    await ada.press(seat, "Hit")
    await club.wait(BOUNCE)
    await ada.press(seat, "Hit")
    await club.wait(1)
    await ada.press(seat, "Stand")
    assert ada.balance == 1050
