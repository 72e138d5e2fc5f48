"""A break, and a member's own data."""

from functools import partial

import discord
from discord import app_commands

from casino import erased_members
from casino.economy import privacy
from casino.tournaments.signup import erasure
from cogs.core.options import choices
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.deadlines import Kind
from views import routes
from views.economy import privacy as screens


class PrivacyCog(BaseCog):
    group = app_commands.Group(name="privacy", description="Your data in this server")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.TakeBreak, lambda reply, _: reply.show(screens.breaks()))
        services.routes.add(routes.AskBreak, self._ask_break)
        services.routes.add(routes.OwnData, lambda reply, _: reply.show(screens.own_data()))
        services.routes.add(routes.ExportData, self._export)
        services.routes.add(routes.AskErasure, self._ask_erasure)
        services.routes.add(routes.ConfirmBreak, self.confirm_break)
        services.routes.add(routes.ConfirmErasure, self.confirm_erasure)
        self.casino.scheduler.on(Kind.ERASED_MEMBER, partial(erased_members.expire, self.casino))
        self.casino.scheduler.on(Kind.ERASED_ENTRANTS, partial(erasure.forget, self.casino))

    @app_commands.command(name="break", description="Shut yourself out of play for a while")
    @app_commands.describe(length="How long. Nobody can shorten it")
    @app_commands.choices(length=choices({length: length for length in privacy.BREAKS}))
    async def take_break(self, interaction: discord.Interaction, length: str) -> None:
        await self.serve(interaction, self._ask_break, routes.AskBreak(length))

    async def _ask_break(self, reply: Reply, route: routes.AskBreak) -> None:
        until = await privacy.propose_break(self.casino, reply.caller, route.length)
        await reply.show(screens.ask_break(reply.caller, until))

    async def confirm_break(self, reply: Reply, route: routes.ConfirmBreak) -> None:
        until = await privacy.take_break(self.casino, reply.caller, route.proposal)
        await reply.show(screens.on_break(until))

    @group.command(description="Get a file of everything kept about you")
    async def export(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._export, routes.ExportData())

    async def _export(self, reply: Reply, route: routes.ExportData) -> None:
        number = 0
        async for data in privacy.export_files(self.casino, reply.caller):
            number += 1
            await reply.send(screens.exported(data, number))

    @group.command(description="Erase who you are, and forfeit your chips")
    async def delete(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._ask_erasure, routes.AskErasure())

    async def _ask_erasure(self, reply: Reply, route: routes.AskErasure) -> None:
        caller = reply.caller
        forfeit = await privacy.propose_erasure(self.casino, caller)
        currency = await self.services.currency(caller.server)
        belongings = await privacy.belongings(self.casino, caller)
        await reply.show(screens.ask_erasure(caller, forfeit, currency, belongings))

    async def confirm_erasure(self, reply: Reply, route: routes.ConfirmErasure) -> None:
        erased = await privacy.erase(self.casino, reply.caller, route.proposal)
        has_entries = await privacy.has_entries_kept(self.casino, reply.caller)
        await reply.show(screens.erased(erased, has_entries=has_entries))
