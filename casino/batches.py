"""Reads that grow with a server, in transactions so short that no other server is kept waiting.

Chips may move between two batches, so this is for what is shown, and never for what is paid.

Deal with each row as it comes, and keep only text or numbers. Work that is left until the end is
one long step, and thousands of objects that are kept set off a full collection of garbage.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import TypeVar

from storage.database import Database, Transaction

ROWS = 200  # which take about as long to read as one action
COUNTED = 20_000  # likewise, where they are only counted along an index

T = TypeVar("T")


async def read(
    db: Database,
    server: int,
    after: Callable[[Transaction, T | None, int], Awaitable[Sequence[T]]],
) -> AsyncIterator[T]:
    """Every row. `after` is given the last one so far, if any, and the most to return."""
    last = None
    while True:
        async with db.transaction(server) as tx:
            rows = await after(tx, last, ROWS)
        for last in rows:
            yield last
        if len(rows) < ROWS:
            return


async def in_turns(db: Database, server: int, rows: Sequence[T]) -> AsyncIterator[T]:
    """Rows that have been read already, with a turn for other servers before each batch."""
    for start in range(0, len(rows), ROWS):
        # `asyncio.sleep(0)` would let another action take only one of its many steps.
        async with db.transaction(server):
            pass
        for row in rows[start : start + ROWS]:
            yield row
