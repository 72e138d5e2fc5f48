"""Tells the gateway service when a shard or a server comes and goes."""

import discord
from discord.ext import commands

from cogs.core.services import BaseCog


class ConnectionCog(BaseCog):
    @property
    def _one_shard(self) -> bool:
        """With several, discord.py sends each event in both forms."""
        return not isinstance(self.services.client, discord.AutoShardedClient)

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        if self._one_shard:
            self.services.gateway.lost(0)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        if self._one_shard:
            await self.services.gateway.regained(0)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.gateway.lost(shard)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        await self.services.gateway.regained(shard)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.gateway.server_lost(guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.services.gateway.server_regained(guild.id)
