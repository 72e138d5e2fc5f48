"""The PostgreSQL backend: a pool of connections, and a lock for each server's transactions.

No lock or setting outlives its transaction, so a pooler may give each one another session.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, nullcontext
from typing import Any
from weakref import WeakValueDictionary

import asyncpg

from storage.backends import postgres_address
from storage.backends.postgres_sql import migration, numbered
from storage.database import (
    Blank,
    Database,
    DatabaseUnavailable,
    DatabaseUnusable,
    NeedsUpgrade,
    Row,
    Shards,
    TimeSource,
    Transaction,
    Value,
    migration_files,
)

CONNECTIONS = 10
PATIENCE = 60  # seconds for one statement, after which the server is taken to be gone
_MIGRATING = -1  # an advisory lock that is no server's
_PASSING_TROUBLES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.LockNotAvailableError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.TransactionRollbackError,
)


class _Transaction(Transaction):
    def __init__(self, db: Database, server: int, connection: Any) -> None:
        super().__init__(db, server)
        self._connection = connection

    async def all(self, sql: str, *values: Value) -> Sequence[Row]:
        self._check_open()
        rows = await self._connection.fetch(numbered(sql, values), *values)
        return [tuple(row) for row in rows]

    async def many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None:
        self._check_open()
        if batch := list(rows):
            await self._connection.executemany(numbered(sql, batch[0]), batch)


async def _prepare(connection: Any) -> None:
    # A SUM of integers is a numeric, and no amount is ever fractional.
    await connection.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=int)


async def _leave_as_it_is(connection: Any) -> None:
    """Nothing outlives a transaction, so a connection needs no resetting."""


async def _has_own_session(connection: Any) -> bool:
    """False behind a pooler such as PgBouncer, which makes up the process id that it announces."""
    return bool(await connection.fetchval("SELECT pg_backend_pid()") == connection.get_server_pid())


class Postgres(Database):
    """Any number of processes may share it. With `read_only`, each transaction sees one moment."""

    poll_seconds = 5

    def __init__(
        self, url: str, clock: TimeSource, shards: Shards | None = None, *, read_only: bool = False
    ) -> None:
        super().__init__(clock, shards)
        self._url, self._read_only = url, read_only
        self._settings = postgres_address.local_settings(url)
        self._pool: Any = None
        # One busy server waits here, and not with every connection in its hands.
        self._queues = WeakValueDictionary[int, asyncio.Lock]()

    async def open(self) -> None:
        try:
            arguments = postgres_address.arguments(self._url)
            arguments["command_timeout"] = None if self._read_only else PATIENCE
            first = await asyncpg.connect(**arguments, statement_cache_size=0)
            try:
                async with first.transaction():
                    await self._migrate(first)
                    if not await _has_own_session(first):
                        arguments["statement_cache_size"] = 0  # a session keeps what is prepared
            finally:
                await first.close()
            self._pool = await asyncpg.create_pool(
                **arguments,
                min_size=1,
                max_size=CONNECTIONS,
                max_inactive_connection_lifetime=0,
                init=_prepare,
                reset=_leave_as_it_is,
            )
        except (*_PASSING_TROUBLES, asyncpg.PostgresError, ValueError, OverflowError) as error:
            await self.close()
            if isinstance(error, PermissionError) and error.filename:
                raise DatabaseUnusable(
                    f"Cannot look for PostgreSQL's keys in {error.filename}. Set HOME to a folder "
                    "that this user may read, as deploy/croupier.service does."
                ) from error
            # Only the server's own words are quoted. The client's might hold the password.
            why = error if isinstance(error, asyncpg.PostgresError) else type(error).__name__
            raise DatabaseUnusable(
                f"Cannot use PostgreSQL ({why}). Check that it is running, and that DATABASE_URL "
                "is like postgresql://user:password@host/database."
            ) from error
        except BaseException:
            await self.close()
            raise

    async def _migrate(self, connection: Any) -> None:
        await connection.execute(f"{self._settings}SELECT pg_advisory_xact_lock({_MIGRATING})")
        if await connection.fetchval("SHOW server_encoding") != "UTF8":
            raise DatabaseUnusable("The database cannot hold every name. Create it with -E UTF8.")
        version, scripts = 0, migration_files()
        if await connection.fetchval("SELECT to_regclass('schema_versions')"):
            version = await connection.fetchval("SELECT MAX(number) FROM schema_versions")
        if version > len(scripts):
            raise DatabaseUnusable("The database is from a newer Croupier. Upgrade this one.")
        if not version and self._read_only:
            raise Blank("The database is empty. Check DATABASE_URL, and that any restore worked.")
        if version < len(scripts) and self._read_only:
            raise NeedsUpgrade("The database is from an older Croupier. Start the bot once.")
        if not version:
            await connection.execute("CREATE TABLE schema_versions (number BIGINT PRIMARY KEY)")
        for number, script in enumerate(scripts[version:], version + 1):
            await connection.execute(migration(script), timeout=1000 * PATIENCE)
            await connection.execute(f"INSERT INTO schema_versions VALUES ({number})")

    async def close(self) -> None:
        if self._pool:
            await self._pool.close()

    @asynccontextmanager
    async def transaction(self, server: int) -> AsyncIterator[Transaction]:
        lock = f"SET LOCAL lock_timeout = '10s'; SELECT pg_advisory_xact_lock({server:d})"
        begin = f"BEGIN; {self._settings}{lock}"
        if self._read_only:
            begin = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {self._settings}"
        committing = False
        try:
            queue = (
                nullcontext()
                if self._read_only
                else self._queues.setdefault(server, asyncio.Lock())
            )
            async with queue, self._pool.acquire() as connection:
                try:
                    await connection.execute(begin)
                    transaction = _Transaction(self, server, connection)
                    try:
                        yield transaction
                    finally:
                        transaction.ended = True
                    committing = True
                    if await connection.execute("COMMIT") != "COMMIT":
                        raise DatabaseUnavailable(
                            "PostgreSQL rolled back after a failed statement."
                        )
                except TimeoutError:
                    connection.terminate()  # a rollback would go unanswered too
                    raise
                except BaseException:
                    if not committing:
                        await connection.execute("ROLLBACK")
                    raise
        except _PASSING_TROUBLES as error:
            if committing:  # it may have been written, so nobody must be told that it was not
                raise
            raise DatabaseUnavailable(
                f"Cannot use PostgreSQL ({type(error).__name__}). Check that it is running, "
                "and takes writes."
            ) from error
        for callback in transaction.after_commit:
            callback()
