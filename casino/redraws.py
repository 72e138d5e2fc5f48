"""Messages to bring up to date when there is no click to answer. Each is a deadline."""

from collections.abc import Collection

from casino.calendar import HOUR
from casino.house import Casino
from casino.house_rules import HouseRules
from casino.scheduler import Postponed
from storage import deadlines
from storage.database import Transaction
from storage.deadlines import Deadline, Kind

PATIENCE = HOUR  # for which a redraw is tried again during an outage

_SHOWN_IN_THE_LOBBY = {"closed_games", "channels", "puzzle", "language"}


async def follow_new_rules(
    casino: Casino, tx: Transaction, rules: HouseRules, changed: Collection[str]
) -> None:
    """Have the lobby redrawn, if it shows any of the rules that have changed."""
    if rules.lobby and _SHOWN_IN_THE_LOBBY.intersection(changed):
        # A deadline for each change, or a redraw that is under way would clear the next one's.
        ref = await deadlines.unused_ref(tx, Kind.LOBBY_REDRAW)
        await casino.scheduler.set_date(tx, Kind.LOBBY_REDRAW, ref, tx.now)


async def finish(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        await deadlines.clear(tx, deadline.kind, deadline.ref)


async def postpone(casino: Casino, deadline: Deadline) -> None:
    """Have the scheduler try again, unless the redraw is so overdue that it is given up."""
    async with casino.db.transaction(deadline.server) as tx:
        clock = await deadlines.clock(tx, deadline.kind, deadline.ref)
        if clock and tx.now < clock.due_at + PATIENCE:
            raise Postponed
        await deadlines.clear(tx, deadline.kind, deadline.ref)
