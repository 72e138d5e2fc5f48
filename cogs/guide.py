"""`/help` and `/rules`."""

import discord
from discord import app_commands

from casino import house_rules
from cogs.options import GAME_CHOICES
from cogs.pit import Pit, PitCog
from cogs.reply import Reply
from views import guide


class GuideCog(PitCog):
    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes["rules"] = self.show_rules

    @app_commands.command(description="What Croupier does, and how to play")
    async def help(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            house = await house_rules.of(self.casino.db, reply.caller.server)
            await reply.send(guide.help_page(self.casino.games, house))

        await self.serve(interaction, answer)

    @app_commands.command(description="A game's rules, pays and limits")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str) -> None:
        await self.serve(interaction, self.show_rules, game)

    async def show_rules(self, reply: Reply, game: str) -> None:
        house = await house_rules.of(self.casino.db, reply.caller.server)
        await reply.send(guide.rules_page(self.pit.views[game], house))
