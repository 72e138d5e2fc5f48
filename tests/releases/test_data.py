"""Databases as releases have left them. Each must open, whole, in every later release."""

import gzip
import sqlite3
from contextlib import closing
from decimal import Decimal

import asyncpg
import pytest

from tests.backend import POSTGRES, scratch
from tests.club import open_club
from tests.releases.record import FOLDER, RELEASES, recorded, recorded_server


def unpacked(release, name):
    return gzip.decompress((FOLDER / release / name).read_bytes())


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
async def members(club, release, tmp_path):
    """The recorded server's members, once the bot has been started on the release's database."""
    await club.wait(3600)  # past the evening, whose interactions' ids must not come round again
    members = await recorded_server(club)
    (tmp_path / "old").mkdir()
    with scratch(tmp_path / "old") as club.path:
        if POSTGRES:
            connection = await asyncpg.connect(club.path)
            await connection.execute(unpacked(release, "evening.sql.gz").decode())
            await connection.close()
        else:
            club.path.write_bytes(unpacked(release, "evening.db.gz"))
        await club.restart()
        yield members


async def test_every_row_of_the_books_is_still_there(club, release, members, tmp_path):
    (tmp_path / "then.db").write_bytes(unpacked(release, "evening.db.gz"))
    with closing(sqlite3.connect(tmp_path / "then.db")) as then:
        for table in ("accounts", "purses", "entries", "seats", "final_scores", "entrants"):
            rows = then.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            assert set(rows) == set(club.sql(f"SELECT {columns} FROM {table}")) != set()


async def test_the_evening_goes_on_from_its_old_buttons_to_the_prizes(club, release, members):
    evening, (ada, bob, cy, _) = recorded(release, "evening"), members
    assert {one.actor.name: one.balance for one in members} == {
        name: Decimal(balance) for name, balance in evening["balances"].items()
    }
    board = await ada.run("leaderboard", season=1)
    assert evening["final standings"] in board

    def moves_made():
        return sum(len(moves.split()) for (moves,) in club.sql("SELECT moves FROM rounds"))

    for player, button in ((ada, "hand"), (cy, "table")):
        before = moves_made()
        await player.send_id(board, evening["waiting"][button])
        assert moves_made() == before + 1
    await bob.send_id(board, evening["waiting"]["live"])
    assert club.sql("SELECT COUNT(*) FROM tables WHERE tournament_id > 0 AND current_id > 0") == [
        (1,)
    ]

    await club.wait(86_400)
    assert club.sql("SELECT COUNT(*) FROM rounds WHERE status IN ('open', 'betting')") == [(0,)]
    assert club.sql("SELECT status FROM tournaments") == [("done",), ("done",)]
    assert club.sql("SELECT SUM(prize) FROM entrants") == [(15 * 50_00,)]
    # The live event had begun, so it pays its absent players as it said that it would.
    assert club.sql("SELECT COUNT(*) FROM entrants WHERE finalist = 1 AND place = 0") == [(0,)]


async def test_every_old_button_is_understood(club, release, members):
    by_id = {member.id: member for member in members}
    message = await members[0].run("leaderboard")
    for id in recorded(release, "buttons"):
        if not id.startswith("none:"):  # which is always disabled
            presser = by_id.get(int(id.split(":")[1]), members[0])
            answer = await presser.send_id(message, id)
            assert "retired" not in getattr(answer, "text", ""), id
            assert not club.errors, id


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
