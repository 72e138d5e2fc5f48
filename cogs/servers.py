"""Joining and leaving servers."""

import logging
from functools import partial

import discord
from discord.ext import commands

from casino import house_rules, servers
from cogs.permissions import announcement_channel
from cogs.pit import Pit, PitCog
from cogs.reply import UNREACHABLE, contents
from storage.deadlines import Kind
from views import guide

log = logging.getLogger(__name__)


class ServersCog(PitCog):
    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        self.casino.scheduler.on(Kind.SERVER_ERASURE, partial(servers.erase, self.casino))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        guilds = {guild.id: guild for guild in self.pit.client.guilds}
        try:
            new = await servers.reconcile(self.casino, guilds)
        finally:
            # Only now: a server that invited the bot back while it was down must not be erased.
            await self.casino.scheduler.start()
            self.pit.client.dispatch("clocks_renewed")
        for server in new:
            await self._greet(guilds[server])

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if await servers.joined(self.casino, guild.id):
            await self._greet(guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await servers.removed(self.casino, guild.id)

    async def _greet(self, guild: discord.Guild) -> None:
        rules = await house_rules.of(self.casino.db, guild.id)
        try:
            if channel := announcement_channel(guild, rules):
                await channel.send(**contents(guide.greeting(rules)))
        except UNREACHABLE as error:
            log.info("Could not greet server %d: %s", guild.id, error)
