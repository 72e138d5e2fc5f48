"""Joining and leaving servers."""

import logging

import discord
from discord.ext import commands

from casino import house_rules
from casino.upkeep import servers
from cogs.core.failures import UNREACHABLE
from cogs.core.permissions import announcement_channel
from cogs.core.pictures import contents
from cogs.core.services import BaseCog, Services
from storage.deadlines import Deadline, Kind
from views import lobby
from views.locales import code_for

log = logging.getLogger(__name__)


class ServersCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.scheduler.on(Kind.SERVER_ERASURE, self._erase)

    async def _erase(self, deadline: Deadline) -> None:
        await servers.erase(self.casino, deadline)
        if guild := self.services.client.get_guild(deadline.server):  # invited back meanwhile
            async with self.casino.scheduler.waiting():
                await self.on_guild_join(guild)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        guilds = {guild.id: guild for guild in self.services.client.guilds}
        unavailable = {id for id, guild in guilds.items() if guild.unavailable}
        spoken = {id: code_for(guild.preferred_locale) for id, guild in guilds.items()}
        try:
            new = await servers.reconcile(self.casino, guilds, unavailable, spoken)
        finally:
            # Only now: a server that invited the bot back while it was down must not be erased.
            await self.casino.scheduler.start()
            self.services.client.dispatch("clocks_renewed")
        for server in new:
            await self._greet(guilds[server])

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        language = code_for(guild.preferred_locale)
        if await servers.joined(self.casino, guild.id, language, guild.name):
            await self._greet(guild)

    @commands.Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if after.name != before.name:
            await servers.named(self.casino, after.id, after.name)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await servers.removed(self.casino, guild.id)

    async def _greet(self, guild: discord.Guild) -> None:
        rules = await house_rules.of(self.casino.db, guild.id)
        self.services.languages.note(guild.id, rules)
        await self.services.languages.address(guild.id)
        try:
            if channel := announcement_channel(guild, rules):
                await channel.send(**contents(lobby.greeting()))
        except UNREACHABLE as error:
            log.info("Could not greet server %d: %s", guild.id, error)
