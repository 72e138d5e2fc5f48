"""`/leaderboard` and `/stats`."""

import logging

import discord
from discord import app_commands

from casino.economy import standings
from casino.economy.standings import Page, Query
from cogs.core.options import GAME_CHOICES, choices, player
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.standings import ALL_GAMES, Board, Span
from views import routes
from views.economy import standings as screens

log = logging.getLogger(__name__)

ROLL_CALLS = 4


async def current_page(
    services: Services, server: int, query: Query, user_id: int = 0, calls: int = ROLL_CALLS
) -> Page:
    """A page of present members under their present names, as far as Discord has said."""
    page, called = await standings.page(services.casino, server, query, user_id), set[int]()
    for _ in range(calls):
        called.update(page.roll)
        if not await services.membership.refresh(server, page.roll):
            break
        page = await standings.page(services.casino, server, query, user_id)
        if all(row.user_id in called for _, row in page.rows if row.user_id):
            break
    return page


class StandingsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.BoardPage, self.turn_page)

    @app_commands.command(description="See who leads the server")
    @app_commands.describe(
        board="What to rank by; chips if left out",
        period="For profit and biggest win; this season if left out",
        game="For profit and biggest win; all games if left out",
        season="The number of a past season, for its final standings",
    )
    @app_commands.choices(
        board=choices(screens.BOARDS), period=choices(screens.SPANS), game=GAME_CHOICES
    )
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        board: str | None = None,
        period: str | None = None,
        game: str | None = None,
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        which = Board(board or (Board.PROFIT if period or game or season else Board.CHIPS))
        query = Query(which, Span(period or Span.SEASON), game or ALL_GAMES, season or 0)
        await self.serve(interaction, self.show, query)

    async def turn_page(self, reply: Reply, route: routes.BoardPage) -> None:
        await self.show(
            reply, Query(Board(route.board), Span(route.span), route.game, route.season, route.page)
        )

    async def show(self, reply: Reply, query: Query) -> None:
        caller = reply.caller
        await standings.roll_call(
            self.casino, caller.server, [caller.user_id], {caller.user_id: caller.name}
        )
        page = await current_page(self.services, caller.server, query, caller.user_id)
        await reply.show(screens.leaderboard(self.casino.games, caller.user_id, page))

    @app_commands.command(description="See your record in each game, or another member's")
    @app_commands.describe(member="Whose record; yours if left out")
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async def answer(reply: Reply) -> None:
            whose = player(member or interaction.user)
            found = await standings.record(self.casino, reply.caller.server, whose)
            await reply.send(screens.stats(self.casino.games, whose.name, found))

        await self.serve(interaction, answer)
