"""The words of statistics, boards and a season's end."""


async def test_a_board_marks_ones_own_row_and_gives_ones_rank(club, ada, bob, admin):
    await club.win(ada, 100)
    await club.win(bob, -5)
    board = await bob.run("leaderboard", board="profit")
    assert "🥇 ada · +100\n🥈 bob · −5 👈" in board
    await club.confirm(admin, "casino season")
    assert "season 1*\n🥇 ada · +100" in await bob.run("leaderboard", season=1)


async def test_a_seasons_end_says_what_becomes_of_balances(club, admin):
    assert "Balances carry over" in await admin.run("casino season")
    await club.settings(season_reset=True, starting_chips="300")
    asked = await admin.run("casino season")
    assert "every balance is reset to 300" in asked
    await admin.press(asked, "End the season")
    await club.wait(1)
    assert "Season 1 is over\nNobody is on the board, so nobody wins" in club.messages()[-1]


async def test_stats_count_each_game_apart(club, ada, bob):
    for chips in (10, 0, 30, 20, -50, 5):
        await club.win(ada, chips)
    club.stack("8S 8H KD KC")
    await ada.run("baccarat", player="10")
    page = await bob.run("stats", member=ada)
    assert "Blackjack PRO · 6 rounds · +15\nLightning Baccarat · 1 round · −2" in page
    await bob.press(page, "Record")
    assert "6 rounds\n4 won, 1 lost, 1 pushed\nWagered 120 · net +15" in page
    assert "Best win 30 · best streak 3" in page
    assert (
        "1 round\n0 won, 1 lost, 0 pushed\nWagered 12 · net −2\nBest win 0 · best streak 0" in page
    )
    assert "not played here yet" in await bob.run("stats")


async def test_an_empty_board_says_whether_it_can_still_fill(club, ada, admin):
    assert "Nobody yet" in await ada.run("leaderboard", board="profit", season=1)
    await club.confirm(admin, "casino season")
    assert "Nobody was ranked" in await ada.run("leaderboard", board="profit", season=1)


async def test_the_log_tells_of_a_role_that_could_not_be_given(club, ada, admin, prize):
    await club.settings(season_role=prize)
    await club.win(ada, 5)
    club.env.backend.edit_role(club.guild.id, prize.id, {"position": 9})
    await club.confirm(admin, "casino season")
    await club.wait(1)
    assert "could not hand over" in await admin.run("casino log")
