"""What is read in batches comes out the same, however small they are."""

from datetime import UTC, datetime

import pytest

from benchmarks.old_server import OldServer, People, Size
from casino.admin import member_file, report
from casino.economy import privacy, standings
from casino.importing import balances
from storage.economy.standings import Board, Span

SIZE = Size(members=13, events=2, entrants=8, days=7, taken_back=3)
SERVER, REGULAR = 1, 50


@pytest.fixture
async def server(location):
    people = People(SERVER, channel=2, regular=REGULAR, admin=51, crowd=[])
    built = OldServer(location, SIZE, people, int(datetime.now(UTC).timestamp()))
    await built.build()
    await built.db.open()
    yield built
    await built.db.close()


async def exported(server):
    return [part async for part in privacy.export(server.casino, server.caller(REGULAR))]


async def everything(server):
    casino = server.casino
    return {
        "report": await report.of(casino, SERVER),
        "file": await member_file.of(casino, SERVER, REGULAR),
        "data": await exported(server),
        "balances": await balances.export(casino, SERVER),
        "ranks": [
            (await standings.page(casino, SERVER, standings.Query(board), REGULAR)).own[0]
            for board in (Board.CHIPS, Board.PUZZLE)
        ],
    }


@pytest.mark.parametrize("size", [1, 2])
async def test_the_size_of_a_batch_changes_nothing(server, size, monkeypatch):
    whole = await everything(server)
    assert whole["ranks"] == [SIZE.members + 1] * 2
    assert whole["report"].players[Span.ALL] == SIZE.members + 1
    monkeypatch.setattr("casino.batches.ROWS", size)
    monkeypatch.setattr("casino.batches.COUNTED", size)
    assert await everything(server) == whole


async def test_an_export_in_several_files_has_each_row_once(server, monkeypatch):
    (whole,) = await exported(server)
    monkeypatch.setattr("casino.economy.privacy._ROWS_A_FILE", 10)
    first, *others = await exported(server)
    for part in others:
        assert 0 < sum(map(len, part.values())) <= 10
        for name, rows in part.items():
            first[name] += rows
    assert others
    assert first == whole
