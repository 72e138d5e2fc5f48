"""`/casino check`."""

from collections.abc import Callable, Iterator
from functools import partial

import discord
from discord import app_commands

from casino import house_rules
from casino import refusals as no
from casino.admin import stock
from casino.house_rules import HouseRules
from casino.tournaments import entrants
from cogs.core.permissions import (
    ADMIN,
    announcement_channel,
    check_can_grant,
    check_can_run_table,
    check_can_sell,
    lacking,
)
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.tournaments.tournaments import Tournament
from views import routes
from views.admin import checkup as screens
from views.play.deck import emoji_images


class CheckCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Checkup, self._show_checkup)

    @app_commands.command(description="Check my permissions, and the channels and roles that I use")
    async def check(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_checkup, routes.Checkup())

    async def _show_checkup(self, reply: Reply, _: routes.Checkup) -> None:
        interaction = reply.interaction
        server = reply.require(ADMIN).server
        guild = self.services.client.get_guild(server)
        if guild is None:
            raise no.NotInvited
        rules = await house_rules.of(self.casino.db, server)
        events = await entrants.listing(self.casino, server, 0)
        faults = [*_refused(partial(check_can_run_table, interaction))]
        faults += [*_of_channels(guild, rules, events), *_of_roles(guild, rules, events)]
        for item in (await stock.look(self.casino, server)).items:
            if role := guild.get_role(item.role_id or 0):
                faults += _refused(partial(check_can_sell, role))
        if self.services.voice is None:
            faults.append(no.NoVoiceExtra())
        elif missing := lacking(guild.me.guild_permissions, ("connect", "speak")):
            faults.append(no.BotLacks(missing))
        to_upload = len(emoji_images()) - len(self.services.deck.emojis)
        news = announcement_channel(guild, rules)
        in_text = []
        if self.services.pictures.on and rules.pictures:
            used = (interaction.channel_id or 0, *_channels_used(rules, events))
            in_text = [id for id in used if not self.services.pictures.may_attach(id)]
        await reply.show(screens.screen(faults, news, to_upload, in_text))


def _refused(check: Callable[[], None]) -> Iterator[no.Refusal]:
    try:
        check()
    except no.Refusal as refusal:
        yield refusal


def _channels_used(rules: HouseRules, events: list[Tournament]) -> list[int]:
    return [*rules.channels, rules.announcements or 0, *(event.channel_id for event in events)]


def _of_channels(
    guild: discord.Guild, rules: HouseRules, events: list[Tournament]
) -> Iterator[no.Refusal]:
    if rules.channels and not any(map(guild.get_channel, rules.channels)):
        yield no.SettingGone("channels")
    if rules.announcements and not guild.get_channel(rules.announcements):
        yield no.SettingGone("announcements")
    for channel in filter(None, map(guild.get_channel, _channels_used(rules, events))):
        if missing := lacking(channel.permissions_for(guild.me)):
            yield no.BotLacks(missing, channel.id)


def _of_roles(
    guild: discord.Guild, rules: HouseRules, events: list[Tournament]
) -> Iterator[no.Refusal]:
    holders: list[tuple[object, str, str, str]] = [(rules, "", "play_role", "season_role")]
    holders += [(e.terms, e.terms.name, "required_role", "champion_role") for e in events]
    for holder, event, gate, prize in holders:
        for setting in (gate, prize):
            if role_id := getattr(holder, setting):
                role = guild.get_role(role_id)
                if role is None:
                    yield no.SettingGone(setting, event)
                elif setting == prize:
                    yield from _refused(partial(check_can_grant, role))
