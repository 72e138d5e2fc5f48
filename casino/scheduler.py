"""Serves the rows of the deadlines table, with one timer aimed at the nearest."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine

from storage import deadlines
from storage.database import NO_SERVER, Database, Transaction
from storage.deadlines import Deadline, Kind

log = logging.getLogger(__name__)

Handler = Callable[[Deadline], Awaitable[None]]
"""Must clear or move its deadline, in the transaction that does the work."""

Sleep = Callable[[float], Awaitable[None]]

AT_ONCE = 20
RETRY_SECONDS = 30


class Scheduler:
    def __init__(self, db: Database, sleep: Sleep) -> None:
        self._db = db
        self._sleep = sleep
        self._handlers: dict[Kind, Handler] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._serving: set[Deadline] = set()
        self._retry_at: dict[Deadline, float] = {}
        self._timer: asyncio.Task[None] | None = None
        self._aimed_at = math.inf
        self._started = self._running = False

    def on(self, kind: Kind, handler: Handler) -> None:
        self._handlers[kind] = handler

    async def start_clock(self, tx: Transaction, kind: Kind, ref: int, seconds: int) -> None:
        """Start, or restart, a turn clock."""
        await self._put(tx, kind, ref, tx.now + seconds, seconds)

    async def set_date(self, tx: Transaction, kind: Kind, ref: int, at: int) -> None:
        """Set a date on the calendar, which downtime does not move."""
        await self._put(tx, kind, ref, at, None)

    async def _put(self, tx: Transaction, kind: Kind, ref: int, at: int, span: int | None) -> None:
        await deadlines.put(tx, kind, ref, at, span)
        tx.after_commit.append(lambda: self._aim(at))

    async def start(self) -> None:
        """A second start, as after a reconnection, changes nothing."""
        if self._started:
            return
        self._started = self._running = True
        self._aimed_at = -math.inf  # nothing is served before the clocks are renewed
        try:
            async with self._db.transaction(NO_SERVER) as tx:
                await deadlines.renew_clocks(tx)
        finally:
            self._wake()

    async def stop(self) -> None:
        """Finish the jobs under way. The rest are rows, and will keep."""
        self._started, self._running = True, False
        self._disarm()
        await asyncio.gather(*self._tasks)

    def _disarm(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._aimed_at = None, math.inf

    def _aim(self, at: float) -> None:
        if self._running and at < self._aimed_at:
            self._disarm()
            self._aimed_at = min(at, self._db.now() + self._db.poll_seconds)
            self._timer = asyncio.create_task(self._wait())

    async def _wait(self) -> None:
        await self._sleep(self._aimed_at - self._db.now())
        self._timer = None
        self._wake()

    def _wake(self) -> None:
        self._disarm()
        self._spawn(self._look())

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        if not self._running:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _look(self) -> None:
        try:
            async with self._db.transaction(NO_SERVER) as tx:
                nearest = await deadlines.nearest(tx, AT_ONCE + len(self._retry_at) + 1)
        except Exception:
            log.exception("Could not read the deadlines; trying again in %d s", RETRY_SECONDS)
            self._aim(self._db.now() + RETRY_SECONDS)
            return
        now = self._db.now()
        self._aim(now + self._db.poll_seconds)
        self._retry_at = {job: at for job, at in self._retry_at.items() if at > now}
        for due_at, deadline in nearest:
            at = max(due_at, self._retry_at.get(deadline, 0))
            if at > now:
                self._aim(at)
            elif deadline not in self._serving and len(self._serving) < AT_ONCE:
                self._serving.add(deadline)
                self._spawn(self._serve(deadline))

    async def _serve(self, deadline: Deadline) -> None:
        try:
            await self._handlers[deadline.kind](deadline)
        except Exception:
            log.exception("%s failed; trying again in %d s", deadline, RETRY_SECONDS)
            self._retry_at[deadline] = self._db.now() + RETRY_SECONDS
        self._serving.discard(deadline)
        self._wake()
