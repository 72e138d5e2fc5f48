"""Changing chips, bans and voids, by command or from a member's file. And the log of them."""

from contextlib import suppress

import discord
from discord import app_commands

from casino import house_rules
from casino.admin import member_file, moderation
from casino.house import Member
from cogs.admin.access import Duty, admit, may, why_no_ban
from cogs.admin.member_file import named
from cogs.core.failures import UNREACHABLE
from cogs.core.forms import naming_boxes
from cogs.core.options import WHY, choices, player
from cogs.core.permissions import announcement_channel
from cogs.core.pictures import contents
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out_ending
from views import routes
from views.admin import log
from views.admin import moderation as screens


class AdminCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.ChipsForm, self._open_chips)
        services.routes.add(routes.ChipsTyped, self._chips_typed)
        services.routes.add(routes.ConfirmChips, self.confirm_chips)
        services.routes.add(routes.BanForm, self._open_ban)
        services.routes.add(routes.BanTyped, self._ban_typed)
        services.routes.add(routes.ConfirmBan, self.confirm_ban)
        services.routes.add(routes.VoidForm, self._open_void)
        services.routes.add(routes.VoidTyped, self._void_typed)
        services.routes.add(routes.ConfirmVoid, self.confirm_void)
        services.routes.add(routes.LogPage, self.show_log)
        services.routes.add(routes.LogLines, self._show_log_lines)

    @app_commands.command(description="Add, remove or set a member's chips")
    @app_commands.describe(member="Whose chips", action="What to do", amount="How many", reason=WHY)
    @app_commands.choices(action=choices({how: how for how in ("add", "remove", "set")}))
    async def chips(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        action: str,
        amount: str,
        reason: str,
    ) -> None:
        async def answer(reply: Reply) -> None:
            await self._adjust(reply, player(member), action, amount, reason)

        await self.serve(interaction, answer)

    async def _open_chips(self, reply: Reply, route: routes.ChipsForm) -> None:
        admit(reply, Duty.CHIPS)
        await reply.ask(screens.chips_form(route.user_id))

    async def _chips_typed(self, reply: Reply, route: routes.ChipsTyped) -> None:
        member, typed = await named(self.services, reply, route.user_id), reply.typed
        amount, reason = typed.get("amount", ""), typed.get("reason", "")
        with naming_boxes(screens.BOXES):
            await self._adjust(reply, member, typed["action"], amount, reason)

    async def _adjust(self, reply: Reply, member: Member, how: str, text: str, reason: str) -> None:
        caller = admit(reply, Duty.CHIPS)
        change = await moderation.adjust(self.casino, caller, member, how, text, reason)
        await reply.show(screens.adjustment(caller, change))

    async def confirm_chips(self, reply: Reply, route: routes.ConfirmChips) -> None:
        change = await moderation.confirm_adjustment(
            self.casino, admit(reply, Duty.CHIPS), route.proposal
        )
        await reply.show(screens.adjustment(reply.caller, change))

    @app_commands.command(description="Bar a member from play and the leaderboards, or lift that")
    @app_commands.describe(member="Whom", reason=WHY, lift="True lifts the ban")
    async def ban(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        reason: str = "",
        lift: bool = False,
    ) -> None:
        async def answer(reply: Reply) -> None:
            await self._ban_or_lift(reply, player(member), reason, lift=lift)

        await self.serve(interaction, answer)

    async def _open_ban(self, reply: Reply, route: routes.BanForm) -> None:
        admit(reply, Duty.MODERATION)
        await reply.ask(screens.ban_form(route.user_id, route.lift))

    async def _ban_typed(self, reply: Reply, route: routes.BanTyped) -> None:
        member = await named(self.services, reply, route.user_id)
        with naming_boxes(screens.BOXES):
            await self._ban_or_lift(
                reply, member, reply.typed.get("reason", ""), lift=bool(route.lift)
            )

    async def _ban_or_lift(self, reply: Reply, member: Member, reason: str, *, lift: bool) -> None:
        caller = admit(reply, Duty.MODERATION)
        if refusal := await why_no_ban(self.services, reply, member.user_id):
            raise refusal
        if lift:
            await moderation.lift_ban(self.casino, caller, member, reason)
            await reply.show(screens.ban(member, banned=False))
        else:
            admin = reply.is_admin
            await moderation.propose_ban(self.casino, caller, member, reason, admin=admin)
            await reply.show(screens.ask_ban(caller, member))

    async def confirm_ban(self, reply: Reply, route: routes.ConfirmBan) -> None:
        caller, admin = admit(reply, Duty.MODERATION), reply.is_admin
        target = await moderation.ban(self.casino, caller, route.proposal, admin=admin)
        await reply.show(screens.ban(target, banned=True))

    @app_commands.command(description="Void an unfinished round, in public, and refund it")
    @app_commands.describe(round="The round's number", reason="Why; everyone will see this")
    async def void(self, interaction: discord.Interaction, round: int, reason: str = "") -> None:
        await self.serve(interaction, self._ask_void, round, reason)

    async def _open_void(self, reply: Reply, route: routes.VoidForm) -> None:
        found = await member_file.of(
            self.casino, admit(reply, Duty.MODERATION).server, route.user_id
        )
        if found.records and (unfinished := found.records.unfinished):
            await reply.ask(screens.void_form(self.casino.games, route.user_id, unfinished))
        else:  # it has ended since the file was drawn
            await self.services.routes.follow(reply, routes.MemberFile(route.user_id))

    async def _void_typed(self, reply: Reply, route: routes.VoidTyped) -> None:
        typed = reply.typed
        with naming_boxes(screens.BOXES):
            await self._ask_void(reply, int(typed["round"]), typed.get("reason", ""), route.user_id)

    async def _ask_void(self, reply: Reply, round_id: int, reason: str, file_of: int = 0) -> None:
        caller, admin = admit(reply, Duty.MODERATION), reply.is_admin
        stored = await moderation.propose_void(self.casino, caller, round_id, reason, admin=admin)
        await reply.show(screens.ask_void(self.casino.games, caller, stored, file_of))

    @void.autocomplete("round")
    async def open_rounds(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        await self.services.recognise_staff(interaction)
        if not interaction.guild_id or not may(interaction, Duty.MODERATION):
            return []
        rounds = await moderation.unfinished_rounds(self.casino, interaction.guild_id, 200)
        found = (app_commands.Choice(name=screens.round_choice(r), value=r.id) for r in rounds)
        return [choice for choice in found if str(typed).lower() in choice.name.lower()][:25]

    async def confirm_void(self, reply: Reply, route: routes.ConfirmVoid) -> None:
        caller, admin = admit(reply, Duty.MODERATION), reply.is_admin
        stored, table, reason = await moderation.void(
            self.casino, caller, route.proposal, admin=admin
        )
        await reply.show(screens.said_void(stored))
        news = screens.voided(self.casino.games, reply.caller, stored, reason)
        await reply.send(news)
        # That may have been a staff channel, and a void is never a secret.
        if guild := reply.interaction.guild:
            channel = announcement_channel(guild, await house_rules.of(self.casino.db, guild.id))
            if channel and channel.id != reply.interaction.channel_id:
                with suppress(*UNREACHABLE):
                    await channel.send(**contents(news))
        if table:
            call_out_ending(self.services, table)

    @app_commands.command(description="End the season now")
    async def season(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self.services.routes.follow, routes.EndSeason())

    @app_commands.command(description="See who did what")
    async def log(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_log_lines, routes.LogLines())

    async def show_log(self, reply: Reply, route: routes.LogPage) -> None:
        await self._show_log_lines(reply, routes.LogLines(start=route.page * moderation.LOG_PAGE))

    async def _show_log_lines(self, reply: Reply, route: routes.LogLines) -> None:
        server, (skip, limit) = admit(reply, Duty.RECORDS).server, log.wanted(route)
        logged = await moderation.log_lines(self.casino, server, skip, limit, route.user_id)
        await reply.show(log.screen(route, logged))
