"""`/odds`, and the Hint and Review buttons."""

import discord
from discord import app_commands

from casino.play import coaching
from cogs.core.options import GAME_CHOICES
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from games import coach
from views import routes
from views.play import coach as screens


class CoachCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Hint, self.hint)
        services.routes.add(routes.HintFigures, self._figures)
        services.routes.add(routes.Review, self.review)
        coach.warm_up()  # now, and not in the middle of somebody's click

    @app_commands.command(description="The true return of every bet, and the best way to play")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    async def odds(self, interaction: discord.Interaction, game: str) -> None:
        await self.serve(interaction, self.services.routes.follow, routes.OddsPage(game))

    async def hint(self, reply: Reply, route: routes.Hint) -> None:
        found = await coaching.hint(
            self.casino, reply.caller, route.round_id, sure=bool(route.sure)
        )
        if isinstance(found, coaching.RunAtStake):
            await reply.send(screens.ask_hint(reply.caller.user_id, route.round_id, found))
        else:
            figures = routes.HintFigures(route.round_id).id(reply.caller.user_id)
            screen = screens.hint(self.services.deck, found, figures)
            await (reply.show if route.sure else reply.send)(screen)

    async def _figures(self, reply: Reply, route: routes.HintFigures) -> None:
        """For the decision that is open now. If play has moved on, that is another hint."""
        caller = reply.caller
        found = await coaching.hint(self.casino, caller, route.round_id, sure=False)
        if isinstance(found, coaching.RunAtStake):
            await reply.show(screens.ask_hint(caller.user_id, route.round_id, found))
        else:
            currency = await self.services.currency(caller.server)
            await reply.show(screens.hint_figures(self.services.deck, found, currency))

    async def review(self, reply: Reply, route: routes.Review) -> None:
        stored, made = await coaching.review(self.casino, reply.caller, route.round_id)
        currency = await self.services.currency(reply.caller.server)
        await reply.send(screens.review(self.services.deck, stored, made, currency))
