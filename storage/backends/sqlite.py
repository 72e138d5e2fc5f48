"""The SQLite backend: one file, one writing connection, migrated as it opens."""

import asyncio
import os
import sqlite3
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from storage.backends import backups, lock
from storage.backends.sqlite_queue import RolledBack, TransactionQueue
from storage.database import (
    Blank,
    Database,
    DatabaseUnavailable,
    DatabaseUnusable,
    NeedsUpgrade,
    Shards,
    TimeSource,
    Transaction,
    migrations,
)

APPLICATION_ID = int.from_bytes(b"Crpr")  # marks a file as ours, in SQLite's header
OLDEST_SQLITE = (3, 37)  # for STRICT tables, without which an overflow becomes a float
LOCK_WAIT = 0.5  # seconds. Everyone else is queued behind whoever waits.

_PASSING_TROUBLES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


def check_path(path: Path) -> None:
    """Refuse a path where no database could be kept, without creating anything."""
    advice = "Set DATABASE_URL to a file in a folder that this user may write to."
    try:
        if path.is_dir():
            raise DatabaseUnusable(f"{path} is a folder. {advice}")
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        writable = folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)
        if not writable or (path.exists() and not os.access(path, os.R_OK | os.W_OK)):
            raise DatabaseUnusable(f"Cannot write to {path}. {advice}")
    except OSError as error:
        raise DatabaseUnusable(f"Cannot reach {path} ({error.strerror}). {advice}") from error


class SQLite(Database):
    """With `read_only`, it takes no lock and can be used beside a running bot."""

    def __init__(
        self,
        path: Path,
        clock: TimeSource,
        shards: Shards | None = None,
        *,
        read_only: bool = False,
    ) -> None:
        super().__init__(clock, shards)
        self.path = path
        self._read_only = read_only
        self._held = AsyncExitStack()

    async def open(self) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise DatabaseUnusable(
                f"Croupier needs SQLite 3.37 or later, and this Python has "
                f"{sqlite3.sqlite_version}. Install a newer Python."
            )
        async with AsyncExitStack() as held:
            try:
                await (self._open_reader if self._read_only else self._open_writer)(held)
            except (OSError, sqlite3.Error) as error:
                raise DatabaseUnusable(
                    f"Cannot open {self.path} ({getattr(error, 'strerror', None) or error}). "
                    "Check that it is a whole database, its permissions and the free disk space."
                ) from error
            self._held = held.pop_all()

    async def _open_reader(self, held: AsyncExitStack) -> None:
        if not self.path.is_file():
            raise DatabaseUnusable(
                f"There is no database at {self.path}. "
                "Run this in the bot's folder, or set DATABASE_URL."
            )
        version = await self._connect(held, "ro")
        if not version:
            raise Blank(f"{self.path} is empty. Name a database that Croupier has used.")
        if version < len(migrations()):
            raise NeedsUpgrade(
                f"{self.path} is from an older Croupier. Start the bot once to upgrade it."
            )

    async def _open_writer(self, held: AsyncExitStack) -> None:
        check_path(self.path)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        held.enter_context(lock.hold(self.path))
        # The file holds seeds not yet revealed, so a new one is for this user's eyes only.
        if not self.path.exists():
            self.path.touch(mode=0o600)
        version = await self._connect(held, "rw")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            await self._connection.execute_fetchall(f"PRAGMA {pragma}")
        for number, script in enumerate(migrations()[version:], version + 1):
            await self._connection.executescript(
                f"BEGIN IMMEDIATE;\n{script}\nPRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )

    async def _connect(self, held: AsyncExitStack, mode: str) -> int:
        """Connect, and return the schema version if this release may use the file."""
        uri = f"{self.path.resolve().as_uri()}?mode={mode}"
        connecting = asyncio.ensure_future(
            aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=LOCK_WAIT)
        )
        try:
            self._connection = await asyncio.shield(connecting)
        except asyncio.CancelledError:  # cut off, aiosqlite's thread would outlive the loop
            await (await connecting).close()
            raise
        self._queue = TransactionQueue(
            self, self._connection, "BEGIN" if mode == "ro" else "BEGIN IMMEDIATE"
        )
        held.push_async_callback(self._queue.close)
        ((owner, version, tables),) = await self._connection.execute_fetchall(
            "SELECT application_id, user_version, (SELECT COUNT(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        )
        if tables and owner != APPLICATION_ID:
            raise DatabaseUnusable(
                f"{self.path} is another program's database. "
                "Name one of Croupier's, or for a fresh start a new file."
            )
        if version > len(migrations()):
            raise DatabaseUnusable(
                f"{self.path} was written by a newer Croupier (schema {version}; this one knows "
                f"{len(migrations())}). Upgrade Croupier. The file has not been changed."
            )
        return int(version)

    async def close(self) -> None:
        await self._held.aclose()

    def _damage(self, found: object) -> DatabaseUnusable:
        self.damaged = True
        return DatabaseUnusable(
            f"{self.path} is damaged ({found}). Stop the bot, and run `croupier restore` on the "
            f"latest copy in {backups.folder(self.path)}."
        )

    async def verify(self) -> None:
        """On a connection of its own, so that play goes on."""
        cancelled = threading.Event()

        def check() -> str:
            with backups.reader(self.path) as reader:
                reader.set_progress_handler(cancelled.is_set, 100_000)
                return str(reader.execute("PRAGMA quick_check(1)").fetchone()[0])

        try:
            verdict = await asyncio.to_thread(check)
        except sqlite3.OperationalError as error:
            raise DatabaseUnavailable(f"Cannot read {self.path} ({error}).") from error
        except sqlite3.DatabaseError as error:
            verdict = str(error)
        finally:
            cancelled.set()
        if verdict != "ok":
            raise self._damage(verdict.splitlines()[-1])

    @asynccontextmanager
    async def transaction(self, server: int) -> AsyncIterator[Transaction]:
        try:
            async with self._queue.take(server) as transaction:
                yield transaction
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0)
            if code == sqlite3.SQLITE_IOERR_FSYNC:
                raise  # it may be on the disk, so nobody must be told that it is not
            if code & 0xFF in _PASSING_TROUBLES or isinstance(error, RolledBack):
                raise DatabaseUnavailable(
                    f"Cannot use {self.path} ({error}). Check the free disk space, and that "
                    "no other program has the file open."
                ) from error
            if type(error) is sqlite3.DatabaseError:  # the bare class means corruption
                raise self._damage(error) from error
            raise
        for callback in transaction.after_commit:
            callback()
