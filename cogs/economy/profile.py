"""Me, which `/stats` and `/profile` both open, and the pages that it leads to."""

import asyncio

import discord
from discord import app_commands

from casino.economy import profile
from casino.house import Member
from casino.refusals import NoAccount
from cogs.core.options import player
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.economy import profile as screens


def _member(reply: Reply, user_id: int | None) -> Member:
    """A button holds no name. Another member's is read from their account."""
    return reply.caller if user_id in (None, reply.caller.user_id) else Member(user_id or 0, "")


class ProfileCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(
            routes.Me, lambda reply, route: self._show(reply, _member(reply, route.user_id))
        )
        services.routes.add(routes.MemberRecord, self._show_record)
        services.routes.add(routes.Achievements, self._show_achievements)

    @app_commands.command(description="See your record in each game, or another member's")
    @app_commands.describe(member="Whose record; yours if left out")
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        await self.serve(interaction, self._show_user, member or interaction.user)

    @app_commands.command(
        description="See your achievements, titles and chart, or another member's"
    )
    @app_commands.describe(member="Whose profile; yours if left out")
    async def profile(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        await self.serve(interaction, self._show_user, member or interaction.user)

    async def _show_user(self, reply: Reply, user: discord.User | discord.Member) -> None:
        await self._show(reply, player(user))

    async def _show(self, reply: Reply, whose: Member) -> None:
        caller, viewer = reply.caller, await self.services.waiting(reply)
        try:
            found = await profile.of(self.casino, caller, whose, mark_seen=True)
        except NoAccount:
            if whose.user_id != caller.user_id:
                raise
            await reply.show(screens.newcomer(viewer, caller.user_id))
        else:  # its chart is drawn off the event loop
            await reply.show(await asyncio.to_thread(screens.me, self.casino.games, found, viewer))

    async def _show_record(self, reply: Reply, route: routes.MemberRecord) -> None:
        found = await profile.of(self.casino, reply.caller, _member(reply, route.user_id))
        await reply.show(screens.record(self.casino.games, found, screens.Part(route.part)))

    async def _show_achievements(self, reply: Reply, route: routes.Achievements) -> None:
        whose = _member(reply, route.user_id)
        who, held = await profile.achievements_of(self.casino, reply.caller, whose)
        await reply.show(screens.achievements(route.user_id, who, held, route.page))
