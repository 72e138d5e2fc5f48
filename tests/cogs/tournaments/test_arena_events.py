"""The arena as a tournament."""

import json
import random
from decimal import Decimal
from unittest.mock import ANY

import pytest

from casino import refusals as no
from games import GAMES
from games.record import replay
from tests.backend import a_crowd
from tests.cogs.play.test_arena import TWELVE, lanes, seat_of
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import enter, host
from tests.readers import Note
from views import routes

WIN, LOSE = lanes("TS QH", "9H 9C"), lanes("TS 7H", "9H 9C")


async def begin(club, *players, game="blackjack", **options):
    poster = await host(club, "arena", game, **options)
    await enter(poster, *players)
    await club.admin.run("host start", tournament="Cup")
    await club.wait(1)
    return club.table(), poster


async def play_round(club, table, cards, bets):
    club.stack(cards)
    for player, amount in bets.items():
        await bet(player, table, main=str(amount))
    await club.wait(0 if table.chosen else 20)
    for player in bets:
        await player.press(table, "Stand")


def podium(club):
    (shown,) = (shown for shown in club.messages() if Note.TITLE_WON in shown.notes)
    return shown


async def answer(player, table):
    wanted = ("No insurance", "Stand", "Bet Banker", "Bet")
    found = (label for start in wanted for label in table.labels if label.startswith(start))
    if label := next(found, None):
        await player.press(table, label)


@pytest.mark.parametrize(
    ("game", "scoring"),
    [
        *((game.name, "chips") for game in GAMES if game.plays_in_arena),
        ("blackjack", "skill"),
        ("madness", "skill"),
    ],
)
async def test_it_runs_to_one_podium_through_a_restart_in_every_phase(club, game, scoring):
    players = [club.ada, club.bob, club.join("cy"), club.join("di")]
    terms = {"rounds": 3, "cuts": "2", "finalists": 2, "final_rounds": 2, "buy_in": "100"}
    poster = await host(club, "arena", game, start="in 1h", scoring=scoring, **terms)
    await enter(poster, *players)
    await club.restart()
    await club.wait(3600)
    phases = set()
    for _ in range(200):
        (phase,) = club.sql(
            "SELECT t.status, t.closed_at > 0, b.phase, b.dealing FROM tournaments t "
            "JOIN tables b ON b.id = t.table_id"
        )
        if phase not in phases:
            phases.add(phase)
            await club.restart()
        if phase[0] == "done":
            break
        for player in players if phase[2] != "closed" else ():
            await answer(player, club.table())
        await club.wait(2)
    await club.wait(1)
    assert {("live", 1, "closed", "arena"), ("live", 0, "betting", "")} <= phases
    assert len(podium(club).standings) >= 3
    assert sum(player.balance for player in players) == 4000
    assert club.sql("SELECT COUNT(*) FROM entrants WHERE stage_number = 1") == [(2,)]
    assert club.sql("SELECT * FROM scores") == []
    settled = club.sql("SELECT id, dealing FROM rounds WHERE status = 'settled' ORDER BY id")
    assert [dealing for _, dealing in settled] == ["arena"] * 3 + [""] * 2
    for id, _ in settled:
        replay(json.loads((await club.admin.run("fair round", id=id)).file[1]), GAMES)


async def test_bets_are_sealed_and_a_result_has_the_top(club, ada, bob, cy):
    table, poster = await begin(club, ada, bob, cy)
    assert table.progress == (1, 15)
    await bet(ada, table, main="137")
    assert "137" not in table.text + poster.text + (await bob.press(poster, "Standings")).text
    assert (await seat_of(ada, table)).next_bet == 137
    await play_round(club, table, WIN, {ada: 137, bob: 20, cy: 10})
    assert not table.offers(routes.Hint)
    await play_round(club, table, WIN, {ada: 10, bob: 20, cy: 250})
    assert table.standings == [(1, "cy", 1260), (2, "ada", 1147), (3, "bob", 1040)]


async def test_skill_ranks_by_what_is_given_away_and_then_by_discords_clock(club, ada, bob, cy):
    table, _ = await begin(club, ada, bob, cy, scoring="skill", rounds=1, house_prize="100")
    club.stack(TWELVE)
    await club.wait(20)
    await cy.press(table, "Stand")
    await club.wait(1)
    await bob.press(table, "Hit")
    await club.wait(2)
    club.clock_error = 5
    await ada.press(table, "Hit")
    await ada.press(table, "Stand")
    await club.wait(1)
    await bob.press(table, "Stand")
    await club.wait(1)
    assert podium(club).standings[:2] == [(1, "bob", (0, 2)), (2, "ada", (0, 3))]
    assert podium(club).prizes["bob"] == 50
    assert podium(club).standings[2] == (3, "cy", (Decimal("0.2"), ANY))


async def test_by_skill_every_double_can_be_paid_for(club, ada, bob):
    table, _ = await begin(club, ada, bob, game="madness", scoring="skill", rounds=1, min_bet="250")
    club.stack(lanes("2S 2H 2D 2C 3S 3H 3D 3C", "AH 9C"))
    await club.wait(20)
    await bob.press(table, "No insurance")
    await ada.press(table, "Insure")
    await bob.press(table, "Stand")
    for _ in range(7):
        await ada.press(table, "Double")
    receipt = json.loads((await ada.run("fair round")).file[1])
    assert receipt["moves"][0].count("double") == 7


async def test_latecomers_are_charged_and_after_three_rounds_are_refused(club, ada, bob, cy):
    table, poster = await begin(club, ada, bob)
    old, di = poster.frozen(), club.join("di")
    await play_round(club, table, WIN, {ada: 10, bob: 10})
    assert Note.ENTERED in (await cy.press(poster, "Join")).notes
    await play_round(club, table, WIN, {ada: 10, bob: 10, cy: 10})
    club.stack(WIN)
    for player in (ada, bob, cy):
        await player.press(table, "Bet 10")
    await enter(poster, di)
    assert (await di.press(table, "Stand")).refusal == no.NotYourTurn(seated=False)
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    standings = await di.press(poster, "Standings")
    assert standings.standings[-2:] == [(3, "cy", 1010), (None, "di", 970)]
    assert (await club.join("ed").send_id(old, "join:0:#1")).refusal == no.EntriesClosed("Cup")


async def test_by_skill_a_latecomer_is_charged_as_if_absent(club, ada, bob, cy):
    table, poster = await begin(club, ada, bob, scoring="skill")
    club.stack(TWELVE)
    await club.wait(20)
    await ada.press(table, "Stand")
    await club.wait(12)
    await enter(poster, cy)
    absent, late = club.sql("SELECT cost, millis FROM entrants WHERE seat > 0 ORDER BY seat")
    assert absent == late > (0, 0)


async def test_a_cut_drops_the_bottom_quarter_but_no_tie_across_the_line(club):
    field = [club.join(f"m{n}") for n in range(8)]
    table, _ = await begin(club, *field, cuts="1")
    await play_round(
        club, table, WIN, dict(zip(field, (10, 20, 20, 30, 40, 50, 60, 70), strict=True))
    )
    assert table.knocked_out == ["m0"]
    assert (await field[0].press(table, "Bet 10")).refusal == no.KnockedOut("Cup")


async def test_someone_who_never_turns_up_wins_nothing_and_is_waited_for_once(club, ada, bob):
    table, _ = await begin(club, ada, bob, rounds=2, buy_in="100")
    await play_round(club, table, LOSE, {ada: 250})
    await club.wait(12)
    club.stack(LOSE)
    await ada.press(table, "Bet 250")
    await ada.press(table, "Stand")
    await club.wait(1)
    assert (ada.balance, bob.balance) == (1100, 900)


@pytest.mark.parametrize("seconds", [0, 1, 13, 45])
async def test_it_is_cancelled_at_any_moment(club, ada, bob, seconds):
    table, poster = await begin(club, ada, bob, rounds=1, finalists=2, buy_in="100")
    club.stack(WIN)
    for player in (ada, bob) * bool(seconds):
        await player.press(table, "Bet 10")
    await club.wait(seconds)
    await club.confirm(club.admin, "host cancel", tournament="Cup")
    assert (poster.notes, table.moves, ada.balance) == ({Note.CANCELLED}, set(), 1000)


async def test_a_step_does_not_wait_for_someone_who_is_disqualified(club, ada, bob, cy):
    table, _ = await begin(club, ada, bob, cy)
    club.stack(WIN)
    for player in (ada, bob, cy):
        await player.press(table, "Bet 10")
    for player in (ada, bob):
        await player.press(table, "Stand")
    await club.confirm(club.admin, "host disqualify", tournament="Cup", member=cy)
    assert table.progress == (2, 15)


@a_crowd
async def test_a_hundred_with_ten_no_shows_play_fifteen_rounds_in_fifteen_minutes(club):
    """The last of the ninety takes fifteen seconds over each bet, and nine over each move."""
    dice, field = random.Random(1), [club.join(f"m{n}") for n in range(100)]
    poster = await host(club, "arena", house_prize="1000")
    async with club.at_once():
        for player in field:
            await player.press(poster, "Join")
    await club.admin.run("host start", tournament="Cup")
    began = club.env.now()
    await club.wait(1)
    table, calls = club.table(), [m for m in club.messages() if "<@" in m]
    assert sum(call.raw.count("<@") for call in calls) == 100
    assert table.id > calls[-1].id
    while club.sql("SELECT status FROM tournaments") == [("live",)]:
        betting, shown = table.taking_bets, table.frozen()
        labels = [
            b for b in shown.labels if b.startswith(("Hit", "Stand", "No ", "Bet 10", "Bet 50"))
        ]
        asked = club.sql(
            "SELECT user_id FROM table_seats JOIN accounts ON id = account_id WHERE offers <> '{}'"
        )
        users = {user for (user,) in asked}
        await club.wait(15 if betting else 9)
        async with club.at_once():
            for player in (one for one in field[:90] if betting or one.id in users):
                await player.press(shown, dice.choice(labels))
        await club.wait(5 if table.rows == shown.rows else 0)
    assert (club.env.now() - began).total_seconds() < 15 * 60
    assert club.sql("SELECT played FROM tournaments") == [(15,)]
    assert club.sql("SELECT MAX(place) FROM entrants WHERE acted = 0") == [(0,)]


async def test_a_cut_takes_the_absent_before_those_who_have_lost_more(club, ada, bob, cy):
    table, _ = await begin(club, ada, bob, cy, cuts="1")
    await play_round(club, table, LOSE, {ada: 50, bob: 100})
    await club.wait(12)
    assert table.knocked_out == ["cy"]


async def test_a_latecomer_can_always_bet_and_is_not_let_in_to_no_purpose(club, ada, bob, cy):
    table, poster = await begin(club, ada, bob, rounds=5, stack="100", min_bet="50")
    for _ in range(2):
        await play_round(club, table, WIN, {ada: 50, bob: 50})
    await enter(poster, cy)
    club.stack(WIN)
    await club.wait(20)
    assert table.chosen == (0, 3)
    assert (await club.admin.press(poster, "Join")).refusal == no.EntriesClosed("Cup")


async def test_a_walkover_pays_nothing(club, ada, bob):
    table, poster = await begin(club, ada, bob, house_prize="700", finalists=2)
    await bob.run("tournament leave")
    await club.wait(1)
    assert (ada.balance, poster.notes) == (1000, {Note.NOBODY_QUALIFIED})
    assert Note.FINAL_TO_COME not in table.notes


@pytest.mark.parametrize("upset", ["restart", "void"])
async def test_a_step_that_was_upset_is_not_timed(club, ada, bob, upset):
    table, _ = await begin(club, ada, bob, scoring="skill")
    club.stack(TWELVE)
    await club.wait(20)
    await ada.press(table, "Hit")
    await (club.restart(down_for=5) if upset == "restart" else club.wait(5))
    await bob.press(table, "Hit")
    if upset == "void":
        await club.confirm(club.admin, "casino void", round=1)
    else:
        for player in (ada, bob):
            await player.press(table, "Stand")
    assert (1, "bob", (0, 0)) in table.standings
