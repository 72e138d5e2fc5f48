"""The upgrade works out who holds each role, from databases as the releases left them."""

import json
import sqlite3
from contextlib import closing

import asyncpg
import pytest

from casino import refusals as no
from tests.backend import POSTGRES, scratch
from tests.releases.archive import unpacked
from tests.releases.server import ID, recorded_server
from tests.role_holders import in_discord
from views import routes

ROLE, DAY = ID + 20, 86_400
THEN = 1_767_226_200  # when the event of the scene "community" ended
BOB, CY = 3, 4  # their accounts in that scene


def account(name):
    return f"(SELECT id FROM accounts WHERE name = '{name}')"


def deadline(kind, ref):
    return f"INSERT INTO deadlines VALUES ({ID}, '{kind}', {ref}, {THEN}, NULL)"


def notice(topic, ref, accounts):
    row = f"90, {ID}, '{topic}', {ref}, {THEN}, '{json.dumps(accounts)}'"
    return [f"INSERT INTO notices VALUES ({row})", deadline("notice", 90)]


def season(number, winner, role=ROLE):
    """The recorded scenes' own season is number 1, which had no role."""
    return [
        f"INSERT INTO seasons VALUES ({ID}, {number}, {THEN}, 'profit', {role}, NULL)",
        f"INSERT INTO final_scores VALUES ({account(winner)}, {number}, 'profit', '', {ID}, 500)",
        f"INSERT INTO final_scores VALUES ({account('boss')}, {number}, 'profit', '', {ID}, 5)",
    ]


def league(id, *champions):
    row = f"{id}, {ID}, 'League {id}', {ID + 1}, 0, 0, 0, {ROLE}, 0, {THEN + id}"
    crowned = (f"INSERT INTO league_champions VALUES ({ID}, {id}, {account(c)})" for c in champions)
    return [f"INSERT INTO leagues VALUES ({row})", *crowned]


def event(id, winner, ended):
    """A copy of the first event, with the role, and one entrant who won."""
    terms = f"""replace(terms, '"champion_role": null', '"champion_role": {ROLE}')"""
    return [
        "CREATE TABLE copied AS SELECT * FROM tournaments WHERE id = 1",
        f"UPDATE copied SET id = {id}, stage = 'done', ends_at = {THEN + ended}, terms = {terms}",
        "INSERT INTO tournaments SELECT * FROM copied",
        "DROP TABLE copied",
        "INSERT INTO entrants (tournament_id, account_id, server_id, seat, paid, entries, played, "
        f"withdrawn, finalist, out_after, place, prize) VALUES ({id}, {account(winner)}, {ID}, "
        "1, 0, 1, 20, 0, 0, 0, 1, 0)",
        "INSERT INTO purses (server_id, account_id, tournament_id, listed) "
        f"VALUES ({ID}, NULL, {id}, 0), ({ID}, {account(winner)}, {id}, 0)",
    ]


@pytest.fixture
async def upgrade(club, tmp_path):
    """Start the bot on a scene with more history, in a server where `wearing` have the role."""
    await club.wait(3600)
    server = await recorded_server(club)
    (tmp_path / "old").mkdir()

    async def start(release, scene, statements, wearing):
        for name in wearing.split():
            club.env.backend.add_member_role(ID, server.members[name].id, ROLE)
        script = ";\n".join(statements)
        if POSTGRES:
            connection = await asyncpg.connect(club.path)
            await connection.execute(unpacked(release, f"{scene}.sql.gz").decode() + script)
            await connection.close()
        else:
            club.path.write_bytes(unpacked(release, f"{scene}.db.gz"))
            with closing(sqlite3.connect(club.path)) as then:
                then.executescript(script)
        await club.restart()
        await club.wait(60)
        return server

    with scratch(tmp_path / "old") as club.path:
        yield start


def wearers(server):
    ids = in_discord(server.club, ROLE, server.guild)
    return " ".join(name for name, member in server.members.items() if member.id in ids)


FAILED = (
    "INSERT INTO admin_log (server_id, at, deed, facts, reason) "
    f"""VALUES ({ID}, {THEN}, 'role_failed', '{{"season": 3}}', '')"""
)
TWO_SEASONS = [*season(2, "ada"), *season(3, "bob")]
TWO_EVENTS = [*event(11, "ada", 0), *event(12, "bob", 100)]

# The history, who has the role before the upgrade, and who has it afterwards.
BOTH_RELEASES = {
    "an admin gave it to a past champion": (TWO_EVENTS, "ada bob", "ada bob"),
    "the champion left and came back": (TWO_EVENTS, "", "bob"),
    "a podium is pending": ([*TWO_EVENTS, deadline("tournament_news", 12)], "ada", "bob"),
    "two events ended together": ([*TWO_EVENTS, *event(13, "cy", 100)], "ada bob", "cy"),
    "a season's news is pending": ([*TWO_SEASONS, deadline("season_news", 3)], "ada", "bob"),
    "a season's roll call is pending": ([*TWO_SEASONS, deadline("season_roll", 3)], "ada", "bob"),
    "a season's handover was refused": ([*TWO_SEASONS, FAILED], "ada", "bob"),
    "the last season had no role": ([*season(2, "ada"), *season(3, "bob", "NULL")], "", ""),
}


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
@pytest.mark.parametrize("case", BOTH_RELEASES)
async def test_titles(upgrade, release, case):
    history, before, after = BOTH_RELEASES[case]
    assert wearers(await upgrade(release, "evening", history, before)) == after


UNSOLD = "UPDATE purchases SET state = 'done', user_id = NULL WHERE id = 1"
ERASED = "UPDATE accounts SET user_id = NULL, name = '' WHERE name = 'ada'"

# In this scene, Ada has bought the role for a day.
SINCE_LEAGUES = {
    "a league ended empty": ([*league(2, "bob"), *league(3), *league(4, "cy")], "bob cy", "ada cy"),
    "a league's news is pending": (
        [UNSOLD, *league(2, "ada"), *league(3, "bob"), *notice("league_won", 3, [])],
        "ada",
        "bob",
    ),
    "a league's correction is pending": (
        [UNSOLD, *league(2, "bob"), *notice("league_won", 2, [CY])],
        "cy",
        "bob",
    ),
    "an event's correction is pending": (
        [UNSOLD, *event(11, "bob", 0), *notice("corrected", 11, [CY, CY])],
        "cy",
        "bob",
    ),
    "the cheat was no champion": (
        [UNSOLD, *event(11, "bob", 0), *notice("corrected", 11, [CY, BOB])],
        "bob cy",
        "bob cy",
    ),
    "a purchase is pending": (["UPDATE purchases SET state = 'giving' WHERE id = 1"], "", "ada"),
    "an erased buyer's role is still to be taken": ([ERASED], "ada", ""),
}


@pytest.mark.parametrize("case", SINCE_LEAGUES)
async def test_leagues_corrections_and_purchases(upgrade, case):
    history, before, after = SINCE_LEAGUES[case]
    assert wearers(await upgrade("0.2.0", "community", history, before)) == after


async def test_holders_from_before_the_upgrade_give_way_to_the_next_title(club, upgrade):
    history = [*event(11, "bob", 0), *league(2, "cy")]
    server = await upgrade("0.2.0", "community", history, "ada bob cy")
    assert wearers(server) == "ada bob cy"
    await server.boss.run("casino settings", season_role=server.role)
    await club.win(server.di, 50)
    await club.confirm(server.boss, "casino season")
    await club.wait(60)
    assert wearers(server) == "ada di"
    await club.wait(DAY)
    assert wearers(server) == "di"


@pytest.mark.parametrize("mend", [{"per_member": "2"}, {"on_sale": "no"}])
async def test_a_ticket_that_mints_chips_stays_on_sale_and_is_named(club, upgrade, mend):
    ticket = f"3, {ID}, 'ticket', 'Golden', 40000, NULL, NULL, NULL, 0, 50000, 1"
    server = await upgrade("0.2.0", "community", [f"INSERT INTO items VALUES ({ticket})"], "ada")
    boss, cy = server.boss, server.cy
    await cy.agree(await cy.press(await cy.run("shop"), "Golden"))
    assert (await cy.run("shop")).tickets == 1
    found = await boss.run("casino check")
    assert "Shop · Golden\nA ticket that costs 400 and pays a buy-in of 500" in found
    shelves = await boss.press(found, "Shop")
    renamed = await boss.fill(shelves, routes.ItemForm("3"), name="Gilded")
    assert renamed.refusal == no.TicketNeedsLimit(400_00, 500_00)
    await boss.fill(shelves, routes.ItemForm("3"), **mend)
    assert "All is in order" in await boss.run("casino check")


async def test_an_order_that_an_erased_member_left_behind_can_be_cancelled(upgrade):
    server = await upgrade("0.2.0", "community", [ERASED.replace("ada", "bob")], "ada")
    panel = await server.boss.run("casino shop")
    await server.boss.fill(panel, "Orders", order="2", outcome="refund")
    assert "erased, so nothing was paid back" in panel
