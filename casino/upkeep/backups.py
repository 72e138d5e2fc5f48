"""The daily backup, and making a restored database safe to deal from."""

import asyncio
import logging
from datetime import UTC, datetime

from casino.calendar import DAY, HOUR
from casino.house import Casino
from casino.play import rounds
from storage import accounts, deadlines, servers
from storage import rounds as stored_rounds
from storage.backends import backups
from storage.backends.sqlite import SQLite
from storage.database import NO_SERVER, DatabaseUnusable
from storage.deadlines import Deadline, Kind

log = logging.getLogger(__name__)


async def schedule(casino: Casino) -> None:
    async with casino.db.transaction(NO_SERVER) as tx:
        if not await deadlines.clock(tx, Kind.BACKUP, 0):
            await casino.scheduler.set_date(tx, Kind.BACKUP, 0, tx.now + DAY)


async def back_up(casino: Casino, deadline: Deadline) -> None:
    today = datetime.fromtimestamp(casino.db.now(), UTC).date()
    wait = DAY
    if isinstance(casino.db, SQLite):  # PostgreSQL has tools of its own
        try:
            async with casino.scheduler.waiting():
                await asyncio.to_thread(backups.daily, casino.db.path, today)
        except DatabaseUnusable as error:
            log.error("%s The next try is in an hour.", error)
            wait = HOUR
    async with casino.db.transaction(NO_SERVER) as tx:
        await casino.scheduler.set_date(tx, deadline.kind, deadline.ref, tx.now + wait)


async def retire_seeds(casino: Casino) -> int:
    """Any seed in a backup may have been revealed since. Returns how many rounds that voids."""
    async with casino.db.transaction(NO_SERVER) as tx:
        everywhere = await servers.states(tx)
    voided = 0
    for server in everywhere:
        async with casino.db.transaction(server) as tx:
            for stored in await stored_rounds.unfinished(tx):
                stored.cut_short = stored_rounds.CutShort.RESTORE
                await rounds.void(tx, rounds.Dealt(stored))
                voided += 1
            await accounts.forget_seeds(tx)
            for round_id in await stored_rounds.taking_bets(tx):
                await stored_rounds.set_seed(tx, round_id, casino.new_seed())
    return voided
