"""A database for one test: a SQLite file, or with TEST_POSTGRES_URL a PostgreSQL schema."""

import asyncio
import os
import secrets
import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import asyncpg
import pytest

from storage.backends import database_at
from storage.backends.postgres_sql import _numbered

POSTGRES = os.environ.get("TEST_POSTGRES_URL")

sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="about SQLite's file")
a_crowd = pytest.mark.skipif(
    bool(POSTGRES), reason="simcord crawls while a crowd waits on a socket"
)
postgres_only = pytest.mark.skipif(not POSTGRES, reason="see `make test-postgres`")


@cache
def _side_loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _run(work):
    return asyncio.run_coroutine_threadsafe(work, _side_loop()).result()


_connections = {}


async def _ask(url, query, values):
    if url not in _connections or _connections[url].is_closed():
        _connections[url] = await asyncpg.connect(url)
    rows = await _connections[url].fetch(_numbered(query, ("",) * len(values)), *values)
    return [tuple(row) for row in rows]


def peek(location, query, *values):
    """What has been committed, read from outside the bot."""
    if isinstance(location, Path):
        with closing(sqlite3.connect(f"file:{location}?mode=ro", uri=True)) as db:
            return db.execute(query, values).fetchall()
    return _run(_ask(location, query, values))


@contextmanager
def scratch(folder):
    """With no schema in it yet."""
    if not POSTGRES:
        yield folder / "club.db"
        return
    schema = f"test_{secrets.token_hex(6)}"
    url = f"{POSTGRES}?search_path={schema}"
    peek(url, f"CREATE SCHEMA {schema}")
    yield url
    _run(_connections.pop(url).close())


def migrate(location):
    db = database_at(location, lambda: datetime.now(UTC))
    _run(db.open())
    _run(db.close())


_DELETE_EVERY_ROW = """
DO $$ DECLARE one text; BEGIN
    SET LOCAL session_replication_role = replica;  -- past foreign keys and the ledger's triggers
    FOR one IN SELECT tablename FROM pg_tables
        WHERE schemaname = current_schema() AND tablename <> 'schema_versions'
    LOOP EXECUTE format('DELETE FROM %I', one); END LOOP;
    PERFORM setval(oid, 1, false) FROM pg_class
        WHERE relkind = 'S' AND relnamespace = current_schema()::regnamespace;
END $$
"""


def empty_copy(migrated, folder):
    """Of a database that has been migrated once, since that takes longer than most tests do."""
    if not POSTGRES:
        return shutil.copy(migrated, folder / "club.db")
    peek(migrated, _DELETE_EVERY_ROW)
    return migrated
