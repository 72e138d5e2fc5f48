"""`/casino report`, `member` and `grant`."""

import asyncio

import discord
from discord import app_commands

from casino import amounts
from casino.admin import grants, member_file, report
from casino.economy import history
from casino.house import Member
from cogs.admin.access import Duty, admit
from cogs.core.options import WHY, player
from cogs.core.permissions import ADMIN
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.events import WHICH, Suggestions, suggestions
from views import charts, routes
from views.admin import desk as screens
from views.admin import moderation
from views.economy import wallet as wallet_screens


class DeskCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.MemberHistory, self._their_history)
        services.routes.add(routes.MemberRoundForm, self._ask_which_round)
        services.routes.add(routes.MemberRoundTyped, self._show_round)
        services.routes.add(routes.ConfirmGrant, self._confirm_grant)
        services.routes.add(routes.Desk, self._show_desk)
        services.routes.add(routes.MemberFile, self._show_file)

    async def _show_desk(self, reply: Reply, route: routes.Desk) -> None:
        admit(reply, Duty.DESK)
        await reply.show(screens.desk())

    async def _show_file(self, reply: Reply, route: routes.MemberFile) -> None:
        caller = admit(reply, Duty.RECORDS)
        found = await member_file.of(self.casino, caller.server, Member(route.user_id, ""))
        await reply.show(screens.member(self.casino.games, found, caller.user_id))

    @app_commands.command(description="See where the server's chips have come from and gone")
    async def report(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            found = await report.of(self.casino, reply.require(ADMIN).server)
            screen = screens.report(self.casino.games, found)
            await reply.send(await asyncio.to_thread(charts.charted, screen, found.supply))

        await self.serve(interaction, answer)

    @app_commands.command(description="See one member's games, gifts, events and admin actions")
    @app_commands.describe(member="Whom")
    async def member(self, interaction: discord.Interaction, member: discord.User) -> None:
        async def answer(reply: Reply) -> None:
            found = await member_file.of(self.casino, reply.require(ADMIN).server, player(member))
            await reply.send(screens.member(self.casino.games, found, interaction.user.id))

        await self.serve(interaction, answer)

    async def _their_history(self, reply: Reply, route: routes.MemberHistory) -> None:
        caller, whose, older = reply.require(ADMIN), route.user_id, route.side == "older"
        found = await history.statement(self.casino, caller, route.start, older=older, of=whose)
        screen = wallet_screens.history(self.casino.games, caller.user_id, found, whose)
        await (reply.send if route.start == history.NEWEST else reply.show)(screen)

    async def _ask_which_round(self, reply: Reply, route: routes.MemberRoundForm) -> None:
        caller = reply.require(ADMIN)
        found = await member_file.of(self.casino, caller.server, Member(route.user_id, ""))
        await reply.ask(screens.round_form(self.casino.games, found, caller.user_id))

    async def _show_round(self, reply: Reply, route: routes.MemberRoundTyped) -> None:
        number = amounts.whole(
            reply.typed.get("number") or reply.typed["latest"], "round", 1, 2**53
        )
        await self.services.routes.follow(reply, routes.Verify(number))

    @app_commands.command(description="Give chips to all the entrants of an event")
    @app_commands.describe(tournament=WHICH, amount="How many for each", reason=WHY)
    async def grant(
        self, interaction: discord.Interaction, tournament: str, amount: str, reason: str
    ) -> None:
        async def answer(reply: Reply) -> None:
            made = await grants.propose(
                self.casino, reply.require(ADMIN), tournament, amount, reason
            )
            await reply.send(moderation.grant(reply.caller, made, done=False))

        await self.serve(interaction, answer)

    @grant.autocomplete("tournament")
    async def suggest_event(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggestions(self, interaction, typed)

    async def _confirm_grant(self, reply: Reply, route: routes.ConfirmGrant) -> None:
        made = await grants.confirm(self.casino, reply.require(ADMIN), route.proposal)
        await reply.show(moderation.grant(reply.caller, made, done=True))
