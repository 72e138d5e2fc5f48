"""What a deadline has to post in a server: a podium, a call to the table, the end of a season."""

import hashlib
import logging
from collections.abc import Sequence

import discord

from casino.admin.log_channel import note_failure
from casino.house import Casino
from casino.refusals import Refusal
from casino.scheduler import Postponed, Sleep
from cogs.core.failures import is_outage
from cogs.core.gateway import Gateway
from cogs.core.pace import Pace
from cogs.core.permissions import check_can_grant
from cogs.core.pictures import Pictures
from storage.admin_log import Deed
from storage.deadlines import Deadline
from views import refusals
from views.screen import Screen

log = logging.getLogger(__name__)

GAP = 0.2  # for each kind of news, so that the first of a month leaves room for the tables' edits
PINGS = 65  # that fit in one message, in any language


class News:
    """A refusal from Discord ends the matter. An outage is raised, and so tried again."""

    def __init__(
        self,
        client: discord.Client,
        casino: Casino,
        gateway: Gateway,
        pictures: Pictures,
        sleep: Sleep,
    ) -> None:
        self._client, self._scheduler, self._gateway = client, casino.scheduler, gateway
        self._casino, self._pictures = casino, pictures
        self._pace = Pace(GAP, casino.elapsed, sleep)

    def guild(self, deadline: Deadline) -> discord.Guild | None:
        """With its channels and roles, or None if the bot is not in it."""
        if not self._gateway.knows(deadline.server):
            raise Postponed
        return self._client.get_guild(deadline.server)

    def role_trouble(self, deadline: Deadline, role_id: int | None) -> str:
        """Why a winner will not get their role, as far as that is known without asking."""
        guild = self.guild(deadline)
        if guild is None or role_id is None:
            return ""
        if (role := guild.get_role(role_id)) is None:
            return refusals.role_trouble(None)
        try:
            check_can_grant(role)
        except Refusal as refusal:
            return refusals.role_trouble(refusal)
        return ""

    async def post(
        self,
        deadline: Deadline,
        channel_id: int,
        screen: Screen,
        ping: Sequence[int] = (),
        part: object = None,
        role: int | None = None,
    ) -> int | None:
        """Returns the message's id, unless Discord refused it."""
        only = discord.AllowedMentions.none()
        only.users = [discord.Object(id) for id in ping]
        only.roles = [discord.Object(role)] if role else False
        # For a few minutes, Discord posts nothing twice under one nonce.
        nonce = hashlib.sha256(f"{deadline}{part or ''}".encode()).hexdigest()[:24]
        async with self._scheduler.waiting():
            await self._pace.wait(deadline.kind)
            try:
                sent = await self._pictures.post(
                    channel_id, screen, allowed_mentions=only, nonce=nonce
                )
            except discord.HTTPException as error:
                if is_outage(error):
                    raise
                self.guild(deadline)
                log.warning(
                    "Could not post the %s of server %d: %s", deadline.kind, deadline.server, error
                )
                await note_failure(
                    self._casino, deadline.server, Deed.POST_FAILED, channel=channel_id
                )
                return None
        return sent.id
