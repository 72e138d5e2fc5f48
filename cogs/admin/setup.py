"""`/casino setup`."""

import discord
from discord import app_commands

from casino import house_rules
from casino.admin import advice, configure
from cogs.admin.access import Duty, admit
from cogs.admin.configure import check_and_save, review_of, show_saved
from cogs.core import forms
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.admin import house_rules as screens
from views.admin import setup
from views.admin.setting_words import LABELS, Part


class SetupCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Setup, self._show_setup)
        services.routes.add(routes.SetupPart, self._show_setup_part)
        services.routes.add(routes.SetupForm, self._open_setup_form)
        services.routes.add(routes.SetupTyped, self._save_setup_form)
        services.routes.add(routes.Advice, self._show_advice)
        services.routes.add(routes.TakeAdvice, self._take_advice)

    @app_commands.command(description="Change the house rules, a form at a time")
    async def setup(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_setup, routes.Setup())

    async def _review(self, reply: Reply) -> advice.Review:
        admit(reply, Duty.RULES)
        return await review_of(self.services, reply)

    async def _show_setup(self, reply: Reply, _: routes.Setup) -> None:
        await reply.show(screens.overview(await self._review(reply)))

    async def _show_setup_part(self, reply: Reply, route: routes.SetupPart) -> None:
        await reply.show(screens.one_part(await self._review(reply), Part(route.part)))

    async def _open_setup_form(self, reply: Reply, route: routes.SetupForm) -> None:
        server = admit(reply, Duty.RULES).server
        rules = await house_rules.of(self.casino.db, server)
        form = setup.form(self.casino.games, rules, route.section)
        guild = self.services.client.get_guild(server)
        if guild and not guild.unavailable:
            existing = {one.id for one in (*guild.roles, *guild.channels)}
            form = setup.without_deleted(form, existing.__contains__)
        await reply.ask(form)

    async def _save_setup_form(self, reply: Reply, route: routes.SetupTyped) -> None:
        games, section = self.casino.games, route.section
        rules = await house_rules.of(self.casino.db, admit(reply, Duty.RULES).server)
        edited = setup.form(games, rules, section).changes(reply.typed, route.held)
        with forms.naming_boxes(LABELS):
            saved = await check_and_save(self.services, reply, setup.change(games, section, edited))
        await show_saved(self.services, reply, saved, setup.part_with(games, section))

    async def _show_advice(self, reply: Reply, _: routes.Advice) -> None:
        await reply.show(screens.advice(await self._review(reply)))

    async def _take_advice(self, reply: Reply, route: routes.TakeAdvice) -> None:
        review = await self._review(reply)
        if route.shown != screens.advice_digest(review):
            await reply.show(screens.advice(review, overtaken=True))
            return
        settings = review.advised.changes_from(review.rules)
        saved = await configure.adopt(self.casino, reply.caller, settings)
        await show_saved(self.services, reply, saved)
