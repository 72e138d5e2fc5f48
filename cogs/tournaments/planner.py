"""`/host new` and `/host league`."""

import discord
from discord import app_commands

from casino.tournaments import entrants, leagues, plans
from casino.tournaments.plans import Plan, Preset
from cogs.core.options import given
from cogs.core.permissions import HOST
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.events import Suggestions, suggestions
from cogs.tournaments.guard import HostGuard
from cogs.tournaments.leagues import league_suggestions
from games.arena import MOST_PLAYERS
from storage.tournaments.leagues import League
from views import routes
from views.tournaments import leagues as league_screens
from views.tournaments import planner as screens
from views.tournaments import replies

Count = app_commands.Range[int, 0, leagues.MOST_EVENTS]


class PlanningCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.HostTools, self._tools)
        services.routes.add(routes.PlanPreset, self._preset)
        services.routes.add(routes.PlanPast, self._ask_which)
        services.routes.add(routes.PlanPastTyped, self._repeat)
        services.routes.add(routes.PlanForm, self._open_form)
        services.routes.add(routes.PlanTyped, self._change)
        services.routes.add(routes.Publish, self._publish)
        services.routes.add(routes.ConfirmLeagueEnd, self._end_league)

    @app_commands.command(
        description="Plan an event from a preset, and see it before it is announced"
    )
    @app_commands.describe(like="A past event to repeat")
    async def new(self, interaction: discord.Interaction, like: str | None = None) -> None:
        async def answer(reply: Reply) -> None:
            caller = reply.require(HOST)
            HostGuard(interaction).check_channel()
            if like:
                await self._show(reply, await plans.from_past(self.casino, caller, like))
            else:
                await reply.send(screens.presets(caller.user_id))

        await self.serve(interaction, answer)

    @new.autocomplete("like")
    async def suggest_past(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggestions(self, interaction, typed)

    async def _tools(self, reply: Reply, route: routes.HostTools) -> None:
        await reply.show(screens.presets(reply.require(HOST).user_id))

    async def _show(self, reply: Reply, plan: Plan) -> None:
        await reply.show(screens.preview(self.casino.games, plan, reply.caller.user_id))

    async def _preset(self, reply: Reply, route: routes.PlanPreset) -> None:
        caller, preset = reply.require(HOST), Preset(route.preset)
        name = screens.preset_name(preset)
        await self._show(reply, await plans.from_preset(self.casino, caller, preset, name))

    async def _ask_which(self, reply: Reply, route: routes.PlanPast) -> None:
        caller = reply.require(HOST)
        known = await entrants.listing(self.casino, caller.server, screens.MOST_OPTIONS)
        if not (past := [event for event in known if event.over]):
            await reply.send(screens.NO_PAST)
        else:
            await reply.ask(screens.past_form(past, caller.user_id))

    async def _repeat(self, reply: Reply, route: routes.PlanPastTyped) -> None:
        plan = await plans.from_past(self.casino, reply.require(HOST), reply.typed.get("past", ""))
        await self._show(reply, plan)

    async def _open_form(self, reply: Reply, route: routes.PlanForm) -> None:
        caller = reply.require(HOST)
        plan = await plans.look(self.casino, caller.server, route.proposal)
        await reply.ask(screens.form(self.casino.games, plan, route.section, caller.user_id))

    async def _change(self, reply: Reply, route: routes.PlanTyped) -> None:
        caller = reply.require(HOST)
        plan = await plans.look(self.casino, caller.server, route.proposal)
        typed = screens.form(self.casino.games, plan, route.section, 0).changes(reply.typed)
        guard = HostGuard(reply.interaction)
        await self._show(
            reply, await plans.change(self.casino, caller.server, plan.id, typed, guard)
        )

    async def _publish(self, reply: Reply, route: routes.Publish) -> None:
        caller, may_mint = reply.require(HOST), reply.interaction.permissions.manage_guild
        draft = await plans.publish(
            self.casino,
            caller,
            route.proposal,
            may_mint=may_mint,
            guard=HostGuard(reply.interaction),
        )
        await reply.show(replies.drafted(self.casino.games, caller, draft))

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
            caller, known = (
                reply.require(HOST),
                await leagues.named(self.casino, reply.caller.server, name),
            )
            # Whoever sets its terms decides who can win its role.
            HostGuard(interaction).check_roles(
                options.get("champion_role") or (known.champion_role if known else None)
            )
            if options or not end:
                found = await leagues.set_up(self.casino, caller, name, options)
            if end:
                found = await leagues.propose_end(self.casino, caller, name)
            await reply.send(
                league_screens.ask_end(caller, found) if end else league_screens.set_up(found)
            )

        await self.serve(interaction, answer)

    @league.autocomplete("name")
    async def suggest_name(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await league_suggestions(self, interaction, typed, only_open=True)

    async def _end_league(self, reply: Reply, route: routes.ConfirmLeagueEnd) -> None:
        found = await leagues.end(self.casino, reply.require(HOST), route.proposal)
        await reply.show(league_screens.set_up(found))
