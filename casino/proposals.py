"""Ask first. A proposal is a row, so its Confirm button works once, and after a restart too."""

from typing import Any

from casino.house import Casino
from casino.refusals import Lapsed
from storage import deadlines, imports, proposals
from storage.database import Transaction
from storage.deadlines import Kind

MINUTES = 15


async def propose(casino: Casino, tx: Transaction, id: int, /, **terms: Any) -> None:
    """`id` is that of the interaction that asks."""
    await proposals.put(tx, id, terms)
    await casino.scheduler.set_date(tx, Kind.PROPOSAL, id, tx.now + MINUTES * 60)


async def accept(tx: Transaction, id: int) -> dict[str, Any]:
    terms = await proposals.take(tx, id)
    if terms is None:
        raise Lapsed(MINUTES)
    await deadlines.clear(tx, Kind.PROPOSAL, id)
    return terms


async def drop(casino: Casino, server: int, id: int) -> bool:
    """Cancel a proposal or let it lapse. False if it was no longer waiting."""
    async with casino.db.transaction(server) as tx:
        await deadlines.clear(tx, Kind.PROPOSAL, id)
        await imports.unstage(tx, id)
        return await proposals.take(tx, id) is not None
