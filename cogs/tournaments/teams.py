"""An event's teams: their standings, picking one, and following the names of their roles."""

import discord
from discord.ext import commands

from casino.tournaments import team_standings
from casino.tournaments.results import team_names
from casino.tournaments.results.teams import Choice
from casino.tournaments.signup import lookup
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.guard import role_names
from views import routes
from views.tournaments import teams as screens


class TeamsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.TeamsPage, self._standings)
        services.routes.add(routes.PickTeam, self._pick)

    async def _standings(self, reply: Reply, route: routes.TeamsPage) -> None:
        found = await team_standings.standings(self.casino, reply.caller, route.which)
        await reply.show(screens.standings(found, reply.caller.user_id, route.page))

    async def _pick(self, reply: Reply, route: routes.PickTeam) -> None:
        found = await team_standings.pick(self.casino, reply.caller, route.which, route.team)
        if isinstance(found, Choice):
            await reply.show(screens.ask(found, lambda role: routes.PickTeam(route.which, role)))
        else:
            await reply.show(screens.standings(found, reply.caller.user_id, 0))

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.name != after.name:
            await team_names.follow_roles(self.casino, after.guild.id, {after.id: after.name})

    @commands.Cog.listener()
    async def on_clocks_renewed(self) -> None:
        """Roles may have been renamed while the bot was away."""
        events = await lookup.all_unfinished(self.casino)
        for server in {server for server, event in events if event.terms.teams}:
            names = role_names(self.services.client.get_guild(server))
            await team_names.follow_roles(self.casino, server, names)
