"""`/baccarat`, and its roads."""

import discord
from discord import app_commands

from casino import solo
from cogs.pit import Pit
from cogs.reply import Reply
from cogs.solo import SoloGameCog
from games.baccarat import Baccarat
from views import roads
from views.baccarat import BaccaratView


class GameCog(SoloGameCog, name="Baccarat"):
    game = Baccarat.name
    view = BaccaratView

    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes["roads"] = self.roads

    @app_commands.command(description="Play Lightning Baccarat, or open a bet slip with no bet")
    @app_commands.describe(
        player="Chips on Player's hand winning: 50, 10%, half, all, min or max",
        banker="Chips on Banker's hand winning",
        tie="Chips on a tie",
        player_pair="Chips on Player's first two cards being a pair",
        banker_pair="Chips on Banker's first two cards being a pair",
    )
    async def baccarat(
        self,
        interaction: discord.Interaction,
        player: str | None = None,
        banker: str | None = None,
        tie: str | None = None,
        player_pair: str | None = None,
        banker_pair: str | None = None,
    ) -> None:
        names = (spot.name for spot in Baccarat.spots)
        amounts = (player, banker, tie, player_pair, banker_pair)
        await self.serve(interaction, self.play, dict(zip(names, amounts, strict=True)))

    async def roads(self, reply: Reply) -> None:
        coups = await solo.recent(self.casino, reply.caller, self.game, roads.COUPS)
        winners = [coup.road_mark for coup in coups]
        await reply.send(roads.screen(self.pit.deck, winners))
