"""What the cogs share."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

import discord
from discord.ext import commands

from casino import home, house_rules
from casino.admin.staff import Staff
from casino.calendar import HOUR
from casino.house import Casino
from casino.house_rules import HouseRules
from casino.upkeep import servers
from cogs.core.dispatch import Dispatcher
from cogs.core.gateway import Gateway
from cogs.core.languages import Languages
from cogs.core.late_redraws import LateRedraws
from cogs.core.live_message import LiveMessages
from cogs.core.member_roles import MemberRoles
from cogs.core.membership import Membership
from cogs.core.news import News
from cogs.core.permissions import STAFF, as_things_stand, invite_link, may_see, role_ids
from cogs.core.pictures import Pictures
from cogs.core.reply import Reply
from cogs.core.stopping import Listeners
from storage.tables import Table
from views import guide
from views.admin import checkup
from views.dealer import Cue
from views.home import Links
from views.locales import code_for
from views.play.deck import Deck
from views.play.game import GameView

log = logging.getLogger(__name__)

Voice = type[discord.VoiceClient]


class Speaker(Protocol):
    """As much of a voice session as play knows."""

    def call_hand(self, user_id: int, cue: Cue | None) -> None: ...
    def call_table(
        self, channel_id: int, table_id: int, cue: Cue | None, *, closed: bool
    ) -> None: ...
    def close(self, why: str) -> Awaitable[None]: ...


class Services(Dispatcher):
    def __init__(self, client: discord.Client, casino: Casino, voice: Voice | None) -> None:
        super().__init__()
        self.client = client
        self.casino = casino
        self.deck = Deck()
        self.command_ids: Mapping[str, int] = {}
        self.verifier_url = ""
        self.links = Links()
        self.sleep = casino.sleep  # between the edits of one message
        self.views: dict[str, GameView[Any]] = {}
        self.mid_show: set[int] = set()  # messages in which a coup is being revealed
        self.languages = Languages(casino.db)
        casino.scheduler.before_job = self.languages.address
        self._staff = Staff(casino.db)
        self.listeners = Listeners()
        self.gateway = Gateway(client, casino)
        self.membership = Membership(client, casino, self.gateway, self._pause)
        self.member_roles = MemberRoles(client, casino, self.gateway, self._pause)
        self.pictures: Pictures = Pictures(client, casino.elapsed, lambda: self.busy)
        self.news = News(client, casino, self.gateway, self.pictures, self._pause)
        self.live_messages: LiveMessages[Services] = LiveMessages(self)
        self.table_watchers: list[Callable[[int, Table], None]] = []  # told of each change
        self.late_redraws = LateRedraws(self.pictures, casino, self.live_messages.wait_to_edit)
        self.voice = voice  # None without the voice extra
        self.voice_sessions: Mapping[int, Speaker] = {}  # by server
        self._used_at: dict[int, float] = {}  # by servers that have the commands without the bot

    async def _pause(self, seconds: float) -> None:
        await self.sleep(seconds)

    async def currency(self, server: int) -> str:
        return (await house_rules.of(self.casino.db, server)).currency

    async def waiting(self, reply: Reply) -> home.Waiting:
        found, interaction = await home.waiting_for(self.casino, reply.caller), reply.interaction
        return replace(
            found,
            tables=[table for table in found.tables if may_see(interaction, table.channel_id)],
            shut_out=found.shut_out and as_things_stand(found.shut_out, interaction),
            elsewhere=found.elsewhere and as_things_stand(found.elsewhere, interaction),
        )

    def greet(self, interaction: discord.Interaction) -> None:
        self.languages.address_from_memory(interaction.guild_id or 0, interaction.locale)

    async def arrive(self, reply: Reply) -> None:
        interaction, server = reply.interaction, reply.interaction.guild_id
        if server and self.client.get_guild(server) is None:
            reply.postscript = partial(guide.invitation, invite_link(self.client))
            if self._used_at.get(server, -HOUR) + HOUR <= self.casino.elapsed():
                spoken = code_for(interaction.guild_locale)
                await servers.used_without_the_bot(self.casino, server, spoken)
                self.languages.note(server, await house_rules.of(self.casino.db, server))
                self._used_at[server] = self.casino.elapsed()
        await self.languages.address(server or 0, interaction.locale)
        await self.recognise_staff(interaction)
        if isinstance(interaction.user, discord.Member):
            await self.member_roles.seen(interaction.user)
        if (
            server
            and self.member_roles.has_trouble_for(server, interaction.user.id)
            and interaction.permissions.manage_guild
        ):
            reply.private_postscript = partial(self._tell_of_roles, server, interaction.user.id)

    async def recognise_staff(self, interaction: discord.Interaction) -> None:
        """For `permissions.is_staff`."""
        server, user = interaction.guild_id or 0, interaction.user
        interaction.extras[STAFF] = await self._staff.includes(server, user.id, role_ids(user))

    def _tell_of_roles(self, server: int, admin: int) -> str:
        self.member_roles.told(server, admin)
        return checkup.roles_held_up()

    def rules_changed(self, server: int, rules: HouseRules, locale: discord.Locale) -> None:
        self._staff.note(server, rules)
        self.languages.note(server, rules)
        self.languages.address_from_memory(server, locale)

    async def close(self) -> None:
        # Together, or clocks would run out on players who are being turned away.
        await asyncio.gather(super().close(), self.casino.scheduler.stop())
        await self.listeners.stop()
        self.live_messages.stop()
        await asyncio.gather(
            *(session.close("the bot is stopping") for session in self.voice_sessions.values())
        )


class BaseCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.casino = services.casino
        self.serve = services.serve
