"""Joining a server, being removed from one, and erasing it a while later."""

from collections.abc import Collection

from casino.calendar import DAY
from casino.house import Casino
from storage import deadlines, servers
from storage.database import NO_SERVER
from storage.deadlines import Deadline, Kind

GRACE_DAYS = 30


async def joined(casino: Casino, server: int) -> bool:
    """True if this is news."""
    async with casino.db.transaction(server) as tx:
        known = await servers.find(tx)
        if known and known.state == "joined":
            return False
        await servers.ensure(tx)
        await servers.set_state(tx, "joined")
        await deadlines.clear(tx, Kind.SERVER_ERASURE, 0)
        return True


async def removed(casino: Casino, server: int) -> None:
    async with casino.db.transaction(server) as tx:
        known = await servers.find(tx)
        if known and known.state == "joined":
            await servers.set_state(tx, "removed")
            await casino.scheduler.set_date(tx, Kind.SERVER_ERASURE, 0, tx.now + GRACE_DAYS * DAY)


async def reconcile(casino: Casino, present: Collection[int]) -> list[int]:
    """Catch up with what happened offline, of which Discord sends no word. Returns new servers."""
    async with casino.db.transaction(NO_SERVER) as tx:
        states = await servers.states(tx)
    for server, state in states.items():
        if state == "joined" and server not in present:
            await removed(casino, server)
    return [s for s in present if states.get(s) != "joined" and await joined(casino, s)]


async def erase(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        if await deadlines.take(tx, deadline.kind, deadline.ref):
            await servers.erase(tx)
