"""`/blackjack`."""

import discord
from discord import app_commands

from cogs.play.solo import SoloGameCog
from games import GAMES
from games.blackjack import Blackjack
from games.twenty_one import MAIN
from views.play.blackjack import BlackjackView

MOST_HANDS = GAMES[Blackjack.name].max_hands


class GameCog(SoloGameCog, name="Blackjack"):
    game = Blackjack.name
    view = BlackjackView

    @app_commands.command(description="Play Blackjack PRO, or see your table with no bet")
    @app_commands.describe(
        bet="Chips on each hand: 50, 1.5k, 10%, half, all, min or max",
        hands="How many hands to play at once",
    )
    async def blackjack(
        self,
        interaction: discord.Interaction,
        bet: str | None = None,
        hands: app_commands.Range[int, 1, MOST_HANDS] | None = None,
    ) -> None:
        await self.serve(interaction, self.play, {MAIN: bet}, hands)
