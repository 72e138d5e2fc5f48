"""The words of missions, achievements, the puzzle and the profile."""

import re

from casino.economy.achievements import Achievement
from casino.economy.missions import Mission
from tests.cogs.economy.test_goals import play, solve, until_offered
from tests.cogs.play.test_arena import TWELVE, deal
from views.earned import ACHIEVEMENTS, MISSIONS


async def test_a_mission_and_an_achievement_each_have_a_line(club, ada):
    await until_offered(club, ada, Mission.SOFT_HANDS)
    for _ in range(3):
        result = await play(club, ada, "AS 9H 9D 9C", "Stand")
    assert "🎯 Three best moves on a soft hand: +25" in result
    assert "⭐ Achievement: A blackjack" in await play(club, ada, "AS 9H KD")


async def test_a_puzzle_explains_its_last_answer_and_can_be_shared(club, ada, bob):
    assert "1 of 5" in await ada.run("puzzle")
    done = await solve(club, ada, wrong=[4])
    assert "was better than" in done
    assert re.search(r"(?m)^> \w.+\.$", done.text)  # why, for a position that differs by server
    assert "✅✅✅✅❌ 4 of 5\nThat paid 40 chips. Your streak is 1 day." in done
    assert "✅✅✅✅❌ 4/5" in await ada.press(done, "Share")
    assert "🥇 ada · 4 right answers" in await bob.run("leaderboard", board="puzzle")


def test_each_has_its_words():
    assert (set(MISSIONS), set(ACHIEVEMENTS)) == (set(Mission), set(Achievement))


async def test_a_profile_has_a_chart_and_its_figures_in_words(club, ada):
    for net in (50, -200):
        await club.win(ada, net)
    shown = await ada.run("profile")
    assert "850 chips" in shown
    assert "Between 850 and 1,050" in shown
    assert shown.file[1].startswith(b"\x89PNG")


async def test_a_shared_round_names_who_earned_what(club, ada, bob):
    await until_offered(club, ada, Mission.SHARED_ROUNDS)
    table = await deal(club, TWELVE, ada, bob)
    for number in range(3):
        for player in (ada, bob):
            await player.press(table, "Stand")
        assert bool(re.search("🎯 ada.* · Three rounds at a shared table: .25", table.text)) == (
            number == 2
        )
        club.stack(TWELVE)
        for player in (ada, bob):
            await player.press(table, "Bet 5")
