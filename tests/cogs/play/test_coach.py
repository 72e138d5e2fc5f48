from decimal import Decimal

import pytest

from casino import refusals as no
from games import coach
from tests.cogs.economy.test_goals import skill_page
from tests.cogs.play.test_tables import TWO_SEATS
from tests.cogs.tournaments.test_events import enter, host, live
from views import routes

ELEVEN_AGAINST_TEN = "5S TH 6D 9C TC"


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
    assert not table.offers(routes.Hint)
    assert (await ada.send_id(table, "hint:0:1")).refusal == no.HintsOff()
    await ada.press(table, "Stand")
    assert club.sql("SELECT * FROM skill") == []

    club.stack(ELEVEN_AGAINST_TEN)
    table = await ada.run("blackjack", bet="5")
    await club.settings(hints=False)
    assert (await ada.press(table, "Hint")).refusal == no.HintsOff()
    assert not (await ada.run("blackjack")).offers(routes.Hint)


async def test_a_live_tournament_offers_no_hint(club):
    table, _ = await live(club)
    club.stack("TS TS TS 9H QD QD QD 9C")
    await club.wait(119)
    assert table.moves >= {"hit", "stand"}
    assert not table.offers(routes.Hint)


async def test_at_a_table_hints_and_reviews_are_each_players_own(club, ada, bob):
    table = await club.open_table("blackjack")
    club.stack(TWO_SEATS)
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20)
    assert (await bob.press(table, "Hint")).refusal == no.NoDecision()
    assert (await ada.press(table, "Hint")).advice == ["Stand"]
    for player in (ada, bob):
        await player.press(table, "Stand")
    assert (await ada.press(table, "Review")).advice == []
    assert (await bob.press(table, "Review")).advice == ["Hit"]
    assert (await club.admin.press(table, "Review")).refusal == no.NothingToReview()


async def test_a_timeout_counts_at_its_cost_but_a_move_beyond_ones_means_does_not(club, ada, bob):
    for player, bet in ((ada, "500"), (bob, "501")):
        club.stack("5S 6H 6D TC TD 9S")
        await player.run("blackjack", bet=bet)
    await club.wait(600)
    assert (await ada.run("stats")).accuracy == 0
    assert (await bob.run("stats")).accuracy == 100
    assert (await bob.press(await bob.run("blackjack"), "Review")).advice == []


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
    assert (await ada.run("leaderboard", board="skill")).standings == []
    await play_well(ada, 1)
    await play_well(bob, 30)
    await play_well(cy, 31)
    club.stack("TS 9H 6D KC")
    await cy.press(await cy.run("blackjack", bet="5"), "Stand")
    board = await ada.run("leaderboard", board="skill")
    assert board.standings == [(1, "bob", 0), (2, "ada", 0), (3, "cy", Decimal("0.02"))]
    assert board.decisions == {"bob": 210, "ada": 203, "cy": 218}

    club.stack("TS 9H QD 9C")
    table = await bob.run("blackjack", bet="5")
    asked = await bob.press(table, "Hint")
    assert asked.skill_run == 210
    assert (await bob.press(asked, routes.Hint)).advice == ["Stand"]
    await bob.press(table, "Stand")
    assert list((await ada.run("leaderboard", board="skill")).scores) == ["ada", "cy"]
    assert (await skill_page(bob)).skill_run == 0


async def test_moves_forced_by_a_season_reset_are_not_held_against_the_player(club, ada):
    await club.settings(season_reset=True)
    club.stack("TS TH TD 2C 2D")
    await ada.press(await ada.run("madness", bet="10"), "Double")
    await club.confirm(club.admin, "casino season")
    answer = await ada.run("stats")
    assert answer.accuracy == 100
    assert club.sql("SELECT decisions FROM skill") == [(1,)]


async def test_no_hinted_round_counts_toward_the_new_run(club, ada):
    tables = []
    for game in ("blackjack", "madness"):
        club.stack("TS 9H TD 9C")
        tables.append(await ada.run(game, bet="5"))
    for label in ("Hint", "Stand"):
        for table in tables:
            await ada.press(table, label)
    assert (await skill_page(ada)).skill_run == 0
