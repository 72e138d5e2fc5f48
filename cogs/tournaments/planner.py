"""`/host new`: planning an event, and publishing it."""

import discord
from discord import app_commands

from casino.tournaments.host import plans
from casino.tournaments.host.plans import Plan, Preset
from casino.tournaments.signup import lookup
from cogs.core.forms import naming_boxes
from cogs.core.permissions import HOST
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.events import Suggestions, suggestions
from cogs.tournaments.guard import HostGuard, role_names, terms_barred
from storage.tournaments.tournaments import Tournament
from views import routes
from views.screen import Form
from views.tournaments import forms, hosting
from views.tournaments import planner as screens
from views.tournaments.boxes import LABELS


class PlanningCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.NewEvent, self._presets)
        services.routes.add(routes.PlanPreset, self._preset)
        services.routes.add(routes.PlanPast, self._ask_which)
        services.routes.add(routes.PlanPastTyped, self._repeat)
        services.routes.add(routes.PlanLike, self._plan_like)
        services.routes.add(routes.PlanPreview, self._preview)
        services.routes.add(routes.PlanDetails, self._plan_details)
        services.routes.add(routes.PlanForm, self._open_form)
        services.routes.add(routes.PlanTyped, self._change)
        services.routes.add(routes.Publish, self._publish)

    @app_commands.command(
        description="Plan an event from a preset, and see it before it is announced"
    )
    @app_commands.describe(like="A past event to repeat")
    async def new(self, interaction: discord.Interaction, like: str | None = None) -> None:
        if like:
            await self.serve(interaction, self._plan_like, routes.PlanLike(like))
        else:
            await self.serve(interaction, self._presets, routes.NewEvent())

    @new.autocomplete("like")
    async def suggest_past(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggestions(self, interaction, typed)

    async def _past(self, server: int) -> list[Tournament]:
        known = await lookup.listing(self.casino, server, screens.MOST_OPTIONS)
        return [event for event in known if event.over]

    async def _presets(self, reply: Reply, route: routes.NewEvent) -> None:
        caller = reply.require(HOST)
        HostGuard(reply.interaction).check_channel()
        has_past = bool(await self._past(caller.server))
        await reply.show(screens.presets(caller.user_id, has_past=has_past))

    async def _show(self, reply: Reply, plan: Plan) -> None:
        await reply.show(screens.preview(self.casino.games, plan, reply.caller.user_id))

    async def _preset(self, reply: Reply, route: routes.PlanPreset) -> None:
        caller, preset = reply.require(HOST), Preset(route.preset)
        name = screens.preset_name(preset)
        await self._show(reply, await plans.from_preset(self.casino, caller, preset, name))

    async def _ask_which(self, reply: Reply, route: routes.PlanPast) -> None:
        caller = reply.require(HOST)
        if past := await self._past(caller.server):
            await reply.ask(screens.past_form(past, caller.user_id))
        else:
            await self._presets(reply, routes.NewEvent())

    async def _repeat(self, reply: Reply, route: routes.PlanPastTyped) -> None:
        await self._plan_like(reply, routes.PlanLike(reply.typed.get("past", "")))

    async def _plan_like(self, reply: Reply, route: routes.PlanLike) -> None:
        caller = reply.require(HOST)
        HostGuard(reply.interaction).check_channel()
        names = role_names(reply.interaction.guild)
        await self._show(reply, await plans.from_past(self.casino, caller, route.which, names))

    async def _preview(self, reply: Reply, route: routes.PlanPreview) -> None:
        server = reply.require(HOST).server
        await self._show(reply, await plans.look(self.casino, server, route.proposal))

    async def _plan_details(self, reply: Reply, route: routes.PlanDetails) -> None:
        caller = reply.require(HOST)
        plan = await plans.look(self.casino, caller.server, route.proposal)
        await reply.show(screens.details(self.casino.games, plan, route.page, caller.user_id))

    def _form(self, reply: Reply, plan: Plan, section: str) -> Form:
        barred = terms_barred(reply.interaction)
        return forms.for_plan(self.casino.games, plan, section, reply.caller.user_id, barred)

    async def _open_form(self, reply: Reply, route: routes.PlanForm) -> None:
        caller = reply.require(HOST)
        plan = await plans.look(self.casino, caller.server, route.proposal)
        await reply.ask(self._form(reply, plan, route.section))

    async def _change(self, reply: Reply, route: routes.PlanTyped) -> None:
        caller = reply.require(HOST)
        plan = await plans.look(self.casino, caller.server, route.proposal)
        form = forms.as_submitted(self._form(reply, plan, route.section), plan, reply.typed)
        typed = forms.changes(form, reply.typed)
        options = plans.as_options(typed, role_names(reply.interaction.guild))
        guard = HostGuard(reply.interaction)
        with naming_boxes(LABELS):
            plan = await plans.change(self.casino, caller.server, plan.id, options, guard)
        await self._show(reply, plan)

    async def _publish(self, reply: Reply, route: routes.Publish) -> None:
        caller, may_mint = reply.require(HOST), reply.is_admin
        draft = await plans.publish(
            self.casino,
            caller,
            route.proposal,
            may_mint=may_mint,
            guard=HostGuard(reply.interaction),
        )
        await reply.show(hosting.drafted(self.casino.games, caller, draft))
