"""`/fair`, and the Verify button."""

import discord
from discord import app_commands

from casino import fairness
from cogs.pit import Pit, PitCog
from cogs.reply import Reply
from views import fair as screens


class FairCog(PitCog):
    fair = app_commands.Group(name="fair", description="Check that the shuffle is honest")

    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes["verify"] = self.verify

    @fair.command(description="See the commitment for your next round, and set your phrase")
    @app_commands.describe(phrase="Any words of your own, to be mixed into every shuffle")
    async def seed(self, interaction: discord.Interaction, phrase: str | None = None) -> None:
        async def answer(reply: Reply) -> None:
            await reply.send(screens.seed(await fairness.seed(self.casino, reply.caller, phrase)))

        await self.serve(interaction, answer)

    @fair.command(description="Get the proof and the receipt of a finished round")
    @app_commands.describe(id="The round's number; your last round if left out")
    async def round(self, interaction: discord.Interaction, id: int | None = None) -> None:
        await self.serve(interaction, self.verify, id)

    async def verify(self, reply: Reply, round_id: int | str | None) -> None:
        number = None if round_id is None else int(round_id)
        await reply.send(screens.proof(await fairness.prove(self.casino, reply.caller, number)))
