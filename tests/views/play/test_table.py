"""The words and layout of a shared table."""

from tests.cogs.play.test_table_message import fullest_blackjack_table
from tests.cogs.play.test_tables import TWO_SEATS, bet
from views import phone


def labels(shown):
    return [[button["label"] for button in row] for row in shown.rows]


async def test_a_seat_has_one_line_for_its_bet_its_hand_and_its_result(club, ada, bob, cy):
    assert "Your table is open" in await ada.run("table open", game="blackjack")
    table = club.table()
    assert "Bets are open" in table
    assert labels(table) == [["Change bet", "Rules", "More"], ["Bet 5", "Bet 25", "Bet 100"]]
    await bet(ada, table, main="50")
    await bet(bob, table, main="20")
    assert f"ada · bets 50\nbob · bets 20\nBets close <t:{club.now() + 20}:R>" in table
    club.stack(TWO_SEATS)
    await club.wait(20)
    await cy.fill(table, "Bet next round", main="30")
    assert table.text.splitlines()[:6] == [
        "Blackjack PRO · round 1",
        "Dealer [9H] 9",
        "👉 ada [TS] [QD] 20 · 50",
        "bob [9S] [7C] 16 · 20",
        "cy · next 30",
        f"ada’s time is up <t:{club.now() + 30}:R>",
    ]
    assert labels(table) == [["Hit", "Stand"], ["Hint", "More", "Split 50"]]
    for player in (ada, bob):
        await player.press(table, "Stand")
    await ada.press(table, "Bet 25")
    assert "ada [TS] [QD] 20 · +50 · 1,050 🔒25\nbob [9S] [7C] 16 · −20 · 980\ncy 🔒30" in table
    assert "🔒 has bet" in table
    assert labels(table) == [["Change bet", "Verify", "More"], ["Bet again", "Bet 5", "Bet 25"]]
    more = await ada.press(table, "More")
    assert "Your bet on the next round is 25" in more
    assert labels(more) == [
        ["Change bet", "Take back"],
        ["Rules", "Verify", "Review"],
        ["Home", "Back"],
    ]
    assert "is closed" in await ada.run("table close")
    assert table.labels == ["Verify", "Review", "More", "Home"]
    assert "Your last round: +50" in await ada.press(table, "More")


async def test_a_table_in_mid_round_is_said_to_close_after_it(club, ada):
    table = await club.open_table("blackjack")
    club.stack("TS 9H QD 9C")
    await bet(ada, table, main="600")
    await club.wait(20)
    assert "closes after this round" in await ada.run("table close")
    assert "This is the last round.\nada has only 400 left." in table


async def test_an_idle_table_says_how_long_it_waited(club):
    table = await club.open_table("blackjack")
    await club.wait(301)
    assert "closed after 5 minutes" in table


async def test_baccarat_names_each_bet_and_what_the_winning_spot_pays(club, ada):
    table = await club.open_table("baccarat")
    club.stack("9S 2H KD 3C", {"9S": 3})
    await bet(ada, table, player="10", tie="5")
    assert "fee 20%\nada · bets Player 10, Tie 5" in table
    assert "With the fee, that is 18" in await ada.press(table, "More")
    await club.wait(20)
    assert "The multiplier is three." in table
    assert "+" not in await ada.press(table, "More")
    await club.wait(4)
    assert "Player pays 3:1" in table
    assert labels(table) == [["Change bet", "Bet again", "More"], ["Bet Player 5", "Bet Banker 5"]]
    assert "Roads of the last 1 coup" in await ada.press(table, "Roads")


async def test_seven_seats_all_split_and_drawing_long_fit_the_message(club):
    table = await fullest_blackjack_table(club)
    assert table.text.count(" 22") == 14
    assert table.text.count("2♦") + table.text.count("2♠") >= 14 * 11
    assert "Bets close" in table


async def test_a_split_points_at_its_hand_and_halves_that_cancel_out_are_no_push(club, ada, bob):
    table = await club.open_table("blackjack")
    club.stack("8S TS 9H 8D 8C AS 9D 9C")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20)
    await ada.press(table, "Split")
    await ada.press(table, "Stand")
    assert "👉 ada [8S] [AS] soft 19 / ▸[8D] [9D] 17 · 10" in table
    assert "ada, hand 2: time is up" in table
    for player in (ada, bob):
        await player.press(table, "Stand")
    assert "17 · ±0 · 1,000\nbob [TS] [8C] 18 · push · 1,000" in table


async def test_a_long_name_is_cut_to_fit_its_line(club):
    table, player = await club.open_table("blackjack"), club.join("wilhelmina" * 3)
    club.stack("2S 9H 2D 2C 2H 2S 2D 2C")
    await player.press(table, "Bet")
    await club.wait(20)
    before = table.turn
    for _ in range(5):
        await player.press(table, "Hit")
    (line,) = (line for line in table.raw.splitlines() if line.startswith("👉"))
    assert phone.width(line) <= phone.LINE
    assert table.turn.endswith("…")
    assert len(table.turn) < len(before)


async def test_those_whom_the_dealer_played_for_are_marked(club, ada, bob):
    table = await club.open_table("blackjack")
    club.stack(TWO_SEATS)
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20 + 30)
    await bob.press(table, "Stand")
    assert table.played_for == ["ada"]
    assert "⏱️ The dealer acted for them." in table


async def test_a_second_spot_joins_the_first_and_each_net_can_be_checked(club, ada):
    await club.settings(pace="instant")
    table = await club.open_table("baccarat")
    club.stack("2S 9H 3D KC", {"9H": 2})
    for label in ("Bet Banker", "Bet Tie", "Bet Tie"):
        await ada.press(table, label)
    await club.wait(20)
    assert "Banker pays 2:1 (1:1 × lightning 2)\nada +3 · 1,003" in table
    assert "+3 · Balance 1,003\n5 on Banker ⚡×2: +10 · Tie: −5 · Fee: −2" in await ada.press(
        table, "More"
    )


async def test_a_crowd_is_not_put_in_order_of_its_winnings_before_the_coup_is_shown(club):
    table = await club.open_table("baccarat")
    club.stack("2S 9H 3D KC")
    for number in range(8):
        await club.join(f"p{number}").press(table, "Bet Banker" if number == 7 else "Bet Player")
    await club.wait(20)
    assert "p0 · p1 · p2 · p3 · p4 · p5 · p6 · p7\nPlayer 35 · Banker 5" in table
    await club.wait(4)
    assert list(table.nets) == ["p7", "p0", "p1", "p2", "p3", "p4", "p5", "p6"]


async def test_a_crowd_that_is_too_large_to_name_has_its_results_under_more(club):
    await club.settings(pace="instant")
    table, players = await club.open_table("baccarat"), [club.join(f"guest{n}") for n in range(30)]
    club.stack("2S 9H 3D KC")
    for player in players:
        await player.press(table, "Bet Player")
    await club.wait(22)
    assert f"and {30 - len(table.nets)} more: see More" in table
    assert "guest29" not in table
    assert "Your last round: −6 · Balance 994" in await players[-1].press(table, "More")


async def test_a_full_table_counts_its_achievements_and_more_names_a_members_own(club):
    table, players = await club.open_table("blackjack"), [club.join(f"p{n}") for n in range(7)]
    club.stack("AS " + "TS " * 6 + "9H " + "KD " * 7 + "9C")
    for player in players:
        await player.press(table, "Bet")
    await club.wait(20)
    for player in players[1:]:
        await player.press(table, "Stand")
    assert "p0 [AS] [KD] blackjack · +7.50" in table
    assert "⭐ 8 achievements earned: see More" in table
    assert (await players[0].press(table, "More")).earned == {"blackjack", "full_table"}
    assert (await players[1].press(table, "More")).earned == {"full_table"}


async def test_insurance_is_explained_and_points_at_all_who_have_yet_to_answer(club, ada, bob, cy):
    table = await club.open_table("blackjack")
    club.stack("TS 9S 8S AH QD 7C 9D 8C")
    for player in (ada, bob, cy):
        await player.press(table, "Bet 100")
    await club.wait(20)
    await cy.press(table, "Insure")
    assert table.turn == "ada, bob"
    assert "17 · 100 🛡️50\nInsurance pays 2:1" in table
    assert labels(table) == [["No insurance", "Insure"], ["Hint", "More", "Insure less"]]
    assert len({button["style"] for button in table.rows[0]}) == 1
