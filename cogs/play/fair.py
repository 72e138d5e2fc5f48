"""`/fair`, and the Verify button."""

import discord
from discord import app_commands

from casino.play import fairness
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.play import fair as screens


class FairCog(BaseCog):
    fair = app_commands.Group(name="fair", description="Check that the shuffle is honest")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Verify, self.verify)

    @fair.command(description="See the commitment for your next round, and set your phrase")
    @app_commands.describe(phrase="Any words of your own, to be mixed into every shuffle")
    async def seed(self, interaction: discord.Interaction, phrase: str | None = None) -> None:
        async def answer(reply: Reply) -> None:
            await reply.send(screens.seed(await fairness.seed(self.casino, reply.caller, phrase)))

        await self.serve(interaction, answer)

    @fair.command(description="Get the proof and the receipt of a finished round")
    @app_commands.describe(id="The round's number; your last round if left out")
    async def round(self, interaction: discord.Interaction, id: int | None = None) -> None:
        await self.serve(interaction, self.verify, routes.Verify(id))

    async def verify(self, reply: Reply, route: routes.Verify) -> None:
        await reply.send(
            screens.proof(await fairness.prove(self.casino, reply.caller, route.round_id))
        )
