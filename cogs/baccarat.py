"""`/baccarat`, and its roads."""

import discord
from discord import app_commands

from casino.play import solo
from cogs.core.reply import Reply
from cogs.core.services import Services
from cogs.play.solo import SoloGameCog
from games.baccarat import Baccarat
from views import routes
from views.play import roads
from views.play.baccarat import BaccaratView


class GameCog(SoloGameCog, name="Baccarat"):
    game = Baccarat.name
    view = BaccaratView

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Roads, self.roads)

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

    async def roads(self, reply: Reply, route: routes.Roads) -> None:
        coups = await solo.recent(self.casino, reply.caller, self.game, roads.COUPS, own_seats=True)
        winners = [coup.road_mark for coup in coups]
        await reply.send(roads.screen(self.services.deck, winners))
