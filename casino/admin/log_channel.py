"""The database's side of posting the admin log in a channel."""

from typing import NamedTuple

from casino import house_rules
from casino.house import Casino
from storage import admin_log, deadlines
from storage.admin_log import Deed, Numbered
from storage.deadlines import Kind


class Unposted(NamedTuple):
    channel_id: int
    lines: list[Numbered]  # the oldest first


async def unposted(casino: Casino, server: int, limit: int) -> Unposted | None:
    """With nothing to post, the deadline is cleared."""
    async with casino.db.transaction(server) as tx:
        lines = await admin_log.unposted(tx, limit)
        if lines and (channel_id := (await house_rules.load(tx)).log_channel):
            return Unposted(channel_id, lines)
        await deadlines.clear(tx, Kind.LOG_CHANNEL, 0)
        return None


async def posted(casino: Casino, server: int, last_id: int) -> None:
    """Any later lines wait for the next turn."""
    async with casino.db.transaction(server) as tx:
        await admin_log.note_posted(tx, last_id)
        await deadlines.clear(tx, Kind.LOG_CHANNEL, 0)
        if await admin_log.unposted(tx, limit=1):
            await admin_log.post_soon(tx)


async def note_failure(casino: Casino, server: int, deed: Deed, **facts: object) -> None:
    """Log something that Discord would not let the bot do."""
    async with casino.db.transaction(server) as tx:
        await admin_log.add_failure(tx, deed, **facts)
