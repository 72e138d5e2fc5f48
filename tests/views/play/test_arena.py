"""The words and layout of an arena, and of a player's own seat."""

from tests.cogs.play.test_arena import TWELVE, deal, seat_of
from tests.cogs.play.test_tables import bet


async def test_the_room_is_told_how_it_split_and_each_player_where_they_stand(club, ada, bob, cy):
    table = await deal(club, TWELVE, ada, bob, cy)
    assert "Blackjack PRO · arena" in table
    assert "The hand · 12" in table
    await ada.press(table, "Hit")
    assert "You have chosen Hit" in await seat_of(ada, table)
    await bob.press(table, "Stand")
    await cy.press(table, "Hit")
    assert "2 hit · 1 stood" in table
    await ada.press(table, "Stand")
    await cy.press(table, "Hit")
    for line in ("✅ 1 hit to 19: +50", "❌ 1 stood on 12: −50", "❌ 1 hit to 29, bust: −50"):
        assert line in table
    assert "You are number 2 of 3, with −50. The leader has +50." in await seat_of(bob, table)
    assert "Hit was better" in await bob.press(table, "Review")
    assert "You hit to 19. You win 50" in await ada.press(table, "Verify")


async def test_baccarat_has_a_line_for_each_spot_and_one_for_the_fee(club, ada, bob):
    table = await club.open_table("baccarat", style="arena")
    club.stack("9S 2H KD 3C")
    await bet(ada, table, player="50")
    await ada.press(table, "Bet Banker 5")
    await bet(bob, table, player="100")
    await club.wait(20)
    assert "1,0" not in await seat_of(bob, table)
    await club.wait(4)
    assert "2 bet on Player: +150\n❌ 1 bet on Banker: −5\n❌ 2 paid the 20% fee: −31" in table


async def test_a_full_table_points_to_the_arena(club):
    table = await club.open_table("blackjack")
    answers = [await club.join(f"m{n}").press(table, "Bet") for n in range(8)]
    assert "`/table open style:arena`" in answers[-1]
