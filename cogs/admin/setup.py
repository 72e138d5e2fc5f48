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
from views.admin import bonus_roles, setup
from views.admin import house_rules as screens
from views.admin.setting_words import LABELS, Part
from views.screen import Form


class SetupCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Setup, self._show_setup)
        services.routes.add(routes.SetupPart, self._show_setup_part)
        services.routes.add(routes.SetupForm, self._open_setup_form)
        services.routes.add(routes.SetupTyped, self._save_setup_form)
        services.routes.add(routes.BonusRoles, self._show_bonus_roles)
        services.routes.add(routes.BonusRoleForm, self._open_bonus_role)
        services.routes.add(routes.BonusRoleTyped, self._save_bonus_role)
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
        rules = await house_rules.of(self.casino.db, admit(reply, Duty.RULES).server)
        await self._ask(reply, setup.form(self.casino.games, rules, route.section))

    async def _ask(self, reply: Reply, form: Form) -> None:
        guild = self.services.client.get_guild(reply.caller.server)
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

    async def _show_bonus_roles(self, reply: Reply, _: routes.BonusRoles) -> None:
        rules = await house_rules.of(self.casino.db, admit(reply, Duty.RULES).server)
        await reply.show(bonus_roles.screen(rules))

    async def _open_bonus_role(self, reply: Reply, route: routes.BonusRoleForm) -> None:
        rules = await house_rules.of(self.casino.db, admit(reply, Duty.RULES).server)
        await self._ask(reply, bonus_roles.form(rules, route.role_id))

    async def _save_bonus_role(self, reply: Reply, route: routes.BonusRoleTyped) -> None:
        caller, typed = admit(reply, Duty.RULES), reply.typed
        role_id = int(typed["role"]) if "role" in typed else None
        with forms.naming_boxes(bonus_roles.BOXES):
            saved = await configure.set_bonus_role(
                self.casino, caller, role_id, typed.get("bonus", ""), in_place_of=route.role_id
            )
        await reply.show(bonus_roles.saved(saved))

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
