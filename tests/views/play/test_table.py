"""The words and layout of a shared table."""

from tests.cogs.play.test_table_message import fullest_blackjack_table
from tests.cogs.play.test_tables import TWO_SEATS, bet


async def test_a_table_names_its_bets_its_turn_and_each_result(club, ada, bob, cy):
    assert "Your table is open" in await ada.run("table open", game="blackjack")
    table = club.table()
    assert "Blackjack PRO · shared table" in table
    assert "Bets are open" in table
    await bet(ada, table, main="50")
    await bet(bob, table, main="20")
    assert f"Bets close <t:{club.now() + 20}:R>\nada · 50\nbob · 20" in table
    club.stack(TWO_SEATS)
    await club.wait(20)
    await cy.fill(table, "Bet next round", main="30")
    assert "👉 ada · 20 · bet 50" in table
    assert f"👉 ada to play · time is up <t:{club.now() + 30}:R>" in table
    assert "Next round\ncy · 30" in table
    assert "closes after this round" in await ada.run("table close")
    for player in (ada, bob):
        await player.press(table, "Stand")
    assert "ada +50 · has 1,050\nbob −20 · has 980" in table
    assert table.labels == ["Verify", "Review"]


async def test_a_table_between_rounds_is_said_to_close_at_once(club, ada):
    await club.open_table("blackjack")
    assert "is closed" in await ada.run("table close")


async def test_an_idle_table_says_how_long_it_waited(club):
    table = await club.open_table("blackjack")
    await club.wait(301)
    assert "closed after 5 minutes" in table


async def test_baccarat_names_each_bet_with_its_fee_and_what_the_winning_spot_pays(club, ada):
    table = await club.open_table("baccarat")
    club.stack("9S 2H KD 3C", {"9S": 3})
    await bet(ada, table, player="10", tie="5")
    assert "Player 10 · Tie 5\nada · Player 10 · Tie 5 · 18 with the fee" in table
    await club.wait(20)
    assert "Lightning strikes!" in table
    await club.wait(4)
    assert "Player pays 3:1" in table


async def test_seven_seats_all_split_and_drawing_long_fit_the_message(club):
    table = await fullest_blackjack_table(club)
    assert table.text.count("Bust on 22") == 14
    assert table.text.count("2♦") + table.text.count("2♠") >= 14 * 11
    assert "Next round" in table or "Bets close" in table
