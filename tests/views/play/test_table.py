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


async def test_bet_stakes_what_the_table_says(club, ada, bob):
    table, cy = await club.open_table("blackjack"), club.join("cy")
    club.stack(TWO_SEATS)
    await bet(ada, table, main="50")
    await bet(bob, table, main="900")
    await bob.press(table, "Take back")
    assert "Bet stakes 5." in table
    await bob.press(table, "Bet")
    assert bob.balance == 995
    await club.wait(20 + 60)
    assert "Time ran out for ada, bob" in table
    await cy.press(table, "Bet")
    assert "Bet stakes 50 for ada, and 5 for anyone else." in table
    await ada.press(table, "Bet")
    assert (ada.balance, cy.balance) == (1000, 995)


async def test_a_second_spot_joins_the_first_and_each_net_can_be_checked(club, ada):
    await club.settings(pace="instant")
    table = await club.open_table("baccarat")
    club.stack("2S 9H 3D KC", {"9H": 2})
    for label in ("Bet Banker", "Bet Tie", "Bet Tie"):
        await ada.press(table, label)
    await club.wait(20)
    assert "Banker pays 2:1 (1:1 × lightning 2)" in table
    assert "ada +3 (Banker 5: +10, Tie 5: −5, fee −2)" in table


async def test_bet_again_says_what_several_spots_come_to(club, ada):
    table = await club.open_table("baccarat")
    await ada.submit(await ada.press(table, "Change bet"), banker="10", tie="100")
    await club.wait(30)
    assert "Bet again costs 132 for ada" in table


async def test_insurance_names_all_who_have_yet_to_answer(club, ada, bob):
    table = await club.open_table("blackjack")
    club.stack("TS 9S AH QD 7C 8C")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20)
    assert "👉 ada, bob to answer" in table
