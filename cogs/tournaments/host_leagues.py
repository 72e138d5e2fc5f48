"""`/host league`, and the buttons and the form that do the same."""

from typing import Any

import discord
from discord import app_commands

from casino.tournaments.league import leagues
from casino.tournaments.signup import listings
from cogs.core.forms import naming_boxes
from cogs.core.options import given
from cogs.core.permissions import HOST
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.events import Suggestions
from cogs.tournaments.guard import HostGuard, terms_barred
from cogs.tournaments.leagues import league_suggestions
from games.arena import MOST_PLAYERS
from storage.tournaments.leagues import League
from views import routes
from views.tournaments import host_leagues as screens
from views.tournaments import lists
from views.tournaments.boxes import LABELS

Count = app_commands.Range[int, 0, leagues.MOST_EVENTS]


def _check_role(reply: Reply, league: League | None, options: dict[str, Any]) -> None:
    """Whoever sets its terms decides who can win its role."""
    held = league.champion_role if league else None
    HostGuard(reply.interaction).check_roles(options.get("champion_role") or held)


class LeagueCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.HostLeagues, self._list_leagues)
        services.routes.add(routes.ManageLeague, self._manage_league)
        services.routes.add(routes.LeagueForm, self._open_league_form)
        services.routes.add(routes.LeagueTyped, self._save_league)
        services.routes.add(routes.EndLeague, self._ask_league_end)
        services.routes.add(routes.ConfirmLeagueEnd, self._end_league)

    @app_commands.command(
        description="Make a league that events count toward, change it, or end it"
    )
    @app_commands.describe(
        name="A new league's name, or that of one which is on",
        best="How many of a member's best results count; all if left out",
        events="It ends by itself after this many events; when you say if left out",
        seats="How many of the top places play a championship; none if left out",
        champion_role="A role for its champion",
        end="Close its table now",
    )
    async def league(
        self,
        interaction: discord.Interaction,
        name: str,
        best: Count | None = None,
        events: Count | None = None,
        seats: app_commands.Range[int, 0, MOST_PLAYERS] | None = None,
        champion_role: discord.Role | None = None,
        end: bool = False,
    ) -> None:
        options = {key: to for key, to in given(interaction, League).items() if key != "name"}

        async def answer(reply: Reply) -> None:
            caller = reply.require(HOST)
            _check_role(reply, await leagues.named(self.casino, caller.server, name), options)
            if options or not end:
                found = await leagues.set_up(self.casino, caller, name, options)
            if end:
                await self._ask_league_end(reply, routes.EndLeague(name))
            else:
                await reply.show(screens.saved(found))

        await self.serve(interaction, answer)

    @league.autocomplete("name")
    async def suggest_name(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await league_suggestions(self, interaction, typed, only_open=True)

    async def _league(self, reply: Reply, which: str | None) -> League | None:
        server = reply.require(HOST).server
        return (await leagues.standings(self.casino, server, which)).league if which else None

    async def _list_leagues(self, reply: Reply, route: routes.HostLeagues) -> None:
        found = await listings.of_leagues(self.casino, reply.require(HOST), route.page)
        await reply.show(lists.host_leagues(found))

    async def _manage_league(self, reply: Reply, route: routes.ManageLeague) -> None:
        found = await leagues.standings(self.casino, reply.require(HOST).server, route.which)
        await reply.show(screens.manage(found))

    async def _open_league_form(self, reply: Reply, route: routes.LeagueForm) -> None:
        league, barred = await self._league(reply, route.which), terms_barred(reply.interaction)
        await reply.ask(screens.form(league, reply.caller.user_id, barred))

    async def _save_league(self, reply: Reply, route: routes.LeagueTyped) -> None:
        league, caller = await self._league(reply, route.which), reply.caller
        form = screens.form(league, caller.user_id, terms_barred(reply.interaction))
        # A new league also takes what its form came with.
        offered = {} if league else {box.name: box.value for box in form.fields if box.value}
        typed = offered | form.changes(reply.typed, route.held)
        if route.which and not typed:
            await self._manage_league(reply, routes.ManageLeague(route.which))
            return
        with naming_boxes(LABELS):
            options = leagues.as_options(typed)
            if options.keys() != {"name"}:
                _check_role(reply, league, options)
            if route.which:
                found = await leagues.amend(self.casino, caller, route.which, options)
            else:
                found = await leagues.create(self.casino, caller, options)
        await reply.show(screens.saved(found))

    async def _ask_league_end(self, reply: Reply, route: routes.EndLeague) -> None:
        _check_role(reply, await self._league(reply, route.which), {})
        caller, admin = reply.caller, reply.is_admin
        leading = (await leagues.standings(self.casino, caller.server, route.which)).rows
        await self.services.membership.refresh(
            caller.server, [row.player.user_id for row in leading]
        )
        found = await leagues.propose_end(self.casino, caller, route.which, admin=admin)
        await reply.show(screens.ask_end(reply.caller, found))

    async def _end_league(self, reply: Reply, route: routes.ConfirmLeagueEnd) -> None:
        caller, admin = reply.require(HOST), reply.is_admin
        found = await leagues.end(self.casino, caller, route.proposal, admin=admin)
        await reply.show(screens.manage(found))
