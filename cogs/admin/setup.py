"""`/casino setup`."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from casino import house_rules
from casino.admin.configure import Change, configure
from casino.house_rules import HouseRules
from cogs.core.permissions import ADMIN, check_can_grant, check_can_post
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.admin import setup as screens
from views.text import currency_name


def _setting(name: str, text: str) -> Any:
    usual = getattr(HouseRules(), name)
    if isinstance(usual, bool):
        return text == "yes"
    if name == "currency" and text == currency_name(usual):  # which goes on being translated
        return usual
    if name == "channels":
        return tuple(map(int, text.split()))
    return (int(text) if text else None) if usual is None else text


def _of_game(game: str, typed: Mapping[str, str]) -> Change:
    is_open = typed["open"] == "yes" if "open" in typed else None
    bet, side_bet = ((typed.get(f"min_{to}"), typed.get(f"max_{to}")) for to in ("bet", "side_bet"))
    return Change({}, game if typed else None, is_open, bet, side_bet)


class SetupCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.SetupForm, self._open_setup_form)
        services.routes.add(routes.SetupTyped, self._save_setup_form)

    @app_commands.command(description="Change the house rules, a form at a time")
    async def setup(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            caller = reply.require(ADMIN)
            rules = await house_rules.of(self.casino.db, caller.server)
            await reply.send(screens.panel(self.casino.games, rules, (), caller.user_id))

        await self.serve(interaction, answer)

    async def _open_setup_form(self, reply: Reply, route: routes.SetupForm) -> None:
        caller = reply.require(ADMIN)
        rules = await house_rules.of(self.casino.db, caller.server)
        await reply.ask(screens.form(self.casino.games, rules, route.section, caller.user_id))

    async def _save_setup_form(self, reply: Reply, route: routes.SetupTyped) -> None:
        caller, games, interaction = reply.require(ADMIN), self.casino.games, reply.interaction
        rules = await house_rules.of(self.casino.db, caller.server)
        typed = screens.form(games, rules, route.section, caller.user_id).changes(
            reply.typed, route.held
        )
        if route.section in games:
            change = _of_game(route.section, typed)
        else:
            change = Change({name: _setting(name, text) for name, text in typed.items()})
        if guild := interaction.guild:
            channel = guild.get_channel(change.settings.get("announcements") or 0)
            if isinstance(channel, discord.TextChannel):
                check_can_post(channel)
            role = guild.get_role(change.settings.get("season_role") or 0)
            if role and isinstance(interaction.user, discord.Member):
                check_can_grant(role, interaction.user)
        rules, changed = await configure(self.casino, caller, change)
        await self.services.rules_changed(caller.server, rules, changed, interaction.locale)
        await reply.show(screens.panel(games, rules, changed, caller.user_id))
