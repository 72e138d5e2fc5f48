"""A database for one test: a SQLite file, or with TEST_POSTGRES_URL a PostgreSQL schema."""

import asyncio
import os
import secrets
import sqlite3
import threading
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import asyncpg
import pytest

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
    return asyncio.run_coroutine_threadsafe(_ask(location, query, values), _side_loop()).result()


@contextmanager
def scratch(folder):
    if not POSTGRES:
        yield folder / "club.db"
        return
    schema = f"test_{secrets.token_hex(6)}"
    url = f"{POSTGRES}?search_path={schema}"
    peek(url, f"CREATE SCHEMA {schema}")
    yield url
    asyncio.run_coroutine_threadsafe(_connections.pop(url).close(), _side_loop()).result()
