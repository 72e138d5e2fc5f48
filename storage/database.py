"""The narrow interface between the queries and a database backend."""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterable, Sequence, Sized
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import datetime
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

TimeSource = Callable[[], datetime]
Value = int | str | bytes | None
Row = Sequence[Any]

MIGRATIONS = resources.files("storage") / "migrations"

NO_SERVER = 0
"""For the few transactions that are the bot's own, such as finding the next deadline."""


class Shards(NamedTuple):
    """Discord's shards, and those whose servers this process looks after."""

    total: int
    ids: tuple[int, ...]

    def hold(self, server_column: str) -> str:
        """The condition that a server is on one of them."""
        return f"({server_column} >> 22) % {self.total} IN ({', '.join(map(str, self.ids))})"


def migration_files() -> list[Traversable]:
    """Schema version N is the result of the first N. They are written for SQLite."""
    found = (
        file for file in MIGRATIONS.iterdir() if re.search(r"(?<!\.postgres)\.sql$", file.name)
    )
    files = sorted((file for file in found if file.name[0] != "."), key=lambda file: file.name)
    for number, file in enumerate(files, 1):
        if not file.name.startswith(f"{number:04}_"):
            raise DatabaseUnusable(f"Migration {file.name} should be numbered {number:04}.")
    return files


def migrations() -> list[str]:
    return [file.read_text(encoding="utf-8") for file in migration_files()]


def placeholders(values: Sized) -> str:
    """A placeholder for each value, as in `IN (?, ?, ?)`."""
    return ", ".join("?" * len(values))


class DatabaseUnusable(Exception):
    """The database cannot be opened. The message tells the host what to do."""


class DatabaseUnavailable(DatabaseUnusable):
    """The disk is full or the file is locked. Nothing was written, and a later try may work."""


class NeedsUpgrade(DatabaseUnusable):
    """A reader met an older schema, which only the writer may migrate."""


class Blank(NeedsUpgrade):
    """A reader met no schema at all."""


class TransactionEnded(RuntimeError):
    """A bug: a transaction was kept past its block, where nothing would ever commit it."""


class Transaction(ABC):
    """Work on one server's economy, at one moment. Queries take `?` placeholders."""

    def __init__(self, db: "Database", server: int) -> None:
        self.server = server
        self.now = int(db.now())
        self._db = db
        self.memo: dict[str, Any] = {}  # for what is read often and is costly to read again
        self.after_commit: list[Callable[[], None]] = []
        self.ended = False

    def _check_open(self) -> None:
        if self.ended:
            raise TransactionEnded

    @asynccontextmanager
    async def savepoint(self) -> AsyncIterator[None]:
        """If the block raises, its writes are undone, and the transaction can go on."""
        memo, callbacks = dict(self.memo), len(self.after_commit)
        await self.run("SAVEPOINT part")
        try:
            yield
        except Exception:
            await self._roll_back_part()
            self.memo, self.after_commit = memo, self.after_commit[:callbacks]
            await self.run("RELEASE part")
            raise
        await self.run("RELEASE part")

    async def _roll_back_part(self) -> None:
        await self.run("ROLLBACK TO part")

    def ours(self, server_column: str) -> str:
        """The condition that a server is on one of this process's shards."""
        return self._db.shards.hold(server_column) if self._db.shards else "TRUE"

    def wake_scheduler_at(self, due_at: int) -> None:
        """Provided that this commits."""
        self.after_commit.append(lambda: self._db.on_deadline(due_at))

    @abstractmethod
    async def all(self, sql: str, *values: Value) -> Sequence[Row]: ...

    @abstractmethod
    async def many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None: ...

    async def run(self, sql: str, *values: Value) -> None:
        await self.all(sql, *values)

    async def first(self, sql: str, *values: Value) -> Row | None:
        rows = await self.all(sql, *values)
        return rows[0] if rows else None

    async def number(self, sql: str, *values: Value) -> int:
        """The result of a query that always yields exactly one integer."""
        ((number,),) = await self.all(sql, *values)
        return int(number)


class Database(ABC):
    poll_seconds: float = 3600
    """How often to look for deadlines unprompted: clocks drift, and other processes may write."""

    def __init__(self, clock: TimeSource, shards: Shards | None) -> None:
        self._clock = clock
        self.shards = shards
        self.damaged = False
        self.on_deadline: Callable[[int], None] = lambda due_at: None
        """Called once a deadline has been committed. The scheduler that is started sets it."""

    def now(self) -> float:
        return self._clock().timestamp()

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    async def verify(self) -> None:  # noqa: B027
        """Read every page, where that is ours to do, and raise if one is damaged."""

    @abstractmethod
    def transaction(self, server: int) -> AbstractAsyncContextManager[Transaction]:
        """Commit all or nothing. Two transactions on one server never overlap."""
