"""`/league`."""

import discord
from discord import app_commands

from casino.tournaments import winners
from casino.tournaments.league import league_ending, leagues
from casino.tournaments.signup import listings
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.events import Suggestions
from storage.deadlines import Deadline, Kind
from views import routes
from views.tournaments import leagues as screens
from views.tournaments import lists


async def league_suggestions(
    cog: BaseCog, interaction: discord.Interaction, typed: str, *, only_open: bool = False
) -> Suggestions:
    return [
        app_commands.Choice(name=screens.choice(league), value=f"#{league.id}")
        for league in await leagues.listing(cog.casino, interaction.guild_id or 0)
        if typed.casefold() in screens.choice(league).casefold() and (league.open or not only_open)
    ][:25]


class LeaguesCog(BaseCog):
    league = app_commands.Group(name="league", description="Follow a series of events")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.scheduler.on(Kind.LEAGUE, self._review)
        services.routes.add(routes.LeaguePage, self._standings)
        services.routes.add(routes.LeagueTeams, self._team_table)
        services.routes.add(routes.LeaguesPage, self._listing)

    @league.command(name="list", description="See the leagues, and who has won them")
    async def listing(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._listing, routes.LeaguesPage(0))

    @league.command(description="See a league's table, and your place in it")
    @app_commands.describe(league="Which league; the latest if left out")
    async def standings(self, interaction: discord.Interaction, league: str | None = None) -> None:
        await self.serve(interaction, self._standings, routes.LeaguePage(league, 0))

    @standings.autocomplete("league")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await league_suggestions(self, interaction, typed)

    async def _review(self, deadline: Deadline) -> None:
        await self.services.membership.make_sure(deadline, winners.PATIENCE, league_ending.leaders)
        await league_ending.review(self.casino, deadline)

    async def _listing(self, reply: Reply, route: routes.LeaguesPage) -> None:
        found = await listings.of_leagues(self.casino, reply.caller, route.page)
        await reply.show(lists.league_list(found))

    async def _team_table(self, reply: Reply, route: routes.LeagueTeams) -> None:
        found = await leagues.standings(self.casino, reply.caller.server, route.which)
        await reply.show(screens.team_table(found, route.page))

    async def _standings(self, reply: Reply, route: routes.LeaguePage) -> None:
        server, viewer = reply.caller.server, reply.caller.user_id
        found = await leagues.standings(self.casino, server, route.which, viewer, route.page)
        coming = await listings.next_event(self.casino, reply.caller, found.league)
        await reply.show(screens.standings(found, coming, viewer, route.page))
