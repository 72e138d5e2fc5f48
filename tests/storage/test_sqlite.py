import asyncio
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime

import pytest

from storage import accounts, ledger
from storage.database import DatabaseUnusable
from storage.ledger import Entry, Reason
from storage.sqlite import SQLite


def database(path):
    return SQLite(path, lambda: datetime.now(UTC))


@pytest.fixture
async def purse(db):
    async with db.transaction(1) as tx:
        purse = (await accounts.create(tx, 7)).wallet
        await ledger.post(tx, purse, Entry(100, Reason.WELCOME))
    return purse


async def books(db):
    async with db.transaction(1) as tx:
        return await tx.first("SELECT balance, (SELECT SUM(amount) FROM entries) FROM purses")


@pytest.mark.parametrize("amount", [-101, 2**63 - 1])
async def test_the_database_itself_refuses_an_overdraft_or_an_overflow(db, purse, amount):
    with pytest.raises(sqlite3.IntegrityError):
        async with db.transaction(1) as tx:
            await ledger.post(tx, purse, Entry(amount, Reason.WELCOME))
    assert await books(db) == (100, 100)


@pytest.mark.parametrize("sql", ["UPDATE entries SET amount = 5", "DELETE FROM entries"])
async def test_entries_are_append_only(db, purse, sql):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        async with db.transaction(1) as tx:
            await tx.run(sql)


async def test_one_server_cannot_move_anothers_chips(db, purse):
    with pytest.raises(ValueError, match="not enough values"):
        async with db.transaction(2) as tx:
            await ledger.post(tx, purse, Entry(5, Reason.WELCOME))
    assert await books(db) == (100, 100)


async def test_a_transaction_cancelled_at_any_point_is_whole_or_absent(db, purse):
    async def pay():
        async with db.transaction(1) as tx:
            await ledger.post(tx, purse, Entry(1, Reason.WELCOME))

    for turns in range(120):
        task = asyncio.create_task(pay())
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
        balance, entries = await books(db)
        assert balance == entries


async def test_a_database_is_held_by_one_writer_under_any_name(db, tmp_path):
    (tmp_path / "link.db").symlink_to(db.path)
    for path in (db.path, tmp_path / "link.db"):
        with pytest.raises(DatabaseUnusable, match="Another Croupier process"):
            await database(path).open()
    await db.close()
    await db.open()


@pytest.mark.parametrize(
    ("change", "message"),
    [("user_version = 999", "newer Croupier"), ("application_id = 0", "another program's")],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(db, change, message):
    await db.close()
    with closing(sqlite3.connect(db.path)) as other:
        other.execute(f"PRAGMA {change}")
    before = db.path.read_bytes()
    with pytest.raises(DatabaseUnusable, match=message):
        await db.open()
    assert db.path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary, " * 100)
    with pytest.raises(DatabaseUnusable, match="not a database"):
        await database(tmp_path / "notes.txt").open()


async def test_a_path_with_awkward_characters_works(tmp_path):
    db = database(tmp_path / "my chips #1?" / "é%20.db")
    await db.open()
    await db.close()
    assert db.path.stat().st_size > 0
