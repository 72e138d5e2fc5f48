"""Nothing is awarded to someone who has left, and asking costs no other server anything."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import DAY, HOUR, LOSE, WIN, all_bet, enter, hand, host


@contextmanager
def gateway(club, *, answers=True):
    """Yields the servers whose members the gateway was asked about."""
    asked, ask = [], club.env.bot.ws.request_chunks

    async def request_chunks(server, *args, **options):
        asked.append(server)
        if not answers:
            raise ConnectionResetError
        await ask(server, *args, **options)

    with patch.object(club.env.bot.ws, "request_chunks", request_chunks):
        yield asked


async def test_a_board_that_is_viewed_over_and_over_is_remembered_for_a_minute(club, ada, bob):
    await club.win(bob, 100)
    with gateway(club) as asked:
        for _ in range(20):
            await ada.run("leaderboard")
        club.guild.remove_member(bob.actor)
        await club.wait(61)
        assert "bob" not in await ada.run("leaderboard")
    assert len(asked) == 2


async def test_busy_servers_leave_look_ups_for_a_quiet_one(club, ada):
    busy = [club.elsewhere(ada) for _ in range(12)]
    for player in (*busy, ada):
        gone = club.join("gone", player.actor.guild, player.channel)
        await gone.run("balance")
        player.actor.guild.remove_member(gone.actor)
    with gateway(club) as asked:
        for player in busy:
            for _ in range(8):
                await player.run("leaderboard")
        assert "gone" not in await ada.run("leaderboard")
    assert (max(map(asked.count, asked)), len(asked)) == (6, 58)


async def test_a_bot_is_never_ranked(club, ada):
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    await club.settings(season_board="chips")
    await club.win(ada, 5)
    await club.confirm(club.admin, "casino import", file=("b.csv", b"<@%d>,5000" % robot.id))
    await club.confirm(club.admin, "casino season")
    await club.wait(1)
    assert "ada takes the title" in club.messages()[-1]
    assert "5,000" not in await ada.run("leaderboard")


async def test_a_season_waits_for_an_answer_and_is_scored_as_of_its_end(club, ada, bob):
    cy = club.join("cy")
    for player, chips in ((bob, 100), (ada, 10), (cy, 5)):
        await club.win(player, chips)
    club.guild.remove_member(bob.actor)
    with gateway(club, answers=False):
        club.env.inject_error("GET", "/guilds/*/members/*", times=None)
        await club.confirm(club.admin, "casino season")
        await club.win(cy, 500)
        await club.wait(HOUR / 2)
        assert "asking Discord" in await ada.run("leaderboard", season=1)
        club.env.backend.faults.clear()
        await club.wait(30)
    assert "ada takes the title" in club.messages()[-1]
    for board in ("chips", "profit", "best_win"):
        page = await ada.run("leaderboard", season=1, board=board)
        assert ("🥇 ada" in page, "bob" in page) == (True, False)


async def test_a_season_waits_an_hour_at_most(club, ada):
    await club.win(ada, 5)
    with gateway(club, answers=False):
        club.env.inject_error("GET", "/guilds/*/members/*", times=None)
        await club.confirm(club.admin, "casino season")
        await club.wait(HOUR - 60)
        assert "is over" not in club.messages()[-1]
        await club.wait(120)
    assert "ada takes the title" in club.messages()[-1]


async def test_a_member_who_came_back_unseen_can_win_the_season(club, ada, bob):
    await club.win(bob, 100)
    club.guild.remove_member(bob.actor)
    await ada.run("leaderboard")
    club.guild.add_member(bob.actor.user)
    await club.confirm(club.admin, "casino season")
    await club.wait(1)
    assert "bob takes the title" in club.messages()[-1]


@pytest.mark.parametrize("format", ["open", "live", "final"])
async def test_a_leader_who_has_left_is_withdrawn_and_the_next_moves_up(club, ada, bob, format):
    cy, final = club.join("cy"), {"finalists": 2, "final_rounds": 1} if format == "final" else {}
    poster = await host(club, format, rounds=1, buy_in="100", split="100", **final)
    await enter(poster, ada, bob, cy)
    if format == "live":
        await club.admin.run("host start", tournament="Cup")
        club.stack("TS TH TD 9H QD QC 8C 9C")
        for player, amount in ((ada, "50"), (bob, "200"), (cy, "10")):
            await bet(player, club.table(), main=amount)
    else:
        for player, cards, amount in ((ada, WIN, "50"), (bob, WIN, "200"), (cy, LOSE, "10")):
            await hand(player, poster, cards, amount)
    club.guild.remove_member(bob.actor)
    club.stack("TS TD 9H QD 8C 9C")
    await club.wait(DAY + 1)
    if format == "final":
        await all_bet(club, ada, cy)
    await club.wait(HOUR)
    assert "ada takes the title" in club.messages()[-1]
    assert "bob · withdrawn" in poster
    assert (ada.balance, bob.balance) == (1200, 900)


async def test_prizes_wait_ten_minutes_at_most_and_play_does_not_go_on(club, ada, bob):
    poster = await host(club, rounds=2, buy_in="100", split="100")
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    with gateway(club, answers=False):
        club.env.inject_error("GET", "/guilds/*/members/*", times=None)
        await club.wait(DAY + 300)
        assert ("Play is over" in poster, ada.balance) == (True, 900)
        assert poster.labels == ["Standings", "Details", "Home"]
        assert "is over" in await bob.run("tournament leave")
        assert "is over" in await club.admin.run("host cancel", tournament="Cup")
        assert "about to pay" in await club.confirm(club.admin, "casino season")
        await club.wait(330)
    assert ada.balance == 1100


async def test_an_event_that_ended_before_the_season_did_pays_into_that_season(club, ada, bob):
    await club.settings(season_monthly=True, season_reset=True, season_board="chips")
    await club.wait(30 * DAY - 2 * HOUR)
    poster = await host(club, rounds=1, buy_in="100", split="100")
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    await club.restart(down_for=2 * DAY)
    await club.wait(5)
    assert "🥇 ada · 1,100" in await bob.run("leaderboard", season=1)
    assert ada.balance == 1000
