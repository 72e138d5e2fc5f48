"""What happens in a server that bears on the roles that the bot gives."""

import discord
from discord.ext import commands

from cogs.core.services import BaseCog


class RolesCog(BaseCog):
    @commands.Cog.listener()
    async def on_clocks_renewed(self) -> None:
        await self.services.member_roles.load()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.services.member_roles.forget_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """An admin may just have put the bot's role higher, or given it Manage Roles."""
        await self.services.member_roles.try_refused_again(after.guild.id)
