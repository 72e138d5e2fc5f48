"""Serves the rows of the deadlines table, with one timer aimed at the nearest."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from storage import deadlines
from storage.database import NO_SERVER, Database, Shards, Transaction
from storage.deadlines import Deadline, Kind

log = logging.getLogger(__name__)

Handler = Callable[[Deadline], Awaitable[None]]
"""Must clear or move its deadline, in the transaction that does the work."""

Sleep = Callable[[float], Awaitable[None]]

AT_ONCE = 4  # turn clocks, and as many dates: a click queues for the database behind all of them
RETRY_SECONDS = 30
SET_BACK = 60  # seconds, from which the machine's clock is taken to have been wrong


class Postponed(Exception):
    """Nothing is wrong, but a job cannot be done yet. It is tried again."""


class _Slot:
    """A job's right to work: its server's, and then one of those that all servers share."""

    def __init__(self, own: asyncio.Lock, shared: asyncio.Semaphore) -> None:
        self._needed = own, shared
        self._held: list[asyncio.Lock | asyncio.Semaphore] = []

    @property
    def held(self) -> bool:
        return len(self._held) == len(self._needed)

    async def take(self) -> None:
        for lock in self._needed:
            await lock.acquire()
            self._held.append(lock)

    def give_back(self) -> None:
        while self._held:
            self._held.pop().release()


async def _always(server: int) -> bool:
    return True


class Scheduler:
    def __init__(self, db: Database, sleep: Sleep) -> None:
        self.can_hear: Callable[[int], Awaitable[bool]] = _always
        """Whether a server's players could act now. If not, `renew_clocks` must follow."""
        self.mend_dates: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0)
        """Run at the start, and when the machine's clock has been set back."""
        self.still_running: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0)
        """Run after each look at the deadlines, and so at least once in `poll_seconds`."""
        self.before_job: Callable[[int], Awaitable[None]] = lambda server: asyncio.sleep(0)
        """Run in a job's own task, with its server."""
        self._db = db
        self._sleep = sleep
        self._handlers: dict[Kind, Handler] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._slots: dict[asyncio.Task[Any] | None, _Slot] = {}
        self._shared = {is_clock: asyncio.Semaphore(AT_ONCE) for is_clock in (True, False)}
        self._own = WeakValueDictionary[tuple[int, bool], asyncio.Lock]()
        self._serving: set[Deadline] = set()
        self._seen_due: set[Deadline] = set()
        self._queued_at: dict[Deadline, float] = {}
        self._retry_at: dict[Deadline, float] = {}
        self._timer: asyncio.Task[None] | None = None
        self._aimed_at = self._latest = math.inf
        self._started = self._running = self._stopped = False

    def on(self, kind: Kind, handler: Handler) -> None:
        self._handlers[kind] = handler

    async def start_clock(self, tx: Transaction, kind: Kind, ref: int, seconds: int) -> None:
        """Start, or restart, a turn clock."""
        await deadlines.put(tx, kind, ref, tx.now + seconds, seconds)

    async def set_date(self, tx: Transaction, kind: Kind, ref: int, at: int) -> None:
        """Set a date on the calendar, which downtime does not move."""
        await deadlines.put(tx, kind, ref, at, None)

    async def start(self) -> None:
        """A second start, as after a reconnection, changes nothing."""
        if self._started:
            return
        self._started = True
        self._db.on_deadline = self._aim
        try:
            await self.renew_clocks()
        finally:
            self._running = not self._stopped
            self.wake()

    async def renew_clocks(self, server: int = NO_SERVER, shards: Shards | None = None) -> None:
        """Start afresh the turn clocks of one server, of some shards, or else of all ours."""
        async with self._db.transaction(server) as tx:
            await deadlines.renew_clocks(tx, shards)

    async def stop(self) -> None:
        """Finish the jobs that are at work. The rest are rows, and will keep."""
        self._started, self._stopped, self._running = True, True, False
        self._disarm()
        for task, slot in self._slots.items():
            if task and not slot.held:
                task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    @asynccontextmanager
    async def waiting(self) -> AsyncIterator[None]:
        """A job awaits Discord only in here, where it holds nothing that another job needs."""
        slot = self._slots.get(asyncio.current_task())
        if slot is None or not slot.held:
            yield
            return
        if not self._running:
            raise Postponed
        slot.give_back()
        try:
            yield
        finally:
            await slot.take()

    @property
    def lag(self) -> float:
        """The seconds for which the job that is longest overdue has waited to begin."""
        now = asyncio.get_running_loop().time()
        return now - min(self._queued_at.values(), default=now)

    def _disarm(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._aimed_at = None, math.inf

    def _aim(self, at: float) -> None:
        now = self._db.now()
        self._latest = max(self._latest, now)
        # The timer does not follow the machine's clock when that is set forward.
        if self._running and (at < self._aimed_at or self._aimed_at < now - 1):
            at = min(at, self._aimed_at, now + self._db.poll_seconds)
            self._disarm()
            self._aimed_at, self._timer = at, asyncio.create_task(self._wait(at - now))

    async def _wait(self, seconds: float) -> None:
        await self._sleep(seconds)
        self._timer = None
        self.wake()

    def wake(self) -> None:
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
            if self._db.now() < self._latest - SET_BACK:
                await self.mend_dates()
                self._latest, self._retry_at = self._db.now(), {}
            async with self._db.transaction(NO_SERVER) as tx:
                due, coming = await deadlines.due(tx), await deadlines.nearest(tx, 1, after=tx.now)
        except Exception:
            log.exception("Could not read the deadlines; trying again in %d s", RETRY_SECONDS)
            self._aim(self._db.now() + RETRY_SECONDS)
            return
        now = self._db.now()
        self._retry_at = {job: at for job, at in self._retry_at.items() if at > now}
        times = [now + self._db.poll_seconds, *self._retry_at.values(), *(at for at, _ in coming)]
        self._aim(min(times))
        for deadline, is_clock in due:
            if deadline not in self._retry_at:
                self._seen_due.add(deadline)
                if deadline not in self._serving:
                    self._serving.add(deadline)
                    self._spawn(self._serve(deadline, is_clock))
        await self.still_running()

    async def _serve(self, deadline: Deadline, is_clock: bool) -> None:
        own = self._own.setdefault((deadline.server, is_clock), asyncio.Lock())
        slot = self._slots[asyncio.current_task()] = _Slot(own, self._shared[is_clock])
        try:
            while self._running and deadline in self._seen_due:  # it may fall due again meanwhile
                self._queued_at[deadline] = asyncio.get_running_loop().time()
                await slot.take()
                del self._queued_at[deadline]
                self._seen_due.discard(deadline)
                if await self._still_due(deadline, is_clock):
                    await self.before_job(deadline.server)
                    await self._handlers[deadline.kind](deadline)
                slot.give_back()
        except Exception as error:
            if not isinstance(error, Postponed):
                log.exception("%s failed; trying again in %d s", deadline, RETRY_SECONDS)
            self._retry_at[deadline] = self._db.now() + RETRY_SECONDS
            self._aim(self._retry_at[deadline])
        finally:
            slot.give_back()
            del self._slots[asyncio.current_task()]
            self._serving.discard(deadline)
            self._seen_due.discard(deadline)

    async def _still_due(self, deadline: Deadline, is_clock: bool) -> bool:
        """What was read before the job had its slot may have been done since."""
        if is_clock and not await self.can_hear(deadline.server):
            return False
        async with self._db.transaction(deadline.server) as tx:
            found = await deadlines.clock(tx, deadline.kind, deadline.ref)
            return found is not None and found.due_at <= tx.now
