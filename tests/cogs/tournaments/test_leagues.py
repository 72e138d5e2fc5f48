"""Leagues, and corrections after the finish."""

import random
from unittest.mock import ANY

import pytest

from casino import refusals as no
from tests.backend import a_crowd
from tests.cogs.economy.test_seasons import has
from tests.cogs.play.test_tables import bet
from tests.cogs.test_typed_text import wait_until
from tests.cogs.tournaments.test_arena_events import WIN as ARENA_WIN
from tests.cogs.tournaments.test_events import DAY, WIN, announcement, enter, hand, host
from tests.readers import ERASED
from views import routes


async def event(club, order, name="Cup", **options):
    """One round, in which each bets less than the one before. Equals are given as a tuple."""
    poster = await host(club, name=name, rounds=1, length="1h", **options)
    for place, equals in enumerate(order):
        for player in equals if isinstance(equals, tuple) else [equals]:
            await enter(poster, player)
            await hand(player, poster, WIN, str(200 - 10 * place))
    await club.wait(3601)
    return poster


async def test_points_go_by_place_and_only_the_best_results_count(club, ada, bob, cy, admin):
    di = club.join("di")
    await admin.run("host league", name="Winter", best=2, seats=2)
    poster = await event(club, [ada, (bob, cy), di], league="winter")
    assert poster.points == {"ada": 4, "bob": 2, "cy": 2, "di": 1}
    await event(club, [bob, di, ada], league="Winter")
    await event(club, [di, bob, cy, ada], league="Winter")
    await event(club, [cy, ada], name="Friendly")
    table = await cy.run("league standings")
    assert table.standings == [(1, "di", 6), (2, "bob", 6), (3, "ada", 5), (4, "cy", 4)]
    assert table.own_rank == 4


async def test_with_no_championship_its_leader_is_its_champion(club, ada, bob, admin, prize):
    await admin.run("host league", name="Winter", champion_role=prize)
    await event(club, [ada, bob], league="Winter")
    later = await host(club, name="Later", league="Winter", start="in 2d")
    assert "Winter" in later
    await club.confirm(admin, "host league", name="Winter", end=True)
    await club.wait(6)
    assert (await bob.run("league list")).champions == ["ada"]
    assert has(club, ada, prize)
    assert "Winter" not in later
    options = {"name": "X", "game": "madness", "format": "open", "league": "Winter"}
    assert (await admin.run("host create", **options)).refusal == no.LeagueOver("Winter")
    await club.confirm(admin, "host disqualify", tournament="Cup", member=ada)
    await club.wait(1)
    assert (await bob.run("league list")).champions == ["bob"]
    assert (has(club, ada, prize), has(club, bob, prize)) == (False, True)


@pytest.mark.parametrize(
    ("left", "balances"), [(None, [900, 1087.5, 1012.5]), ("60", [0, 1029, 981])]
)
async def test_a_correction_moves_all_as_far_as_the_balance_allows(
    club,
    ada,
    bob,
    cy,
    admin,
    prize,
    left,
    balances,
):
    await event(club, [ada, bob, cy], buy_in="100", champion_role=prize)
    if left:
        await club.confirm(admin, "casino chips", member=ada, action="set", amount=left, reason="r")
    await club.confirm(admin, "host disqualify", tournament="Cup", member=ada, reason="alt")
    await club.wait(1)
    assert [player.balance for player in (ada, bob, cy)] == balances
    assert club.messages()[-1].champions == ["bob"]
    assert (has(club, ada, prize), has(club, bob, prize)) == (False, True)
    assert (await cy.run("leaderboard", board="titles")).standings == [(1, "bob", 1)]
    assert (await ada.run("history")).entries[0] < 0
    assert ("boss", "correction") in club.admin_log()
    await club.wait(7 * DAY)
    answer = await admin.run("host disqualify", tournament="Cup", member=bob)
    assert answer.refusal == no.TooLateToCorrect("Cup")


async def test_a_correction_that_leaves_nobody_or_follows_a_reset_keeps_the_books(
    club, ada, bob, admin
):
    await event(club, [ada, bob], buy_in="100")
    for player in (ada, bob):
        await club.confirm(admin, "host disqualify", tournament="Cup", member=player)
    assert (ada.balance, bob.balance) == (900, 900)
    await event(club, [ada, bob], name="Plate", buy_in="100")
    await club.settings(season_reset=True)
    await club.confirm(admin, "casino season")
    await club.confirm(admin, "host disqualify", tournament="Plate", member=ada)
    assert (ada.balance, bob.balance) == (1000, 1000)


async def everyone(club, players, act):
    async with club.at_once():
        for player in players:
            await act(player)


@a_crowd
async def test_a_four_week_league_of_thirty_and_its_championship(club, admin, prize):
    dice, field = random.Random(4), [club.join(f"m{n}") for n in range(30)]
    await admin.run("host league", name="Winter", best=3, events=4, seats=4, champion_role=prize)
    await host(
        club, "arena", strict=True, start="friday 8pm", weekly=True, rounds=5, league="Winter"
    )
    points = {player: [] for player in field}
    for week, day in enumerate((2, 9, 16, 23), 1):
        poster, came = announcement(club), dice.sample(field, 24)
        assert f"Cup {week}" in poster
        await everyone(club, came, lambda player, poster=poster: player.press(poster, "Join"))
        await club.restart()
        await wait_until(club, f"2026-01-{day:02} 20:00:01")
        table = club.table()
        for number in range(5):
            club.stack(ARENA_WIN)
            shown = table.frozen()
            if number:
                await everyone(club, came, lambda one, shown=shown: one.press(shown, "Bet 10"))
            for place, player in enumerate(came * (not number)):
                await bet(player, table, main=str(250 - place))
            if (week, number) == (2, 2):
                await club.restart(down_for=300)
            shown = table.frozen()
            await everyone(club, came[1:], lambda one, shown=shown: one.press(shown, "Stand"))
            if (week, number) == (3, 4):
                with club.discord_down():
                    await came[0].press(shown, "Stand")
                    await club.wait(300)
                assert all("503" in error for error in club.take_errors())
            else:
                await came[0].press(shown, "Stand")
        await club.wait(700)
        if week == 4:
            cheat = came.pop(0)
            await club.confirm(admin, "host disqualify", tournament="Cup 4", member=cheat)
            await club.wait(1)
        for place, player in enumerate(came):
            points[player].append(len(came) - place)

    def merit(player):
        own = sorted(points[player], reverse=True)
        return sum(own[:3]), own

    order = sorted(field, key=merit, reverse=True)
    table = await order[0].run("league standings")
    assert table.standings[0] == (1, order[0].actor.name, merit(order[0])[0])
    assert club.sql("SELECT COUNT(*) FROM tournaments") == [(5,)]

    def seated():
        sql = (
            "SELECT user_id FROM entrants JOIN accounts ON id = account_id WHERE tournament_id = 5"
        )
        return {id for (id,) in club.sql(f"{sql} AND withdrawn = 0")}

    assert seated() == {player.id for player in order[:4]}
    assert (await order[9].run("tournament join")).refusal == no.ByInvitation(ANY)
    offer = [shown for shown in club.messages() if shown.offers(routes.Leave)][-1]
    await order[1].agree(await order[1].press(offer, routes.Leave))
    await club.restart()
    await club.wait(1)
    finalists = [order[0], *order[2:5]]
    assert seated() == {player.id for player in finalists}
    assert club.pings()[-1][1] == {order[4].id}

    await wait_until(club, "2026-01-30 20:00:01")
    table = club.table()
    for _ in range(15):
        club.stack("TS TH TD TC 5H AS AD AC AH")
        for player in finalists:
            await bet(player, table, main="11" if player is order[4] else "10")
    await club.wait(5)
    assert (await cheat.run("league list")).champions == [order[4].actor.name]
    assert [player for player in field if has(club, player, prize)] == [order[4]]


async def test_a_seated_host_cannot_move_the_championship_and_it_goes_by_its_name(club, ada, admin):
    emcee = club.join("emcee", manage_events=True)
    await admin.run("host league", name="Cup", seats=2)
    await event(club, [ada, emcee], league="Cup", weekly=True)
    answer = await admin.run("host league", name="Cup", events=1)
    assert answer.refusal == no.BadNumber("events", least=2, most=100)
    await club.confirm(admin, "host league", name="Cup", end=True)
    which = {"tournament": "Cup Championship"}
    assert (await emcee.run("host start", **which)).refusal == no.HostIsPlaying()
    assert (await emcee.run("host edit", **which, rounds=1)).refusal == no.HostIsPlaying()
    answer = await club.confirm(admin, "host edit", **which, start="in 3d")
    assert answer.refusal is None


async def test_a_champion_who_has_gone_stays_champion_through_a_correction(
    club, ada, bob, cy, admin
):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob, cy], league="Winter", house_prize="50")
    await club.confirm(admin, "host league", name="Winter", end=True)
    await club.confirm(ada, "privacy delete")
    emcee = club.join("emcee", manage_events=True)
    answer = await emcee.run("host disqualify", tournament="Cup", member=cy)
    assert answer.refusal == no.PermissionNeeded("manage_guild")
    await club.confirm(admin, "host disqualify", tournament="Cup", member=cy)
    await club.wait(1)
    assert (await bob.run("league list")).champions == [ERASED]


async def test_a_host_in_the_table_cannot_disqualify_a_rival(club, ada, bob, admin):
    rival, neutral = (club.join(name, manage_events=True) for name in ("rival", "neutral"))
    await admin.run("host league", name="Winter")
    await event(club, [rival, ada], league="Winter")
    await event(club, [ada, bob], name="Plate", league="Winter")
    for who, refusal in ((rival, no.HostIsPlaying()), (neutral, None)):
        asked = await who.run("host disqualify", tournament="Plate", member=ada)
        assert asked.refusal == refusal
