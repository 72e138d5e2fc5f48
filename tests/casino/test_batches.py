"""What is read in batches comes out the same, however small they are."""

import asyncio
import json
from datetime import UTC, datetime

import pytest

from benchmarks.old_server import LAST_EVENT, LEAGUE, OldServer, People, Size
from casino import batches
from casino.admin import member_file, report
from casino.economy import privacy, standings
from casino.importing import balances
from casino.tournaments.host import result_sheets
from storage.economy.standings import Board, Span
from tests.backend import sqlite_only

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
    files = privacy.export_files(server.casino, server.caller(REGULAR))
    return [json.loads(data) async for data in files]


async def everything(server):
    casino = server.casino
    return {
        "report": await report.of(casino, SERVER),
        "file": await member_file.of(casino, SERVER, REGULAR),
        "data": await exported(server),
        "balances": await balances.export(casino, SERVER),
        "results": [await result_sheets.read(casino, SERVER, one) for one in (LAST_EVENT, LEAGUE)],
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
    monkeypatch.setattr("casino.economy.data_files.FULL_AT", 1_000)
    first, *others = await exported(server)
    for part in others:
        assert 0 < len(json.dumps(part)) < 2_000
        for name, rows in part.items():
            first[name] += rows
    assert others
    assert first == whole


async def test_balances_in_several_files_have_each_row_once(server, monkeypatch):
    header, *lines = await balances.export(server.casino, SERVER)
    monkeypatch.setattr("casino.spreadsheets.LARGEST_FILE", 100)
    files = await balances.export_files(server.casino, SERVER)
    assert len(files) > 1
    assert all(file.data.startswith(header) and len(file.data) <= 100 for file in files)
    assert b"".join(file.data.removeprefix(header) for file in files) == b"".join(lines)
    assert sum(file.rows for file in files) == len(lines)


@sqlite_only  # on PostgreSQL, servers do not take turns
async def test_another_server_acts_between_the_batches_of_rows_in_memory(server, monkeypatch):
    monkeypatch.setattr("casino.batches.ROWS", 2)
    order = []

    async def act():
        async with server.db.transaction(SERVER + 1) as tx:
            for _ in range(10):
                await tx.number("SELECT 1")
            order.append("the other")

    async for row in batches.in_turns(server.db, SERVER, "abcde"):
        order.append(row)
        if row == "a":
            acting = asyncio.create_task(act())
    await acting
    assert order.index("the other") < order.index("e")
    assert [row for row in order if row != "the other"] == [*"abcde"]
