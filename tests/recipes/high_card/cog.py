"""`/highcard`."""

import discord
from discord import app_commands
from games.highcard import ANTE, HighCard
from views.play.highcard import HighCardView

from cogs.play.solo import SoloGameCog


class GameCog(SoloGameCog, name="HighCard"):
    game = HighCard.name
    view = HighCardView

    @app_commands.command(description="Play High Card, or see your table with no bet")
    @app_commands.describe(bet="Your ante")
    async def highcard(self, interaction: discord.Interaction, bet: str | None = None) -> None:
        await self.serve(interaction, self.play, {ANTE: bet})
