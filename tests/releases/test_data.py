"""Databases as releases have left them. Each must open, whole, in every later release."""

import json
import re
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from tests.club import open_club
from tests.invariants import counts_follow_from_the_entrants, each_seat_knows_its_last_entry
from tests.releases.archive import RELEASES, recorded, releases_with, scenes, unpacked
from tests.releases.server import play_on, recorded_server

DAY = 86_400
EVERY_SCENE = [(release, scene) for release in RELEASES for scene in scenes(release)]
BOOKS = (
    *("accounts", "purses", "entries", "seats", "final_scores", "entrants", "purchases"),
    *("challenges", "challenge_players", "rivalries", "drop_claims", "regulars", "role_records"),
    *("league_lines", "league_teams", "team_scores", "season_champions", "corrections"),
)
# Columns that a migration has replaced.
RESHAPED = {"entrants": {"finalist"}, "purchases": {"ends_at", "user_id"}}


def each_release_of(*names):
    cases = [(release, scene) for scene in names for release in releases_with(scene)]
    return pytest.mark.parametrize(("release", "scene"), cases)


def check_that_it_has_paid(server, buy_ins):
    club = server.club
    assert club.sql("SELECT COUNT(*) FROM rounds WHERE status IN ('open', 'betting')") == [(0,)]
    assert set(club.sql("SELECT status FROM tournaments")) == {("done",)}
    assert club.sql("SELECT SUM(prize) FROM entrants") == [(buy_ins,)]


@pytest.mark.parametrize(("release", "scene"), EVERY_SCENE)
async def test_every_row_of_the_books_is_still_there(club, release, scene, server, tmp_path):
    (tmp_path / "then.db").write_bytes(unpacked(release, f"{scene}.db.gz"))
    with closing(sqlite3.connect(tmp_path / "then.db")) as then:
        assert then.execute("SELECT COUNT(*) FROM entries").fetchone() > (0,)
        for table in BOOKS:
            had = [name for _, name, *_ in then.execute(f"PRAGMA table_info({table})")]
            if columns := ", ".join(one for one in had if one not in RESHAPED.get(table, ())):
                query = f"SELECT {columns} FROM {table}"
                assert set(then.execute(query)) == set(club.sql(query)), table
    each_seat_knows_its_last_entry(club)
    counts_follow_from_the_entrants(club)


@each_release_of("evening")
async def test_the_evening_goes_on_from_its_old_buttons_to_the_prizes(club, server, notes):
    for name, balance in notes["balances"].items():
        assert server.members[name].balance == Decimal(balance)
    board = await server.ada.run("leaderboard", season=1)
    assert notes["final standings"] in board

    def moves_made():
        return sum(len(moves.split()) for (moves,) in club.sql("SELECT moves FROM rounds"))

    for player, button in ((server.ada, "hand"), (server.cy, "table")):
        before = moves_made()
        await player.send_id(board, notes["waiting"][button])
        assert moves_made() == before + 1
    await server.bob.send_id(board, notes["waiting"]["live"])
    dealt = "SELECT COUNT(*) FROM tables WHERE tournament_id > 0 AND current_id > 0"
    assert club.sql(dealt) == [(1,)]

    await club.wait(DAY)
    check_that_it_has_paid(server, buy_ins=15 * 50_00)
    # The live event had begun, so it pays its absent players as it said that it would.
    assert club.sql("SELECT place > 0 FROM entrants WHERE tournament_id = 2") == [(1,), (1,)]


@each_release_of("arena_event", "skill_event", "final_after_an_arena", "challenge")
async def test_a_last_round_ends_just_as_it_did_in_the_release(club, server, notes):
    await play_on(server, notes["waiting"])
    await club.wait(DAY)
    assert server.results() == notes["results"]
    assert server.balances() == notes["balances"]


@each_release_of("arena_event", "skill_event")
async def test_a_choice_made_before_the_upgrade_counts(club, server, notes):
    """Only Bob and Cy are awaited, and their presses end the step with Ada's hit in it."""

    def moves():
        ((played,),) = club.sql("SELECT moves FROM rounds WHERE id = ?", round_id)
        return played.split()

    ((round_id,),) = club.sql("SELECT id FROM rounds WHERE status = 'open'")
    bob_stands, cy_stands = notes["waiting"]
    first_step = moves()
    await play_on(server, [["ada", bob_stands[1]], bob_stands])  # too late for her to change
    assert moves() == first_step
    await play_on(server, [cy_stands])
    assert moves()[len(first_step) :][:3] == ["0=hit", "1=stand", "2=stand"]


@each_release_of("wallet_arena")
async def test_an_arena_keeps_its_bets_and_its_nets(club, server, notes):
    await play_on(server, notes["waiting"])
    await club.wait(20)
    ((round_id,),) = club.sql("SELECT MAX(id) FROM rounds WHERE status <> 'betting'")
    dealt = "SELECT name, bets FROM seats JOIN accounts ON id = account_id WHERE round_id = ?"
    bets = {name: json.loads(bets)["main"] for name, bets in club.sql(dealt, round_id)}
    assert bets == notes["bets"]

    while club.sql("SELECT status FROM rounds WHERE id = ?", round_id) == [("open",)]:
        await club.wait(12)
    await club.wait(5)
    arena = [shown for shown in club.messages(server.channel) if "· arena" in shown][-1]
    ranking = dict(re.findall(r"^(?:🥇|🥈|🥉) (\w+) · ([+−]?[\d,.]+)", arena.text, re.M))
    assert len(ranking) >= 3
    for name, net in ranking.items():  # of both rounds
        assert Decimal(net.replace("−", "-")) == server.members[name].balance - 1000


async def play_the_final(server, notes):
    """Both finalists turn up, and the member who was left out is refused a bet."""
    club, left_out = server.club, server.members[notes["left out"]]
    for _ in range(40):
        if club.sql("SELECT status FROM tournaments") == [("done",)]:
            return
        table = club.table(server.channel)
        for name in notes["finalists"]:
            for label in {"Bet", "Stand", "No insurance"}.intersection(table.labels):
                await server.members[name].press(table, label)
        if "Bet" in table.labels:
            assert (await left_out.press(table, "Bet")).private
        await club.wait(5)


def check_the_podium(server, notes):
    check_that_it_has_paid(server, buy_ins=300_00)
    results = server.results()
    places = {name: place for name, (place, _, _) in results.items()}
    assert places.pop(notes["left out"]) == 3
    best = max(results[name][2] for name in places)
    assert places == {name: 1 if results[name][2] == best else 2 for name in notes["finalists"]}
    in_the_final = server.club.sql(
        "SELECT DISTINCT name FROM seats JOIN accounts a ON a.id = account_id WHERE round_id = "
        "(SELECT MAX(id) FROM rounds WHERE status = 'settled')"
    )
    assert {name for (name,) in in_the_final} == set(notes["finalists"])


@each_release_of("between_stages")
async def test_an_event_between_its_stages_seats_its_final_on_time(club, server, notes):
    await club.wait(3.9 * 3600)
    assert club.sql("SELECT COUNT(*) FROM tables WHERE phase <> 'closed'") == [(0,)]
    await club.wait(0.1 * 3600 + 30)
    await play_the_final(server, notes)
    check_the_podium(server, notes)


@each_release_of("final_after_open_play")
async def test_a_final_keeps_its_secret_bet_and_whose_turn_it_is(club, server, notes):
    await play_on(server, notes["waiting"])
    secret = club.sql(
        "SELECT bets FROM seats JOIN accounts a ON a.id = account_id JOIN rounds r ON "
        "r.id = round_id WHERE name = ? AND r.status <> 'betting' ORDER BY r.id DESC LIMIT 1",
        notes["secret bet"],
    )
    assert json.loads(secret[0][0]) == {"main": 137_00}
    await play_the_final(server, notes)
    check_the_podium(server, notes)


@each_release_of("community")
async def test_a_league_keeps_its_points_and_can_be_won(club, server, notes):
    table = await server.di.run("league standings")
    for name, points in notes["points"].items():
        assert f"{name} · {points}" in table
    await club.confirm(server.boss, "host league", name="Winter", end=True)
    await club.wait(10)
    champions = "SELECT name FROM league_champions JOIN accounts ON id = account_id"
    assert club.sql(champions) == [(max(notes["points"], key=notes["points"].get),)]


@each_release_of("community")
async def test_a_role_that_was_bought_for_a_day_ends_then(club, server):
    club.env.backend.add_member_role(server.guild.id, server.ada.id, server.role.id)
    await club.wait(DAY - 3600)
    assert server.has_role(server.ada)
    await club.wait(3600)
    assert not server.has_role(server.ada)


@each_release_of("community")
@pytest.mark.parametrize(("outcome", "back"), [("done", 0), ("refund", 300_00)])
async def test_an_open_order_can_be_settled(club, server, notes, outcome, back):
    form = await server.boss.send_id(await server.boss.run("leaderboard"), notes["orders"])
    await server.boss.submit(form, order="2", outcome=outcome)
    assert server.balances()["bob"] == notes["balances"]["bob"] + back
    assert club.sql("SELECT COUNT(*) FROM purchases WHERE state = 'ordered'") == [(0,)]


@each_release_of("house_rules")
async def test_house_rules_are_read_as_they_were_stored(club, server, notes):
    assert notes["changed"].items() <= (await server.house_rules()).items()
    await server.boss.run("casino settings", daily_bonus="400")
    ((stored,),) = club.sql("SELECT rules FROM servers WHERE id = ?", server.guild.id)
    assert json.loads(stored) == notes["stored"] | {"daily_bonus": 400_00}


@pytest.mark.parametrize("release", releases_with("house_rules"))
async def test_house_rules_keep_their_defaults(club, release):
    """Only what differs from them is stored."""
    defaults = recorded(release, "house_rules")["defaults"]
    assert defaults.items() <= (await (await recorded_server(club)).house_rules()).items()


async def test_a_database_whose_server_is_gone_is_played_to_its_end(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(unpacked("0.1.0", "offline.db.gz"))
    async with open_club(path) as club:
        assert club.sql("SELECT status FROM tournaments") == [("open",)]
        assert club.sql("SELECT COUNT(*) FROM rounds WHERE status = 'open'") == [(2,)]
        await club.wait(600)
        assert club.sql("SELECT COUNT(*) FROM rounds WHERE status IN ('open', 'betting')") == [(0,)]
        await club.wait(86_400)
        assert club.sql("SELECT SUM(prize) FROM entrants") == [(100_00,)]


async def test_a_habit_that_was_stored_in_english_becomes_a_code(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(unpacked("0.1.0", "offline.db.gz"))
    with closing(sqlite3.connect(path)) as then, then:
        then.execute("DELETE FROM habits")
        for habit in (
            "hit/split/a pair of aces/1",
            "split/stand/a pair of 10s/6",
            "hit/stand/hard 17/2",
        ):
            then.execute(
                "INSERT INTO habits SELECT MIN(id), 'blackjack', ?, server_id, 1, 1 FROM accounts",
                [habit],
            )
    async with open_club(path) as club:
        assert club.sql("SELECT habit FROM habits ORDER BY 1") == [
            ("hit/split/pair 1/1",),
            ("hit/stand/hard 17/2",),
            ("split/stand/pair 10/6",),
        ]
