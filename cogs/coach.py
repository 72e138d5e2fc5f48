"""`/odds`, and the Hint and Review buttons."""

import discord
from discord import app_commands

from casino import coaching
from cogs.options import GAME_CHOICES
from cogs.pit import Pit, PitCog
from cogs.reply import Reply
from games import coach
from views import coach as screens


class CoachCog(PitCog):
    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes |= {"hint": self.hint, "review": self.review}
        coach.warm_up()  # now, and not in the middle of somebody's click

    @app_commands.command(description="The true return of every bet, and the best way to play")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    async def odds(self, interaction: discord.Interaction, game: str) -> None:
        await self.serve(interaction, Reply.send, screens.odds_page(self.casino.games[game]))

    async def hint(self, reply: Reply, round_id: str, sure: str = "") -> None:
        found = await coaching.hint(self.casino, reply.caller, int(round_id), sure=bool(sure))
        if isinstance(found, coaching.RunAtStake):
            await reply.send(screens.ask_hint(reply.caller.user_id, int(round_id), found))
        else:
            await (reply.show if sure else reply.send)(screens.hint(self.pit.deck, found))

    async def review(self, reply: Reply, round_id: str) -> None:
        stored, made = await coaching.review(self.casino, reply.caller, int(round_id))
        await reply.send(screens.review(self.pit.deck, stored, made))
