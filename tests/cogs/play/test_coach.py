import pytest

from games import coach
from tests.cogs.play.test_tables import TWO_SEATS
from tests.cogs.tournaments.test_events import enter, host, live

ELEVEN_AGAINST_TEN = "5S TH 6D 9C TC"


async def test_odds_give_each_bet_and_a_chart(ada):
    page = await ada.run("odds", game="madness")
    assert "Main bet returns 99.7015%\nHouse edge 0.2985%" in page
    assert "House edge 11.7565% · wins 7.35%" in page
    assert page.file[1].startswith(b"\x89PNG")
    assert "Banker returns 98.8798%" in await ada.run("odds", game="baccarat")


async def test_a_hint_is_private_and_prices_each_legal_move_in_chips(club, ada):
    club.stack("8S 9H 8D")
    table = await ada.run("blackjack", bet="100")
    with club.calls() as calls:
        hint = await ada.press(table, "Hint")
    assert (hint.private, len(calls)) == (True, 1)
    assert "💡 Split\n[8S][8D] 16 against [9H]\nSplit −40.50\nHit −50.57\nStand −53.89" in hint


async def test_a_hint_covers_insurance_and_does_not_advise_what_cannot_be_paid(club, ada):
    club.stack("5S AH 6D")
    hint = await ada.press(await ada.run("blackjack", bet="100"), "Hint")
    assert "No insurance 0\nInsure −3.40" in hint  # 96 tens in 309 cards
    club.stack("9S 6H TD")
    hint = await ada.press(await ada.run("madness", bet="500"), "Hint")
    assert "💡 Hit" in hint
    assert ", which you cannot afford" in hint


async def test_a_hint_knows_nothing_of_the_hole_card(club, ada, bob):
    hints = []
    for player, hole in ((ada, "TD"), (bob, "6D")):
        club.stack(f"TS TH {hole} 6C")
        table = await player.run("madness", bet="10")
        await player.press(table, "Double")
        hints.append((await player.press(table, "Hint")).text)
    assert hints[0] == hints[1]


async def test_hints_are_off_in_tournaments_and_where_a_server_says(club, ada):
    poster = await host(club, name="Open")
    await enter(poster, ada)
    table = await ada.press(poster, "Play")
    club.stack(ELEVEN_AGAINST_TEN)
    await ada.press(table, "Deal")
    assert "Hint" not in table.labels
    assert "Hints are off" in await ada.send_id(table, "hint:0:1")
    await ada.press(table, "Stand")
    assert club.sql("SELECT * FROM skill") == []

    club.stack(ELEVEN_AGAINST_TEN)
    table = await ada.run("blackjack", bet="5")
    await club.settings(hints=False)
    assert "Hints are off" in await ada.press(table, "Hint")
    assert "Hint" not in (await ada.run("blackjack")).labels


async def test_a_live_tournament_offers_no_hint(club):
    table, _ = await live(club)
    club.stack("TS TS TS 9H QD QD QD 9C")
    await club.wait(119)
    assert table.labels[:2] == ["Hit", "Stand"]
    assert "Hint" not in table.labels


async def test_at_a_table_hints_and_reviews_are_each_players_own(club, ada, bob):
    table = await club.open_table("blackjack")
    club.stack(TWO_SEATS)
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20)
    assert "no decision" in await bob.press(table, "Hint")
    assert "💡 Stand" in await ada.press(table, "Hint")
    for player in (ada, bob):
        await player.press(table, "Stand")
    assert "Perfectly played" in await ada.press(table, "Review")
    assert "Hit was better" in await bob.press(table, "Review")
    assert "no decision" in await club.admin.press(table, "Review")


async def test_review_and_stats_show_what_each_mistake_cost(club, ada):
    for _ in range(2):
        club.stack("TS 9H 2D 4C TD")
        table = await ada.run("blackjack", bet="100")
        await ada.press(table, "Hit")
        await ada.press(table, "Stand")
    review = await ada.press(table, "Review")
    assert review.private
    assert (
        "✅ [TS][2D] 12 against [9H]: Hit\n"
        "❌ [TS][2D][4C] 16 against [9H]: Stand. Hit was better by 3." in review
    )
    stats = await ada.run("stats")
    assert "Accuracy 50.0% of 4" in stats
    assert "Standing on hard 16 against 9 (best: hit) in Blackjack PRO: 2 times, 0.0" in stats


async def test_a_timeout_counts_at_its_cost_but_a_move_beyond_ones_means_does_not(club, ada, bob):
    for player, bet in ((ada, "500"), (bob, "501")):
        club.stack("5S 6H 6D TC TD 9S")
        await player.run("blackjack", bet=bet)
    await club.wait(600)
    assert "Hitting hard 11 against 6 (best: double)" in await ada.run("stats")
    assert "Accuracy 100.0%" in await bob.run("stats")
    assert "Perfectly played" in await bob.press(await bob.run("blackjack"), "Review")


@pytest.fixture
def play_well(club):
    async def play(player, rounds):
        """Seven right decisions a round, on the way to eight cards."""
        pips = [2, 1, 1, 1, 1, 2, 1]
        for _ in range(rounds):
            club.stack("2S TH TD AC AD AH AS 2C AD AH")
            table, doubles = await player.run("madness", bet="5"), 0
            for held in range(1, 8):
                values = coach.values("madness", pips[:held], 10, doubles)
                best = max(values, key=values.get)
                doubles += best.name == "double"
                await player.press(table, best.name.capitalize())

    return play


async def test_the_skill_board_ranks_runs_of_200_since_a_hint(club, ada, bob, play_well):
    cy = club.join("cy")
    await play_well(ada, 28)
    assert "Nobody yet" in await ada.run("leaderboard", board="skill")
    await play_well(ada, 1)
    await play_well(bob, 30)
    await play_well(cy, 31)
    club.stack("TS 9H 6D KC")
    await cy.press(await cy.run("blackjack", bet="5"), "Stand")
    board = await ada.run("leaderboard", board="skill")
    assert "🥇 bob · 0.00 over 210\n🥈 ada · 0.00 over 203 👈\n🥉 cy · 0.02 over 218" in board

    club.stack("TS 9H QD 9C")
    table = await bob.run("blackjack", bet="5")
    asked = await bob.press(table, "Hint")
    assert "ends your run of 210" in asked
    assert "💡 Stand" in await bob.press(asked, "Hint anyway")
    await bob.press(table, "Stand")
    assert "bob" not in await ada.run("leaderboard", board="skill")
    assert "0 decisions since the last hint" in await bob.run("stats")


async def test_moves_forced_by_a_season_reset_are_not_held_against_the_player(club, ada):
    await club.settings(season_reset=True)
    club.stack("TS TH TD 2C 2D")
    await ada.press(await ada.run("madness", bet="10"), "Double")
    await club.confirm(club.admin, "casino season")
    assert "Accuracy 100.0% of 1" in await ada.run("stats")


async def test_no_hinted_round_counts_toward_the_new_run(club, ada):
    tables = []
    for game in ("blackjack", "madness"):
        club.stack("TS 9H TD 9C")
        tables.append(await ada.run(game, bet="5"))
    for label in ("Hint", "Stand"):
        for table in tables:
            await ada.press(table, label)
    assert "0 decisions since the last hint" in await ada.run("stats")
