"""`/casino member`: one member's file, and the ways to read further in it."""

import asyncio
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from casino import amounts
from casino.admin import member_file
from casino.economy import history
from casino.house import Member
from casino.refusals import BanNeedsAnAdmin, NoAccount, NotAPlayer
from cogs.admin.access import Duty, admit, may, why_no_ban
from cogs.core.failures import UNREACHABLE
from cogs.core.forms import naming_boxes
from cogs.core.membership import SCREEN_SECONDS
from cogs.core.options import player
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.admin import member_file as screens
from views.economy import wallet as wallet_screens


async def named(services: Services, reply: Reply, user_id: int) -> Member:
    """A button holds only an id. Discord is asked for a name that is not kept, and may not say."""
    server = admit(reply, Duty.RECORDS).server
    if name := await member_file.name_of(services.casino, server, user_id):
        return Member(user_id, name)
    try:
        async with asyncio.timeout(SCREEN_SECONDS):
            return Member(user_id, (await services.client.fetch_user(user_id)).display_name)
    except UNREACHABLE:
        return Member(user_id, "")


def _picked(reply: Reply) -> Member:
    data: Any = reply.interaction.data
    user_id, resolved = reply.typed["member"], data["resolved"]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
    if user.get("bot"):
        raise NotAPlayer
    return Member(int(user_id), member.get("nick") or user.get("global_name") or user["username"])


class MemberCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.PickMember, self._ask_whose)
        services.routes.add(routes.MemberPicked, self._show_picked)
        services.routes.add(routes.MemberFile, self._show_part)
        services.routes.add(routes.MemberHistory, self._their_history)
        services.routes.add(routes.MemberRoundForm, self._ask_which_round)
        services.routes.add(routes.MemberRoundTyped, self._show_round)

    @app_commands.command(description="See one member's games, gifts, events and admin actions")
    @app_commands.describe(member="Whom")
    async def member(self, interaction: discord.Interaction, member: discord.User) -> None:
        await self.serve(interaction, lambda reply: self._show_file(reply, player(member)))

    async def _ask_whose(self, reply: Reply, route: routes.PickMember) -> None:
        admit(reply, Duty.RECORDS)
        await reply.ask(screens.picker())

    async def _show_picked(self, reply: Reply, route: routes.MemberPicked) -> None:
        await self._show_file(reply, _picked(reply))

    async def _show_part(self, reply: Reply, route: routes.MemberFile) -> None:
        await self._show_file(reply, await named(self.services, reply, route.user_id), route.part)

    async def _show_file(self, reply: Reply, member: Member, part: str | None = None) -> None:
        server = admit(reply, Duty.RECORDS).server
        found = replace(await member_file.of(self.casino, server, member.user_id), name=member.name)
        if part and found.records:
            games = self.casino.games
            await reply.show(screens.part(games, found, found.records, screens.Part(part)))
        else:
            await reply.show(screens.front(found, await self._allowed(reply, member)))

    async def _allowed(self, reply: Reply, member: Member) -> screens.Allowed:
        no_ban = await why_no_ban(self.services, reply, member.user_id)
        return screens.Allowed(
            chips=may(reply.interaction, Duty.CHIPS),
            ban=not isinstance(no_ban, BanNeedsAnAdmin),  # any other reason is told at the press
            void=member.user_id != reply.caller.user_id,
        )

    async def _their_history(self, reply: Reply, route: routes.MemberHistory) -> None:
        caller, whose, older = admit(reply, Duty.RECORDS), route.user_id, route.side == "older"
        found = await history.statement(self.casino, caller, route.start, older=older, of=whose)
        await reply.show(wallet_screens.history(self.casino.games, caller.user_id, found, whose))

    async def _ask_which_round(self, reply: Reply, route: routes.MemberRoundForm) -> None:
        found = await member_file.of(self.casino, admit(reply, Duty.RECORDS).server, route.user_id)
        if found.records is None or not found.records.rounds:
            raise NoAccount(found.name or None)
        await reply.ask(screens.round_form(self.casino.games, route.user_id, found.records.rounds))

    async def _show_round(self, reply: Reply, route: routes.MemberRoundTyped) -> None:
        admit(reply, Duty.RECORDS)
        typed = reply.typed.get("number") or reply.typed["latest"]
        with naming_boxes({"round": screens.ANY_ROUND}):
            number = amounts.whole(typed, "round", 1, 2**53)
        reply.clicked = None  # the file stays, since a round has no way back to it
        await self.services.routes.follow(reply, routes.RoundCards(number))
