"""`/casino settings`, and the check that it shares with the forms of `/casino setup`."""

from dataclasses import replace

import discord
from discord import app_commands

from casino import calendar
from casino.admin import advice, configure
from casino.admin.configure import Change, Saved
from casino.house_rules import PACES, SETTINGS, HouseRules
from casino.refusals import NotInvited, SetAndCleared
from casino.setting_kinds import Channel, Role
from cogs.admin.access import Duty, admit
from cogs.core.options import GAME_CHOICES, choices, given
from cogs.core.permissions import check_can_grant, check_can_post, is_deleted
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.economy.standings import SEASONAL
from views import locales, routes
from views.admin import house_rules as screens
from views.admin.setting_words import Part
from views.economy.standings import BOARDS

_CLEARABLE = ("channels", "play_role", "announcements", "season_role")

Playable = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel


async def check_and_save(services: Services, reply: Reply, change: Change) -> Saved:
    for name, setting in SETTINGS.items():
        if picked := change.settings.get(name):
            match setting.kind:
                case Channel():
                    _check_channel(reply.interaction, picked)
                case Role(granted=True):
                    _check_granted_role(reply.interaction, picked)
    return await configure.apply(services.casino, reply.caller, change)


async def review_of(services: Services, reply: Reply) -> advice.Review:
    """Without the shop's deleted roles, which nobody can buy."""
    found, interaction = (
        await advice.review(services.casino, reply.caller.server),
        reply.interaction,
    )
    items = [
        one for one in found.items if not (one.role_id and is_deleted(interaction, one.role_id))
    ]
    return replace(found, items=items)


async def show_saved(
    services: Services, reply: Reply, saved: Saved, part: Part | None = None
) -> None:
    server = reply.caller.server
    services.rules_changed(server, saved.after, reply.interaction.locale)
    review = replace(await review_of(services, reply), rules=saved.after)
    await reply.show(screens.saved(review, saved.before, part))


def _check_channel(interaction: discord.Interaction, channel_id: int) -> None:
    channel = interaction.client.get_channel(channel_id)
    if isinstance(channel, discord.TextChannel):
        check_can_post(channel)


def _check_granted_role(interaction: discord.Interaction, role_id: int) -> None:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if guild is None:
        raise NotInvited
    role = guild.get_role(role_id)
    if role and isinstance(interaction.user, discord.Member):
        check_can_grant(role, interaction.user)


class SettingsCommands(BaseCog):
    @app_commands.command(description="See the house rules, or change them")
    @app_commands.describe(
        starting_chips="What a new member gets",
        daily_bonus="What /daily pays",
        give_cap="The most that a member may give in a day; 0 turns gifts off",
        receive_cap="The most that a member may be given in a day",
        currency="What chips are called here, such as coin/coins",
        game="The game that open and the limits apply to",
        open="Whether that game can be played",
        min_bet="That game's smallest bet",
        max_bet="That game's largest bet",
        min_side_bet="That game's smallest side bet",
        max_side_bet="That game's largest side bet",
        allow_channel="Add a channel to the only ones where games are played",
        disallow_channel="Take a channel off that list",
        play_role="A role that members need in order to play",
        private_hands="Whether solo hands are seen only by their player",
        hints="Whether players may ask for the best move",
        announcements="Where season winners are announced",
        time_zone="When days and seasons turn over: Europe/Paris, or UTC+05:30",
        pace="How fast the dealer reveals a coup",
        season_monthly="Whether a season ends on the first of each month",
        season_reset="Whether balances go back to the starting chips when a season ends",
        season_board="Which board decides a season",
        season_role="A role for the season's winner",
        clear="A setting to empty",
        language="The language of tables, announcements and all else that is shared",
    )
    @app_commands.choices(
        game=GAME_CHOICES,
        pace=choices({pace: pace for pace in PACES}),
        season_board=choices({board: BOARDS[board] for board in SEASONAL}),
        clear=choices({setting: setting for setting in _CLEARABLE}),
        language=choices(locales.names()),
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        starting_chips: str | None = None,
        daily_bonus: str | None = None,
        give_cap: str | None = None,
        receive_cap: str | None = None,
        currency: str | None = None,
        game: str | None = None,
        open: bool | None = None,
        min_bet: str | None = None,
        max_bet: str | None = None,
        min_side_bet: str | None = None,
        max_side_bet: str | None = None,
        allow_channel: Playable | None = None,
        disallow_channel: Playable | None = None,
        play_role: discord.Role | None = None,
        private_hands: bool | None = None,
        hints: bool | None = None,
        announcements: discord.TextChannel | None = None,
        time_zone: str | None = None,
        pace: str | None = None,
        season_monthly: bool | None = None,
        season_reset: bool | None = None,
        season_board: str | None = None,
        season_role: discord.Role | None = None,
        clear: str | None = None,
        language: str | None = None,
    ) -> None:
        settings = given(interaction, HouseRules)

        async def answer(reply: Reply) -> None:
            admit(reply, Duty.RULES)
            if not list(interaction.namespace):
                await self.services.routes.follow(reply, routes.Setup())
                return
            if clear:
                if clear in settings or (clear == "channels" and disallow_channel):
                    raise SetAndCleared(clear)
                settings[clear] = SETTINGS[clear].default
            channels = interaction.guild.channels if interaction.guild else ()
            change = Change(
                settings,
                game=game,
                open=open,
                bet=(min_bet, max_bet),
                side_bet=(min_side_bet, max_side_bet),
                allow_channel=allow_channel.id if allow_channel else None,
                disallow_channel=disallow_channel.id if disallow_channel else None,
                existing_channels=[channel.id for channel in channels],
            )
            saved = await check_and_save(self.services, reply, change)
            await show_saved(self.services, reply, saved)

        await self.serve(interaction, answer)

    @settings.autocomplete("time_zone")
    async def zones(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        wanted, meant = typed.strip().lower().replace(" ", "_"), calendar.zone_name(typed or "UTC")
        found = [*filter(None, [meant]), *calendar.zones_meant_by(typed)]
        # The signs of Etc/GMT-5 and its kind are the wrong way round.
        names = calendar.zone_names().items()
        found += (name for key, name in names if wanted in key and "/" in key and key[:4] != "etc/")
        return choices({name: name for name in found})[:25]
