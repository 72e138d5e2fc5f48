"""Posts the admin log in a server's log channel. Nothing else waits for it."""

import logging

from casino.admin import log_channel
from casino.admin.moderation import LOG_PAGE
from casino.scheduler import Postponed
from cogs.core.failures import UNREACHABLE
from cogs.core.services import BaseCog, Services
from storage.deadlines import Deadline, Kind
from views.admin import log as screens

log = logging.getLogger(__name__)


class LogChannelCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.scheduler.on(Kind.LOG_CHANNEL, self._post)

    async def _post(self, deadline: Deadline) -> None:
        """Lines outlast an outage. Those that Discord refuses are left to the desk's log."""
        news, server = self.services.news, deadline.server
        guild = news.guild(deadline)
        due = await log_channel.unposted(self.casino, server, LOG_PAGE)
        if due is None:
            return
        screen, count = screens.for_the_channel(
            [one.line for one in due.lines], self.casino.db.now()
        )
        last_id = due.lines[count - 1].id
        if guild:
            try:
                await news.post(deadline, due.channel_id, screen, part=last_id)
            except UNREACHABLE as error:
                log.warning("Could not reach the log channel of server %d: %r", server, error)
                raise Postponed from error
        await log_channel.posted(self.casino, server, last_id)
