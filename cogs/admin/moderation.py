"""`/casino chips`, `ban`, `void`, `season` and `log`."""

from contextlib import suppress

import discord
from discord import app_commands

from casino import house_rules
from casino.admin import moderation
from casino.economy import seasons
from cogs.core.failures import UNREACHABLE
from cogs.core.options import WHY, choices, player
from cogs.core.permissions import ADMIN, announcement_channel
from cogs.core.pictures import contents
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out_ending
from views import routes
from views.admin import moderation as screens
from views.admin.log import log


class AdminCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.ConfirmChips, self.confirm_chips)
        services.routes.add(routes.ConfirmBan, self.confirm_ban)
        services.routes.add(routes.ConfirmVoid, self.confirm_void)
        services.routes.add(routes.LogPage, self.show_log)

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
            caller = reply.require(ADMIN)
            change = await moderation.adjust(
                self.casino, caller, player(member), action, amount, reason
            )
            await reply.send(screens.adjustment(caller, change))

        await self.serve(interaction, answer)

    async def confirm_chips(self, reply: Reply, route: routes.ConfirmChips) -> None:
        change = await moderation.confirm_adjustment(
            self.casino, reply.require(ADMIN), route.proposal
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
            caller, target = reply.require(ADMIN), player(member)
            if lift:
                await moderation.lift_ban(self.casino, caller, target, reason)
                await reply.send(screens.ban(target, banned=False))
            else:
                await moderation.propose_ban(self.casino, caller, target, reason)
                await reply.send(screens.ask_ban(caller, target))

        await self.serve(interaction, answer)

    async def confirm_ban(self, reply: Reply, route: routes.ConfirmBan) -> None:
        target = await moderation.ban(self.casino, reply.require(ADMIN), route.proposal)
        await reply.show(screens.ban(target, banned=True))

    @app_commands.command(description="Void an unfinished round, in public, and refund it")
    @app_commands.describe(round="The round's number", reason="Why; everyone will see this")
    async def void(self, interaction: discord.Interaction, round: int, reason: str = "") -> None:
        async def answer(reply: Reply) -> None:
            stored = await moderation.propose_void(self.casino, reply.require(ADMIN), round, reason)
            await reply.send(screens.ask_void(self.casino.games, reply.caller, stored))

        await self.serve(interaction, answer)

    @void.autocomplete("round")
    async def open_rounds(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        if not interaction.guild_id or not interaction.permissions.manage_guild:
            return []
        rounds = await moderation.unfinished_rounds(self.casino, interaction.guild_id, 200)
        found = (app_commands.Choice(name=screens.round_choice(r), value=r.id) for r in rounds)
        return [choice for choice in found if str(typed).lower() in choice.name.lower()][:25]

    async def confirm_void(self, reply: Reply, route: routes.ConfirmVoid) -> None:
        stored, table, reason = await moderation.void(
            self.casino, reply.require(ADMIN), route.proposal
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
        async def answer(reply: Reply) -> None:
            rules = await seasons.propose_end(self.casino, reply.require(ADMIN))
            await reply.send(screens.ask_season(reply.caller, rules))

        await self.serve(interaction, answer)

    @app_commands.command(description="See who did what")
    async def log(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self.show_log, routes.LogPage(0))

    async def show_log(self, reply: Reply, route: routes.LogPage) -> None:
        caller = reply.require(ADMIN)
        logged, more = await moderation.log(self.casino, caller.server, route.page)
        await reply.show(log(caller.user_id, route.page, logged, more))
