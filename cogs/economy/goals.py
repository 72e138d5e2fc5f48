"""`/puzzle`, `/missions` and `/profile`."""

import asyncio

import discord
from discord import app_commands

from casino import admission
from casino.economy import goals, profile, puzzle
from cogs.core.options import player
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from games.round import Move
from views import charts, routes
from views.economy import goals as screens
from views.economy import puzzle as puzzle_screens


async def show_puzzle(services: Services, reply: Reply) -> None:
    found = await puzzle.look(services.casino, reply.caller)
    await reply.show(puzzle_screens.screen(services.views, services.deck, found))


async def show_missions(services: Services, reply: Reply) -> None:
    await reply.show(screens.missions(await goals.missions_of(services.casino, reply.caller)))


class GoalsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.PuzzleMove, self._answer)
        services.routes.add(routes.SharePuzzle, self._share)
        services.routes.add(routes.OpenPuzzle, lambda reply, _: show_puzzle(services, reply))
        services.routes.add(routes.Missions, lambda reply, _: show_missions(services, reply))
        services.routes.add(routes.Me, lambda reply, _: self._show(reply, reply.interaction.user))

    @app_commands.command(description="Find the best move in today's five hard positions")
    async def puzzle(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda reply: show_puzzle(self.services, reply))

    @app_commands.command(description="See today's three missions")
    async def missions(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda reply: show_missions(self.services, reply))

    @app_commands.command(
        description="See your achievements, titles and chart, or another member's"
    )
    @app_commands.describe(member="Whose profile; yours if left out")
    async def profile(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        await self.serve(interaction, self._show, member or interaction.user)

    async def _show(self, reply: Reply, whose: discord.User | discord.Member) -> None:
        found = await profile.of(self.casino, reply.caller, player(whose))
        await reply.show(
            await asyncio.to_thread(charts.charted, screens.profile(found), found.balances)
        )

    async def _answer(self, reply: Reply, route: routes.PuzzleMove) -> None:
        found = await puzzle.answer(
            self.casino, reply.caller, route.day, route.number, Move(route.move)
        )
        await reply.show(puzzle_screens.screen(self.services.views, self.services.deck, found))

    async def _share(self, reply: Reply, route: routes.SharePuzzle) -> None:
        found = await puzzle.look(self.casino, reply.caller)
        admission.check_channel(found.rules, reply.caller)
        if found.finished:
            await reply.send(puzzle_screens.shared(found))
        else:  # it was yesterday's button
            await reply.show(puzzle_screens.screen(self.services.views, self.services.deck, found))
