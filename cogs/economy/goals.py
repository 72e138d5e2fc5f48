"""The daily puzzle and missions."""

import discord
from discord import app_commands

from casino.economy import goals, puzzle
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from games.round import Move
from views import routes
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

    @app_commands.command(description="Find the best move in today's five hard positions")
    async def puzzle(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda reply: show_puzzle(self.services, reply))

    @app_commands.command(description="See today's three missions")
    async def missions(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda reply: show_missions(self.services, reply))

    async def _answer(self, reply: Reply, route: routes.PuzzleMove) -> None:
        found = await puzzle.answer(
            self.casino, reply.caller, route.day, route.number, Move(route.move)
        )
        await reply.show(puzzle_screens.screen(self.services.views, self.services.deck, found))

    async def _share(self, reply: Reply, route: routes.SharePuzzle) -> None:
        """The score's own screen is redrawn first, since only the first answer can do that."""
        views, deck = self.services.views, self.services.deck
        found, to_post = await puzzle.share(self.casino, reply.caller)
        await reply.show(puzzle_screens.screen(views, deck, found))
        if to_post and not await reply.send(puzzle_screens.shared(found)):
            await puzzle.not_shared(self.casino, reply.caller)
