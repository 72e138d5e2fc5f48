"""Joining a server, being removed from one, and erasing it a while later."""

import asyncio
from collections.abc import Collection, Mapping

from casino import house_rules, roles
from casino.calendar import DAY
from casino.house import Casino
from casino.house_rules import HouseRules
from storage import deadlines, servers
from storage import roles as stored_roles
from storage.database import NO_SERVER, Database, Transaction
from storage.deadlines import Deadline, Kind
from storage.servers import JOINED, REMOVED, Summary

GRACE_DAYS = 30
ROWS_A_TURN = 2_000


async def joined(casino: Casino, server: int, language: str = "en", name: str = "") -> bool:
    """True if this is news. An erasure that has begun is seen through first."""
    async with casino.db.transaction(server) as tx:
        known = await servers.find(tx)
        if known is None:
            await house_rules.save(tx, HouseRules(language=language))
        if name:
            await servers.set_name(tx, name)
        if known and known.state != REMOVED:
            return False
        await servers.set_state(tx, JOINED)
        await deadlines.clear(tx, Kind.SERVER_ERASURE, 0)
        await roles.review(casino, tx, await stored_roles.member_role_ids(tx))
        return True


async def named(casino: Casino, server: int, name: str) -> None:
    async with casino.db.transaction(server) as tx:
        await servers.set_name(tx, name)


async def is_known(casino: Casino, server: int) -> bool:
    async with casino.db.transaction(server) as tx:
        return await servers.find(tx) is not None


async def summaries(db: Database) -> list[Summary]:
    """Of every server, the most recently used first."""
    async with db.transaction(NO_SERVER) as tx:
        ids = await servers.states(tx)
    found = []
    for server in ids:
        async with db.transaction(server) as tx:
            found.append(await servers.summary(tx))
    return sorted(filter(None, found), key=lambda one: (-(one.last_use or 0), one.id))


async def _start_grace(casino: Casino, tx: Transaction) -> None:
    await servers.set_state(tx, REMOVED)
    await casino.scheduler.set_date(tx, Kind.SERVER_ERASURE, 0, tx.now + GRACE_DAYS * DAY)


async def removed(casino: Casino, server: int) -> None:
    async with casino.db.transaction(server) as tx:
        known = await servers.find(tx)
        if known and known.state == JOINED:
            await _start_grace(casino, tx)


async def used_without_the_bot(casino: Casino, server: int, language: str = "en") -> None:
    """A server can have the commands alone. Its grace runs from the last time that it used one."""
    async with casino.db.transaction(server) as tx:
        if await servers.find(tx) is None:
            await house_rules.save(tx, HouseRules(language=language))
        await house_rules.load(tx)  # which refuses in the middle of an erasure
        await _start_grace(casino, tx)


async def reconcile(
    casino: Casino,
    present: Collection[int],
    unavailable: Collection[int] = (),
    languages: Mapping[int, str] = {},
) -> list[int]:
    """Catch up with what happened offline, of which Discord sends no word. Returns new servers."""
    async with casino.db.transaction(NO_SERVER) as tx:
        states = await servers.states(tx)
    for server, state in states.items():
        if state == JOINED and server not in present:
            await removed(casino, server)
    # One that is unavailable cannot be greeted yet, but must not be erased meanwhile.
    new = (s for s in present if states.get(s) != JOINED and (s in states or s not in unavailable))
    return [server for server in new if await joined(casino, server, languages.get(server, "en"))]


async def erase(casino: Casino, deadline: Deadline) -> None:
    """In small transactions, so that other servers play on. The deadline goes with the last."""
    done = False
    while not done:
        async with casino.db.transaction(deadline.server) as tx:
            due = await deadlines.clock(tx, deadline.kind, deadline.ref)
            if due is None or due.due_at > tx.now:
                return
            await deadlines.clear_all_but(tx, deadline.kind)
            done = await servers.erase_some(tx, ROWS_A_TURN)
        async with casino.scheduler.waiting():  # which gives other servers' jobs their turn
            await asyncio.sleep(0)
