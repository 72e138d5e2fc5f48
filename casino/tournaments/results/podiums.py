"""Where each podium was posted, so that a correction can redraw it."""

from casino.house import Casino
from storage.deadlines import Deadline, Kind
from storage.tournaments import corrections, tournaments


async def note_message(casino: Casino, server: int, event_id: int, message_id: int) -> None:
    async with casino.db.transaction(server) as tx:
        await tournaments.set_podium(tx, event_id, message_id)
        if made := await corrections.of(tx, event_id):  # perhaps while it was on its way
            await casino.scheduler.set_date(tx, Kind.PODIUM_REDRAW, made[-1].id, tx.now)


async def to_redraw(casino: Casino, deadline: Deadline) -> tuple[int, int] | None:
    """The ids of a corrected event and of its podium, if that has been posted."""
    async with casino.db.transaction(deadline.server) as tx:
        correction = await corrections.find(tx, deadline.ref)
        if correction and (message_id := await tournaments.podium_id(tx, correction.tournament_id)):
            return correction.tournament_id, message_id
        return None
