"""`/madness`."""

import discord
from discord import app_commands

from cogs.play.solo import SoloGameCog
from games.madness import PUSH22, Madness
from games.twenty_one import MAIN
from views.play.madness import MadnessView


class GameCog(SoloGameCog, name="Madness"):
    game = Madness.name
    view = MadnessView

    @app_commands.command(description="Play Double Down Madness, or see your table with no bet")
    @app_commands.describe(
        bet="Your opening bet: 50, 10%, half, all, min or max",
        push22="A side bet that the dealer ends on 22",
    )
    async def madness(
        self, interaction: discord.Interaction, bet: str | None = None, push22: str | None = None
    ) -> None:
        await self.serve(interaction, self.play, {MAIN: bet, PUSH22: push22})
