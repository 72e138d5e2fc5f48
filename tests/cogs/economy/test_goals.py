"""Missions, achievements, the puzzle and the profile."""

import re

import pytest

from casino.economy.achievements import Achievement
from casino.economy.missions import Mission
from games import puzzles
from tests.cogs.play.test_arena import TWELVE, deal
from views.earned import ACHIEVEMENTS, MISSIONS

DAY = 86_400


async def until_offered(club, player, mission):
    for _ in range(40):
        if MISSIONS[mission] in (shown := await player.run("missions")):
            return shown
        await club.wait(DAY)
    raise AssertionError(f"{mission} never came up")


async def play(club, player, /, cards, *moves, game="blackjack", lightning=None, **bets):
    club.stack(cards, lightning)
    table = await player.run(game, **bets or {"bet": "5"})
    for move in moves:
        await player.press(table, move)
    return table


def paid(club, reason):
    return club.sql("SELECT COALESCE(SUM(amount), 0) FROM entries WHERE reason = ?", reason)[0][0]


def test_each_has_its_words():
    assert (set(MISSIONS), set(ACHIEVEMENTS)) == (set(Mission), set(Achievement))


@pytest.mark.parametrize(
    ("mission", "rounds", "cards", "moves", "options"),
    [
        (Mission.CLEAN_RUN, 5, "TS 9H 2D 7C 9C", ["Hit", "Stand"], {}),
        (Mission.STIFF_HANDS, 5, "TS 9H 2D 7C 9C", ["Hit", "Stand"], {}),
        (Mission.SOFT_HANDS, 3, "AS 9H 9D 9C", ["Stand"], {}),
        (Mission.PATIENCE, 3, "TS 6H 4D TC 5C", ["Stand"], {}),
        (Mission.DOUBLES, 3, "6S 6H 5D 2C TC 5C", ["Double"], {}),
        (Mission.BLACKJACK_ROUNDS, 5, "TS 9H QD 9C", ["Stand"], {}),
        (Mission.MADNESS_ROUNDS, 5, "TS 9H 9C QD", ["Hit", "Stand"], {"game": "madness"}),
        (Mission.BANKER_COUPS, 3, "9S 2H KD 3C", [], {"game": "baccarat", "banker": "5"}),
    ],
)
async def test_a_mission_is_done_at_the_smallest_bet_and_pays_by_itself_once(
    club, ada, mission, rounds, cards, moves, options
):
    await until_offered(club, ada, mission)
    results = [await play(club, ada, cards, *moves, **options) for _ in range(rounds + 1)]
    line = f"🎯 {MISSIONS[mission]}: +25"
    assert [line in result for result in results] == [False] * (rounds - 1) + [True, False]
    today = await ada.run("missions")
    assert f"✅ {MISSIONS[mission]}" in today
    assert paid(club, "mission") == 25_00 * today.text.count("✅")
    assert f"Balance {ada.balance:,}" in results[-1]
    ((profit, net),) = club.sql(
        "SELECT MAX(profit), SUM(net) FROM scores, stats WHERE span = 'all' AND scores.game = ''"
    )
    assert profit == net


async def test_a_mistake_starts_a_run_again_and_the_dealers_play_earns_nothing(club, ada):
    await until_offered(club, ada, Mission.CLEAN_RUN)
    await play(club, ada, "TS 9H 2D 7C 9C", "Hit", "Stand")
    await play(club, ada, "TS 9H QD 9C")
    await club.wait(601)
    assert "mistake · 2/10" in await ada.run("missions")
    await play(club, ada, "TS 9H 2D 9C", "Stand")
    assert "mistake · 0/10" in await ada.run("missions")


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


async def test_missions_name_only_games_that_are_open(club, ada):
    await until_offered(club, ada, Mission.MADNESS_ROUNDS)
    await club.settings(game="madness", open=False)
    today = await ada.run("missions")
    assert ("Madness" in today, today.text.count("⬜")) == (False, 3)


@pytest.mark.parametrize(
    ("achievement", "cards", "moves", "options"),
    [
        (Achievement.BLACKJACK, "AS 9H KD", [], {}),
        (Achievement.THREE_SEVENS, "7S TH 7D 7C 9C", ["Hit"], {}),
        (Achievement.LONG_TWENTY_ONE, "2S TH 3D 3C 7C 6C 9C", ["Hit"] * 3, {}),
        (Achievement.ACES_TO_TWENTY_ONE, "AS 6H AD KC QC 5C 6C", ["Split"], {}),
        (Achievement.BOTH_HALVES, "AS 6H AD 9C 9D 5C 6C", ["Split"], {}),
        (Achievement.LONG_DEALER_BUST, "TS 2H QD 2C 3C 4C 5C TC", ["Stand"], {}),
        (Achievement.SUITED_BLACKJACK, "AS 9H 9C KS", ["Double"], {"game": "madness"}),
        (Achievement.NINE_OVER_EIGHT, "9S 8H KD KC", [], {"game": "baccarat", "player": "5"}),
        (
            Achievement.TRIPLE_STRIKE,
            "2S 7H 3D KC 4C",
            [],
            {"game": "baccarat", "player": "5", "lightning": {"2S": 2, "3D": 2, "4C": 8}},
        ),
    ],
)
async def test_an_achievement_is_one_line_on_its_result_and_costs_no_call(
    club, ada, achievement, cards, moves, options
):
    await club.settings(pace="instant")
    with club.calls() as calls:
        result = await play(club, ada, cards, *moves, **options)
    assert f"🏅 Achievement: {ACHIEVEMENTS[achievement]}" in result
    assert len(calls) == 1 + len(moves)
    assert "Achievement" not in await play(club, ada, cards, *moves, **options)
    assert ACHIEVEMENTS[achievement] in await club.bob.run("profile", member=ada)


async def test_bad_play_earns_no_achievement(club, ada):
    assert "Achievement" not in await play(club, ada, "7S 6H 7D 7C 9C 5C", "Hit")


def best_moves(club, player):
    ((key, id),) = club.sql(
        "SELECT hash_key, a.id FROM servers s JOIN accounts a ON a.server_id = s.id "
        "WHERE user_id = ?",
        player.id,
    )
    day = club.env.now().toordinal()
    return [one.advice.best.name.capitalize() for one in puzzles.puzzle(key, f"{id}/{day}")]


async def solve(club, player, wrong=()):
    shown = await player.run("puzzle")
    for number, best in enumerate(best_moves(club, player)):
        await player.press(shown, next(b for b in shown.labels if (b == best) != (number in wrong)))
    return shown


async def test_the_puzzle_is_scored_explained_and_open_to_someone_with_nothing(
    club, ada, bob, admin
):
    await club.confirm(admin, "casino chips", member=ada, action="set", amount="0", reason="r")
    first = (await ada.run("puzzle")).frozen()
    assert first.text != (await bob.run("puzzle")).text
    done = await solve(club, ada, wrong=[4])
    assert "was better than" in done
    assert "On a bet of 100, on average" in done
    assert "✅✅✅✅❌ 4 of 5" in done
    await ada.press(first, first.labels[0])
    assert paid(club, "puzzle") == 40_00
    shared = await ada.press(done, "Share")
    assert (shared.private, "✅✅✅✅❌ 4/5" in shared) == (False, True)
    await club.restart(down_for=DAY)
    done = await solve(club, ada)
    assert ("streak is 2 days" in done, "A perfect puzzle" in done) == (True, True)
    assert "🥇 ada · 9 right answers" in await bob.run("leaderboard", board="puzzle")
    await club.wait(2 * DAY)
    assert "streak is 1 day" in await solve(club, ada)
    await club.confirm(admin, "casino season")
    assert "Nobody yet" in await bob.run("leaderboard", board="puzzle")


def test_every_position_is_a_close_call_with_one_best_move():
    for day in range(60):
        positions = puzzles.puzzle(bytes(32), str(day))
        assert {one.game.name for one in positions} == {"blackjack", "madness"}
        for one in positions:
            *_, second, best = sorted(one.advice.values.values())
            assert 0.01 <= best - second <= 0.15


async def test_erasing_oneself_or_a_new_time_zone_earns_nothing_twice(club, ada, bob):
    await club.wait(17 * 3600)
    for player in (ada, bob):
        await solve(club, player)
    await club.confirm(ada, "privacy delete")
    assert "before you erased" in await ada.run("puzzle")
    await club.settings(time_zone="America/New_York")
    await club.wait(8 * 3600)
    assert "5 of 5" in await bob.run("puzzle")
    assert "1 of 5" in await ada.run("puzzle")


@pytest.mark.parametrize("how", ["break", "ban", "off"])
async def test_a_break_a_ban_or_the_server_shuts_it_all_off(club, ada, how):
    table = await play(club, ada, "7S TH 7D 7C 9C")
    if how == "off":
        await club.set_up("Extras", puzzle="no", missions="no", achievements="no", shop="no")
    elif how == "break":
        await club.confirm(ada, "break", length="a day")
    else:
        await club.confirm(club.admin, "casino ban", member=ada)
    await ada.press(table, "Hit")
    assert "Achievement" not in table
    for command in ("puzzle", "missions", "shop"):
        assert {"off": "turned off", "break": "on a break", "ban": "barred"}[how] in await ada.run(
            command
        )


async def test_a_profile_has_a_chart_and_its_figures_in_words(club, ada):
    for net in (50, -200):
        await club.win(ada, net)
    shown = await ada.run("profile")
    assert "850 chips" in shown
    assert "Between 850 and 1,050" in shown
    assert shown.file[1].startswith(b"\x89PNG")


async def test_a_zone_further_west_does_not_bring_the_same_puzzle_back(club, ada):
    await club.wait(3600)
    await solve(club, ada)
    await club.settings(time_zone="America/New_York", daily_bonus="2,000")
    await club.wait(23 * 3600 + 60)
    assert "That paid 50 chips" in await ada.run("puzzle")
    await club.wait(5 * 3600)
    assert "streak is 2 days" in await solve(club, ada)


async def test_a_puzzle_that_is_over_is_no_mission(club):
    await club.set_up("Extras", missions="no")
    players = [club.join(f"m{number}") for number in range(6)]
    for player in players:
        await solve(club, player)
    await club.set_up("Extras", missions="yes")
    assert [p for p in players if "puzzle" in await p.run("missions")] == []
