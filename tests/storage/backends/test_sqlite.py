import asyncio
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime

import pytest

from storage.backends.sqlite import SQLite
from storage.database import DatabaseUnusable
from tests.backend import sqlite_only

pytestmark = sqlite_only


def database(path):
    return SQLite(path, lambda: datetime.now(UTC))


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


@pytest.mark.parametrize("work", ["open", "verify"])
def test_work_that_is_cut_off_leaves_no_thread_to_outlive_the_loop(tmp_path, monkeypatch, work):
    async def cut_off(after):
        db = database(tmp_path / "cut.db")
        await db.open()
        await db.close()
        task = asyncio.create_task(getattr(db, work)())
        for _ in range(after):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        await db.close()

    failures, before = [], set(threading.enumerate())
    monkeypatch.setattr(threading, "excepthook", failures.append)
    for attempt in range(100):
        asyncio.run(cut_off(after=1 + attempt % 5))
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
    assert failures == []
