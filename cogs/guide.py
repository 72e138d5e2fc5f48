"""`/help`, `/rules`, and the pages of rules and odds under Home."""

import discord
from discord import app_commands

from casino import house_rules
from casino.home import open_games
from casino.house_rules import HouseRules
from cogs.core.options import GAME_CHOICES
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from games.coach import coaches
from games.round import Game, Limits
from views import guide, routes
from views.play import coach


class GuideCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Rules, self.show_rules)
        services.routes.add(routes.RulesPage, self._rules_page)
        services.routes.add(routes.OddsPage, self._odds_page)
        services.routes.add(routes.ChartPage, self._chart_page)

    @app_commands.command(description="Your home: the games, and all that is waiting for you")
    async def help(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self.services.routes.follow, routes.Home())

    @app_commands.command(description="A game's rules, pays and limits")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str) -> None:
        await self.serve(interaction, self._rules_page, routes.RulesPage(game))

    async def show_rules(self, reply: Reply, route: routes.Rules) -> None:
        await self._rules_page(reply, routes.RulesPage(route.game, 0, route.min_bet, route.max_bet))

    async def _choice(self, reply: Reply, name: str | None) -> tuple[HouseRules, Game, list[Game]]:
        """The game to tell of, and the others that are open."""
        rules, games = await house_rules.of(self.casino.db, reply.caller.server), self.casino.games
        offered = open_games(games, rules)
        game = games[name] if name else (offered or [*games])[0]
        return rules, game, [other for other in offered if other.name != game.name]

    async def _rules_page(self, reply: Reply, route: routes.RulesPage) -> None:
        rules, game, others = await self._choice(reply, route.game)
        limits = Limits(route.min_bet, route.max_bet) if route.min_bet and route.max_bet else None
        page = guide.rules_page(self.services.views[game.name], rules, route.page or 0, limits)
        await reply.show(guide.with_other_games(page, routes.RulesPage, others))

    async def _odds_page(self, reply: Reply, route: routes.OddsPage) -> None:
        _, game, others = await self._choice(reply, route.game)
        await reply.show(guide.with_other_games(coach.odds_page(game), routes.OddsPage, others))

    async def _chart_page(self, reply: Reply, route: routes.ChartPage) -> None:
        game = self.casino.games[route.game]
        # Its rules may have changed since the button was drawn.
        await reply.show(coach.chart_page(game) if coaches(game) else coach.odds_page(game))
