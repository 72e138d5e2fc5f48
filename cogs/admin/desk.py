"""The desk itself, `/casino report` and `/casino grant`."""

import asyncio

import discord
from discord import app_commands

from casino.admin import desk, grants, report
from casino.tournaments.signup import lookup
from cogs.admin.access import Duty, admit
from cogs.admin.checkup import count_faults
from cogs.core.forms import naming_boxes
from cogs.core.options import WHY
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.events import WHICH, Suggestions, suggestions
from views import charts, routes
from views.admin import desk as screens
from views.admin import moderation
from views.admin import report as report_screens


class DeskCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Desk, self._show_desk)
        services.routes.add(routes.DeskMore, self._show_more)
        services.routes.add(routes.Report, self._show_report)
        services.routes.add(routes.GrantForm, self._open_grant)
        services.routes.add(routes.GrantTyped, self._grant_typed)
        services.routes.add(routes.ConfirmGrant, self._confirm_grant)

    async def _show_desk(self, reply: Reply, route: routes.Desk) -> None:
        found = await desk.overview(self.casino, admit(reply, Duty.DESK).server)
        admin = reply.is_admin
        faults = await count_faults(self.services, reply.interaction) if admin else 0
        await reply.show(screens.desk(found, faults, is_admin=admin))

    async def _show_more(self, reply: Reply, route: routes.DeskMore) -> None:
        admit(reply, Duty.CHIPS)
        await reply.show(screens.more())

    @app_commands.command(description="See where the server's chips have come from and gone")
    async def report(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_report, routes.Report())

    async def _show_report(self, reply: Reply, route: routes.Report) -> None:
        found = await report.of(self.casino, admit(reply, Duty.RECORDS).server)
        if route.part:
            part = report_screens.Part(route.part)
            await reply.show(report_screens.part(self.casino.games, found, part))
        else:
            screen = report_screens.headlines(found)
            await reply.show(await asyncio.to_thread(charts.charted, screen, found.supply))

    @app_commands.command(description="Give chips to all the entrants of an event")
    @app_commands.describe(tournament=WHICH, amount="How many for each", reason=WHY)
    async def grant(
        self, interaction: discord.Interaction, tournament: str, amount: str, reason: str
    ) -> None:
        await self.serve(interaction, self._ask_grant, tournament, amount, reason)

    @grant.autocomplete("tournament")
    async def suggest_event(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggestions(self, interaction, typed)

    async def _open_grant(self, reply: Reply, route: routes.GrantForm) -> None:
        server = admit(reply, Duty.CHIPS).server
        if events := await lookup.listing(self.casino, server, lookup.REMEMBERED):
            await reply.ask(moderation.grant_form(events))
        else:
            await reply.show(moderation.no_event_to_grant())

    async def _grant_typed(self, reply: Reply, route: routes.GrantTyped) -> None:
        typed = reply.typed
        with naming_boxes(moderation.BOXES):
            await self._ask_grant(
                reply, typed["event"], typed.get("amount", ""), typed.get("reason", "")
            )

    async def _ask_grant(self, reply: Reply, event: str, amount: str, reason: str) -> None:
        caller = admit(reply, Duty.CHIPS)
        made = await grants.propose(self.casino, caller, event, amount, reason)
        await reply.show(moderation.grant(caller, made, done=False))

    async def _confirm_grant(self, reply: Reply, route: routes.ConfirmGrant) -> None:
        made = await grants.confirm(self.casino, admit(reply, Duty.CHIPS), route.proposal)
        await reply.show(moderation.grant(reply.caller, made, done=True))
