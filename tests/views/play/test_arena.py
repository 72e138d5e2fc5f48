"""The words and layout of an arena, and of a player's own seat."""

from tests.cogs.play.test_arena import EIGHTS, TWELVE, deal, lanes, seat_of
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_arena_events import WIN, begin, play_round


async def test_the_room_is_told_whose_hand_it_shows_and_how_each_way_did(club, ada, bob, cy):
    di = club.join("di")
    table = await deal(club, TWELVE, ada, bob, cy, di)
    assert "Blackjack PRO · arena\nDealer [9H] 9\nEveryone [TS] [2H] 12" in table
    for player, label in ((ada, "Hit"), (bob, "Stand"), (cy, "Hit"), (di, "Stand")):
        await player.press(table, label)
    assert "The 2 who hit [TS] [2H] [7D] 19\nThe other 2 stood on 12." in table
    await ada.press(table, "Stand")
    assert "1 of 2 have chosen" in table
    await cy.press(table, "Hit")
    assert "### 1 of 4 beats the dealer" in table
    assert "❌ 2 stood [TS] [2H] 12: −100\n✅ 1 hit [TS] [2H] [7D] 19: +50" in table
    assert "❌ 1 hit [TS] [2H] [7D] [KS] 29, bust: −50" in table
    assert "Hit was better" in await bob.press(table, "Review")
    assert "You hit to 19. You win 50" in await ada.press(await ada.press(table, "Verify"), "Cards")


async def test_each_hand_of_a_split_says_whose_it_is(club, ada, bob, cy):
    table = await deal(club, EIGHTS, ada, bob, cy)
    for player, label in ((ada, "Split"), (bob, "Split"), (cy, "Hit")):
        await player.press(table, label)
    assert (
        "cy [8S] [8H] [4D] 20\n👉 The 2 who split, hand 1 [8S] [3C] 11\nChoose for your own hand."
        in table
    )
    for player, label in ((ada, "Stand"), (bob, "Hit"), (cy, "Stand")):
        await player.press(table, label)
    assert "1 who split plays hand 2 next" in table
    assert "bob, hand 1 [8S] [3C] [9D] 20\n1 hit to 20" in table


async def test_insurance_is_explained_and_asked_with_no_bet_in_sight(club, ada, bob):
    table = await deal(club, lanes("TS 2H", "AH 9C"), ada, bob)
    for shown in (table, await seat_of(ada, table)):
        answers, others = shown.rows
        assert "Insurance pays 2:1 if the dealer makes blackjack." in shown
        assert len(answers) == 2
        assert answers[0]["style"] == answers[1]["style"]
        assert not [button for button in others if button["label"].startswith("Bet")]


async def test_a_seat_tells_the_choice_the_result_and_the_rank(club, ada, bob):
    table = await deal(club, TWELVE, ada, bob)
    seat = await seat_of(bob, table)
    assert "Dealer [9H] 9\nYou [TS] [2H] 12 · bet 50" in seat
    await bob.press(seat, "Stand")
    assert "✅ You chose Stand." in seat
    await ada.press(table, "Hit")
    assert "✅ You stood. 1 is playing on." in seat
    await ada.press(table, "Stand")
    assert "### 12 loses to 18: you lose 50" in seat
    assert "Rank 2 of 2 · −50\nBalance 950" in seat


async def test_a_seat_credits_nobody_with_what_the_dealer_did_for_them(club, ada, bob):
    table, _ = await begin(club, ada, bob)
    seat = await seat_of(bob, table)
    club.stack(TWELVE)
    await ada.press(table, "Bet 50")
    await club.wait(20)
    await ada.press(table, "Hit")
    await club.wait(12)
    assert "12\n⏱️ Time ran out, so the dealer bet 10.\n⏱️ The dealer made a move for you." in seat
    assert "You stood" not in seat


async def test_a_seat_says_how_far_off_the_final_is(club, ada, bob, cy):
    table, _ = await begin(club, ada, bob, cy, finalists=2)
    await play_round(club, table, WIN, {ada: 100, bob: 70, cy: 10})
    last, second = await seat_of(cy, table), await seat_of(bob, table)
    assert "Your seat · round 1 of 15" in last
    assert "Round 2: bets close" in last
    assert "Rank 3 of 3 · stack 1,010\n60 behind the last seat in the final" in last
    assert "30 behind the leader" in second


async def test_baccarat_has_a_headline_a_line_for_each_spot_and_the_fees_in_small_print(
    club, ada, bob
):
    table = await club.open_table("baccarat", style="arena")
    club.stack("9S 2H KD 3C")
    await bet(ada, table, player="50")
    await ada.press(table, "Bet Banker 5")
    await bet(bob, table, player="100")
    await club.wait(20)
    seat = await seat_of(bob, table)
    assert (seat.balance, seat.cards - set(seat.lightning)) == (None, set())
    await club.wait(4)
    assert "### Player wins\n✅ 2 players on Player: +150\n❌ 1 player on Banker: −5" in table
    assert table.text.endswith("Each amount is a group's total · fees 31")
    assert seat.hands == table.hands == [("9S KD", 9), ("2H 3C", 5)]
    assert "### You win 80\n100 on Player: +100 · Fee: −20" in seat


async def test_nobody_is_named_as_missing_unless_all_who_are_missing_are(club, ada, bob, cy):
    table, _ = await begin(club, ada, bob, cy)
    club.stack(WIN)
    for player in (ada, bob):
        await player.press(table, "Bet 50")
    await club.wait(20)
    for player in (ada, bob):
        await player.press(table, "Stand")
    await club.wait(14)
    assert ("0 of 3 have bet" in table, table.waiting_for) == (True, [])
    await cy.press(table, "Bet 50")
    await club.wait(2)
    assert sorted(table.waiting_for) == ["ada", "bob"]


async def test_standings_open_beside_a_seat_and_not_in_its_place(club, ada, bob):
    table, _ = await begin(club, ada, bob)
    seat = await seat_of(ada, table)
    standings = await ada.press(seat, "Standings")
    assert standings.id != seat.id
    assert (standings.private, set(standings.scores)) == (True, {"ada", "bob"})


async def test_a_full_table_points_to_the_arena(club):
    table = await club.open_table("blackjack")
    answers = [await club.join(f"m{n}").press(table, "Bet") for n in range(8)]
    assert "`/table open style:arena`" in answers[-1]
