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
        services.routes.add(routes.Fairness, self.next_round)

    async def next_round(self, reply: Reply, route: routes.Fairness) -> None:
        account = await fairness.seed(self.casino, reply.caller, None)
        await reply.show(screens.seed(account, await fairness.upcoming(self.casino, reply.caller)))

    @fair.command(description="See the commitment for your next round, and set your phrase")
    @app_commands.describe(
        phrase="Any words of your own, to be mixed into every shuffle",
        show="Whether the next commitment is shown under your results",
    )
    async def seed(
        self, interaction: discord.Interaction, phrase: str | None = None, show: bool | None = None
    ) -> None:
        async def answer(reply: Reply) -> None:
            account = await fairness.seed(self.casino, reply.caller, phrase, show)
            await reply.send(
                screens.seed(account, await fairness.upcoming(self.casino, reply.caller))
            )

        await self.serve(interaction, answer)

    @fair.command(description="Get the proof and the receipt of a finished round")
    @app_commands.describe(id="The round's number; your last round if left out")
    async def round(self, interaction: discord.Interaction, id: int | None = None) -> None:
        await self.serve(interaction, self.verify, routes.Verify(id))

    async def verify(self, reply: Reply, route: routes.Verify) -> None:
        proof = await fairness.prove(self.casino, reply.caller, route.round_id)
        view, url = self.services.views[proof.round.game], self.services.verifier_url
        await reply.send(screens.proof(proof, view, reply.caller.user_id, url))
