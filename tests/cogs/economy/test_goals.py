"""Missions, achievements, the puzzle and the profile."""

from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.economy.achievements import Achievement
from casino.economy.missions import Mission
from games import puzzles
from tests.readers import DONE
from views import routes

DAY = 86_400


async def until_offered(club, player, mission):
    for _ in range(40):
        if mission in (shown := await player.run("missions")).missions:
            return shown
        await club.wait(DAY)
    raise AssertionError(f"{mission} never came up")


async def play(club, player, /, cards, *moves, game="blackjack", lightning=None, **bets):
    club.stack(cards, lightning)
    table = await player.run(game, **bets or {"bet": "5"})
    for move in moves:
        await player.press(table, move)
    return table


async def skill_page(player):
    return await player.press(await player.press(await player.run("stats"), "Record"), "Skill")


async def all_achievements(player, me):
    listed = (await player.press(me, routes.Achievements)).achievements
    while "Next" in me.labels:
        listed |= (await player.press(me, "Next")).achievements
    return listed


def paid(club, reason):
    return club.sql("SELECT COALESCE(SUM(amount), 0) FROM entries WHERE reason = ?", reason)[0][0]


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
    assert [mission in result.earned for result in results] == [False] * (rounds - 1) + [
        True,
        False,
    ]
    today = await ada.run("missions")
    assert today.missions[mission] == DONE
    assert paid(club, "mission") == 25_00 * list(today.missions.values()).count(DONE)
    assert results[-1].balance == ada.balance
    ((profit, net),) = club.sql(
        "SELECT MAX(profit), SUM(net) FROM scores, stats WHERE span = 'all' AND scores.game = ''"
    )
    assert profit == net


async def test_a_mistake_starts_a_run_again_and_the_dealers_play_earns_nothing(club, ada):
    await until_offered(club, ada, Mission.CLEAN_RUN)
    await play(club, ada, "TS 9H 2D 7C 9C", "Hit", "Stand")
    await play(club, ada, "TS 9H QD 9C")
    await club.wait(601)
    assert (await ada.run("missions")).missions[Mission.CLEAN_RUN] == 2
    await play(club, ada, "TS 9H 2D 9C", "Stand")
    assert (await ada.run("missions")).missions[Mission.CLEAN_RUN] == 0


async def test_missions_name_only_games_that_are_open(club, ada):
    await until_offered(club, ada, Mission.MADNESS_ROUNDS)
    await club.settings(game="madness", open=False)
    today = await ada.run("missions")
    assert Mission.MADNESS_ROUNDS not in today.missions
    assert list(today.missions.values()) == [0, 0, 0]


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
    earned = result.earned & set(Achievement)
    assert achievement in earned
    assert len(calls) == 1 + len(moves)
    answer = await play(club, ada, cards, *moves, **options)
    assert not answer.earned & set(Achievement)
    listed = await all_achievements(club.bob, await club.bob.run("profile", member=ada))
    assert {code for code, held in listed.items() if held} == earned


async def test_bad_play_earns_no_achievement(club, ada):
    answer = await play(club, ada, "7S 6H 7D 7C 9C 5C", "Hit")
    assert not answer.earned & set(Achievement)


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


async def test_the_puzzle_is_scored_and_open_to_someone_with_nothing(club, ada, bob, admin):
    await club.confirm(admin, "casino chips", member=ada, action="set", amount="0", reason="r")
    first = (await ada.run("puzzle")).frozen()
    assert first.text != (await bob.run("puzzle")).text
    done = await solve(club, ada, wrong=[4])
    assert done.marks == [True, True, True, True, False]
    await ada.press(first, first.labels[0])
    assert paid(club, "puzzle") == 40_00
    shared = await ada.press(done, "Share")
    assert (shared.private, shared.marks) == (False, done.marks)
    await club.restart(down_for=DAY)
    done = await solve(club, ada)
    assert done.streak == 2
    assert Achievement.PERFECT_PUZZLE in done.earned
    assert (await bob.run("leaderboard", board="puzzle")).standings[0] == (1, "ada", 9)
    await club.wait(2 * DAY)
    assert (await solve(club, ada)).streak == 1
    await club.confirm(admin, "casino season")
    assert (await bob.run("leaderboard", board="puzzle")).standings == []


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
    assert (await ada.run("puzzle")).refusal == no.DoneForToday(until=ANY)
    await club.settings(time_zone="America/New_York")
    await club.wait(8 * 3600)
    assert (await bob.run("puzzle")).marks == [True] * 5
    assert (await ada.run("puzzle")).refusal == no.DoneForToday(until=ANY)
    await club.wait(4 * 3600)  # to midnight in New York
    assert (await ada.run("puzzle")).offers(routes.PuzzleMove)[0].number == 0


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
    assert not table.earned & set(Achievement)
    for command in ("puzzle", "missions", "shop"):
        refusals = {"off": no.TurnedOff(command), "break": no.OnBreak(ANY), "ban": no.Banned()}
        assert (await ada.run(command)).refusal == refusals[how]


async def test_a_zone_further_west_does_not_bring_the_same_puzzle_back(club, ada):
    await club.wait(3600)
    await solve(club, ada)
    await club.settings(time_zone="America/New_York", daily_bonus="2,000")
    await club.wait(23 * 3600 + 60)
    answer = await ada.run("puzzle")
    assert answer.marks == [True] * 5
    assert paid(club, "puzzle") == 50_00
    await club.wait(5 * 3600)
    assert (await solve(club, ada)).streak == 2


async def test_a_puzzle_that_is_over_is_no_mission(club):
    await club.set_up("Extras", missions="no")
    players = [club.join(f"m{number}") for number in range(6)]
    for player in players:
        await solve(club, player)
    await club.set_up("Extras", missions="yes")
    for player in players:
        assert Mission.PUZZLE not in (await player.run("missions")).missions


async def test_a_score_is_shared_once_a_day_however_share_is_pressed(club, ada):
    for day in (1, 2):
        done = await solve(club, ada)
        stale = done.frozen()
        async with club.at_once():
            for _ in range(2):
                await ada.press(stale, routes.SharePuzzle)
        await club.restart()
        await ada.press(stale, routes.SharePuzzle)
        assert len([shown for shown in club.messages() if not shown.private]) == day
        assert not done.offers(routes.SharePuzzle)
        await club.wait(DAY)


async def test_a_share_that_discord_lost_can_be_tried_again(club, ada, bob):
    done = await solve(club, ada)
    with club.discord_down():
        await ada.press(done, routes.SharePuzzle)
    shared = await ada.press(await ada.run("puzzle"), routes.SharePuzzle)
    assert (shared.private, shared.marks) == (False, [True] * 5)
    own = await bob.press(shared, routes.OpenPuzzle)
    assert own.private
    assert own.offers(routes.PuzzleMove)


async def test_missions_lead_to_the_games_in_which_they_can_be_done(club, ada):
    await club.settings(game="blackjack", open=False)
    await until_offered(club, ada, Mission.BANKER_COUPS)
    today = await ada.run("missions")
    assert "Blackjack" not in today.labels
    assert (await ada.press(today, "Baccarat")).has_button("Banker")
