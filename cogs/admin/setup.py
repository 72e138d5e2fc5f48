"""`/casino setup`."""

import discord
from discord import app_commands

from casino import house_rules
from cogs.admin.configure import check_and_save
from cogs.core.permissions import ADMIN
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.admin import setup as screens


class SetupCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Setup, self._show_setup)
        services.routes.add(routes.SetupForm, self._open_setup_form)
        services.routes.add(routes.SetupTyped, self._save_setup_form)

    @app_commands.command(description="Change the house rules, a form at a time")
    async def setup(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_setup, routes.Setup())

    async def _show_setup(self, reply: Reply, _: routes.Setup) -> None:
        caller = reply.require(ADMIN)
        rules = await house_rules.of(self.casino.db, caller.server)
        await reply.show(screens.panel(self.casino.games, rules, (), caller.user_id))

    async def _open_setup_form(self, reply: Reply, route: routes.SetupForm) -> None:
        caller = reply.require(ADMIN)
        rules = await house_rules.of(self.casino.db, caller.server)
        await reply.ask(screens.form(self.casino.games, rules, route.section, caller.user_id))

    async def _save_setup_form(self, reply: Reply, route: routes.SetupTyped) -> None:
        caller, games = reply.require(ADMIN), self.casino.games
        rules = await house_rules.of(self.casino.db, caller.server)
        form = screens.form(games, rules, route.section, caller.user_id)
        edited = form.changes(reply.typed, route.held)
        change = screens.change(games, route.section, edited)
        rules, changed = await check_and_save(self.services, reply, change)
        await reply.show(screens.panel(games, rules, changed, caller.user_id))
