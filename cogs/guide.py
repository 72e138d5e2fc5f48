"""`/help` and `/rules`."""

import discord
from discord import app_commands

from casino import house_rules
from cogs.core.options import GAME_CHOICES
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import guide, routes


class GuideCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Rules, self.show_rules)

    @app_commands.command(description="What Croupier does, and how to play")
    async def help(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            house = await house_rules.of(self.casino.db, reply.caller.server)
            await reply.send(guide.help_page(self.casino.games, house, self.services.command_ids))

        await self.serve(interaction, answer)

    @app_commands.command(description="A game's rules, pays and limits")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str) -> None:
        await self.serve(interaction, self.show_rules, routes.Rules(game))

    async def show_rules(self, reply: Reply, route: routes.Rules) -> None:
        house = await house_rules.of(self.casino.db, reply.caller.server)
        await reply.send(guide.rules_page(self.services.views[route.game], house))
