"""The queue for SQLite's one connection. Transactions that wait together share a commit."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

import aiosqlite

from storage.database import Database, Row, Transaction, Value

MOST_A_COMMIT = 32  # so that in a crowd the first to be served is not kept waiting for the last
MOST_OF_A_SERVER = 16  # of those, so that a crowd in one leaves room for the others


class RolledBack(sqlite3.OperationalError):
    """SQLite gave up the whole transaction, as it may when the disk is full."""


def _check_begun(connection: aiosqlite.Connection) -> None:
    # Outside a transaction, a statement would commit by itself.
    if not connection.in_transaction:
        raise RolledBack("an earlier write failed")


class SQLiteTransaction(Transaction):
    """As on PostgreSQL, a statement that fails spoils it, back to the latest savepoint."""

    def __init__(self, db: Database, server: int, connection: aiosqlite.Connection) -> None:
        super().__init__(db, server)
        self._connection = connection
        self._failed = False

    def check(self) -> None:
        self._check_open()
        _check_begun(self._connection)
        if self._failed:
            raise RolledBack("an earlier statement failed")

    async def all(self, sql: str, *values: Value) -> Sequence[Row]:
        self.check()
        self._failed = True
        rows = list(await self._connection.execute_fetchall(sql, values))
        self._failed = False
        return rows

    async def many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None:
        self.check()
        if batch := list(rows):
            self._failed = True
            await self._connection.executemany(sql, batch)
            self._failed = False

    async def _roll_back_part(self) -> None:
        self._failed = False
        await super()._roll_back_part()


class TransactionQueue:
    """Each transaction is behind a savepoint, and none ends until its commit is on the disk."""

    def __init__(self, db: Database, connection: aiosqlite.Connection, begin: str) -> None:
        self._db, self._connection, self._begin = db, connection, begin
        self._room = asyncio.Semaphore(MOST_A_COMMIT)
        self._by_server = WeakValueDictionary[int, asyncio.Semaphore]()
        self._lock = asyncio.Lock()
        self._under_way = 0
        self._locked_out: BaseException | None = None  # the latest time, by another program
        self._shared: asyncio.Task[None] | None = None  # the commit that finished ones wait for

    @asynccontextmanager
    async def take(self, server: int) -> AsyncIterator[SQLiteTransaction]:
        locked_out, shared = self._locked_out, None
        own_queue = self._by_server.setdefault(server, asyncio.Semaphore(MOST_OF_A_SERVER))
        async with own_queue, self._room:
            self._under_way += 1
            try:
                async with self._lock:
                    if self._locked_out and self._locked_out is not locked_out:
                        raise self._locked_out  # or each in the queue would wait for it again
                    tx, shared = SQLiteTransaction(self._db, server, self._connection), self._shared
                    if shared:
                        tx.check()
                    try:
                        await self._start()
                        yield tx
                        shared = await self._finish(tx)
                    except BaseException as error:
                        await self._undo(error)
                        raise
                    finally:
                        tx.ended = True
            except asyncio.CancelledError:
                shared = None
                raise
            finally:
                self._under_way -= 1
                if shared:  # even a refusal may rest on what has yet to be committed
                    await asyncio.shield(shared)

    async def _start(self) -> None:
        try:
            await self._connection.execute_fetchall(
                "SAVEPOINT queued" if self._shared else self._begin
            )
        except sqlite3.Error:
            await self._connection.rollback()  # or undoing this one would undo the one before it
            raise

    async def _finish(self, tx: SQLiteTransaction) -> asyncio.Task[None] | None:
        tx.check()
        if self._under_way == 1 and not self._shared:
            await self._connection.commit()
            return None
        self._shared = self._shared or asyncio.create_task(self._commit())
        return self._shared

    async def _undo(self, error: BaseException) -> None:
        """A cancelled statement still runs, and this is queued behind it."""
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            self._locked_out = error
        if not self._shared:
            await self._connection.rollback()
            return
        try:
            await self._connection.execute_fetchall("ROLLBACK TO queued")
        except sqlite3.Error:
            await self._connection.rollback()  # which fails all that share the commit

    async def _commit(self) -> None:
        async with self._lock:  # behind all who are waiting now
            self._shared = None
            try:
                _check_begun(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def close(self) -> None:
        """Those already in the queue go first."""
        for own_queue in list(self._by_server.values()):
            async with own_queue:
                pass
        async with AsyncExitStack() as whole_room:
            for _ in range(MOST_A_COMMIT):
                await whole_room.enter_async_context(self._room)
            if self._shared:  # whose transactions have all been cancelled
                await asyncio.wait([self._shared])
            await self._connection.close()
