import pytest

from casino import refusals as no
from casino.refusals import Lacks
from storage import accounts
from storage.economy import standings
from storage.economy.standings import Board, Span
from tests.backend import sqlite_only
from views import routes

DAY = 86_400


async def test_the_chips_board_includes_stakes_in_play(club, ada, bob):
    await club.win(bob, -10)
    club.stack("TS 9H 6D")
    await ada.run("blackjack", bet="900")
    assert (await bob.run("leaderboard")).standings == [(1, "ada", 1000), (2, "bob", 990)]
    assert (await ada.run("balance")).balance == 100


async def test_profit_and_biggest_win_count_play_alone(club, ada, bob, admin):
    await club.win(ada, 50)
    await club.win(ada, -20)
    await club.win(bob, -5)
    await club.wait(DAY)
    await bob.run("daily")
    await ada.run("give", member=bob, amount="500")
    await admin.run("casino chips", member=bob, action="add", amount="1M", reason="test")
    assert (await ada.run("leaderboard", board="profit")).standings == [
        (1, "ada", 30),
        (2, "bob", -5),
    ]
    assert (await ada.run("leaderboard", board="best_win")).standings == [(1, "ada", 50)]


async def test_periods_turn_over_and_games_count_apart(club, ada):
    await club.win(ada, 400)  # on Thursday
    await club.confirm(club.admin, "casino season")
    await club.win(ada, 100)
    await club.wait(4 * DAY)  # to Monday
    await club.win(ada, 20)
    await club.wait(DAY)
    club.stack("9S 2H KD 3C")
    await ada.run("baccarat", player="10")
    for period, profit, best in (
        ("day", 8, 8),
        ("week", 28, 20),
        ("season", 128, 100),
        ("all", 528, 400),
    ):
        assert (await ada.run("leaderboard", period=period)).standings == [(1, "ada", profit)]
        answer = await ada.run("leaderboard", board="best_win", period=period)
        assert answer.scores == {"ada": best}
    assert (await ada.run("leaderboard", game="blackjack")).scores == {"ada": 120}
    answer = await ada.run("leaderboard", game="blackjack", period="day")
    assert answer.standings == []


async def test_equal_scores_share_a_rank_across_pages_and_ones_own_rank_always_shows(club, ada):
    for number, chips in enumerate([90, 80, 80, 70, 60, 50, 40, 30, 20, 20, 20, 10]):
        await club.win(club.join(f"p{number}"), chips)
    await club.win(ada, 5)
    board = await ada.run("leaderboard")
    assert [row.rank for row in board.standings] == [1, 2, 2, 4, 5, 6, 7, 8, 9, 9]
    assert board.own_rank == 13
    await ada.press(board, "Next")
    assert [row.rank for row in board.standings] == [9, 12, 13]
    assert ("Previous" in board.labels, "Next" in board.labels) == (True, False)


async def test_boards_periods_games_and_seasons_are_chosen_by_buttons(club, ada):
    await club.win(ada, 400)
    await club.confirm(club.admin, "casino season")
    await club.win(ada, 100)
    await club.wait(DAY)
    await club.win(ada, 20)
    board = await ada.send_id(await ada.run("balance"), routes.Boards().id())
    assert (board.private, board.scores["ada"]) == (True, 1520)
    for label, score in (("Profit", 120), ("Today", 20), ("Ever", 520), ("Biggest win", 400)):
        await ada.press(board, label)
        assert board.scores == {"ada": score}
    await ada.fill(board, "More", game="madness")
    assert board.scores == {}
    await ada.fill(board, "More", game="all", season="1")
    for label, score in (("Chips", 1400), ("Profit", 400), ("Today", 20)):
        await ada.press(board, label)
        assert board.scores["ada"] == score


async def test_a_press_on_anothers_board_gives_a_private_copy(club, ada, bob):
    for number in range(11):
        await club.win(club.join(f"p{number}"), 10 + number)
    board = await ada.run("leaderboard")
    first_page = board.standings
    copy = await bob.press(board, "Next")
    assert (copy.private, copy.standings) == (True, [(11, "p0", 1010)])
    assert board.standings == first_page
    assert (await bob.press(copy, "Previous")).id == copy.id


async def test_a_board_that_is_not_kept_is_refused_and_no_other_shown_for_it(club, ada):
    await club.confirm(club.admin, "casino season")
    await club.wait(1)
    every_period = {"profit": set(Span), "best_win": set(Span)}
    periods = every_period | {"chips": {"season"}, "puzzle": {"season"}}
    for board in Board:
        cases = [
            ({"period": s.value}, s in periods.get(board, {"all"}), Lacks.PERIODS) for s in Span
        ]
        seasonal = board in ("chips", *every_period)
        cases += [
            ({"game": "madness"}, board in every_period, Lacks.GAMES),
            ({"season": 1}, seasonal, Lacks.PAST_SEASONS),
            ({"season": 2}, board in periods, Lacks.PERIODS),
            (
                {"season": 1, "period": "day"},
                False,
                Lacks.PAST_PERIODS if seasonal else Lacks.PAST_SEASONS,
            ),
        ]
        for options, kept, lacks in cases:
            await club.wait(2)
            answer = await ada.run("leaderboard", board=board.value, **options)
            assert answer.refusal == (None if kept else no.NoSuchBoard(lacks)), options


async def test_a_page_that_is_gone_gives_way_to_the_first(club, ada):
    await club.win(ada, 5)
    board = await ada.run("leaderboard")
    await ada.send_id(board, routes.BoardPage("chips", "day", "", 0, 3).id(ada.id))
    assert board.standings == [(1, "ada", 1005)]


async def test_members_who_left_drop_off_and_return_with_their_chips(club, ada, bob):
    await club.win(bob, 100)
    await club.win(ada, 5)
    club.guild.remove_member(bob.actor)
    for board in ("profit", "chips"):
        page = await ada.run("leaderboard", board=board)
        assert "bob" not in page
        assert page.own_rank == 1
    club.guild.add_member(bob.actor.user, nick="Robert")
    assert (await ada.run("leaderboard")).standings[0] == (1, "Robert", 1100)


async def test_a_page_fills_up_past_many_who_left(club, ada):
    await club.win(ada, -5)
    file = "id,balance\n" + "".join(f"<@{10**17 + n}>,5000\n" for n in range(120))
    await club.confirm(club.admin, "casino import", file=("b.csv", file.encode()))
    assert (await ada.run("leaderboard")).standings == [(1, "ada", 995)]


@pytest.mark.parametrize("board", Board)
@sqlite_only
async def test_a_board_is_read_through_an_index(db, board):
    async with db.transaction(1) as tx:
        queries = []
        await tx.flush()
        await db._connection.set_trace_callback(queries.append)
        for source in (
            standings.live(tx, board, Span.DAY, 1, ""),
            standings.final(tx, board, 1, ""),
        ):
            await standings.rows(tx, source, 0, 10)
            await standings.rank(tx, source, 5)
        await db._connection.set_trace_callback(None)
        for query in queries:
            plan = [row[3] for row in await tx.all(f"EXPLAIN QUERY PLAN {query}")]
            assert any("USING COVERING INDEX" in step for step in plan), plan
            assert [step for step in plan if step.startswith("SCAN")] in ([], ["SCAN top"])
    assert len(queries) == 4


@sqlite_only
@pytest.mark.parametrize("board", Board)
async def test_ones_own_score_is_found_without_walking_the_board(db, board):
    async with db.transaction(1) as tx:
        account, queries = await accounts.create(tx, 7), []
        await db._connection.set_trace_callback(queries.append)
        await standings.score_of(tx, standings.live(tx, board, Span.DAY, 1, ""), account)
        ((*_, step),) = await tx.all(f"EXPLAIN QUERY PLAN {queries[0]}")
    assert "account_id=?" in step or "rowid=?" in step
