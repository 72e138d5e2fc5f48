"""`/leaderboard` and `/stats`."""

import logging
from dataclasses import replace

import discord
from discord import app_commands

from casino import house_rules
from casino.economy import seasons, standings
from casino.economy.standings import Page, Query
from casino.members import ROLL_CALL
from casino.refusals import NoAccount
from cogs.core.options import GAME_CHOICES, choices, player
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.economy.standings import ALL_GAMES, Board, Span
from views import guide, routes
from views.economy import standings as screens

log = logging.getLogger(__name__)

ROLL_CALLS = 6


async def current_page(
    services: Services, server: int, query: Query, user_id: int = 0, calls: int = ROLL_CALLS
) -> Page:
    """A page of present members under their present names, as far as Discord has said."""
    page, called = await standings.page(services.casino, server, query, user_id), set[int]()
    for _ in range(calls):
        roll = [id for id in dict.fromkeys((*page.roll, *page.unseen)) if id not in called]
        called.update(roll[:ROLL_CALL])
        if not await services.membership.refresh(server, roll[:ROLL_CALL]) and not page.unseen:
            break
        page = await standings.page(services.casino, server, query, user_id)
        if not page.unseen and all(row.user_id in called for _, row in page.rows if row.user_id):
            break
    return page


class StandingsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.BoardPage, self.turn_page)
        services.routes.add(routes.Boards, lambda reply, _: self.show(reply, Query(Board.CHIPS)))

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
        await self.serve(interaction, self.show if board or game else self._show_decider, query)

    async def _show_decider(self, reply: Reply, query: Query) -> None:
        """A past season opens on the board that decided it."""
        finish = query.season and await seasons.finish(
            self.casino, reply.caller.server, query.season
        )
        await self.show(
            reply, replace(query, board=Board(finish.season.board)) if finish else query
        )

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
            server, own = reply.caller.server, whose.user_id == interaction.user.id
            try:
                found = await standings.record(self.casino, server, whose)
                screen, played = screens.stats(self.casino.games, whose.name, found), found.games
            except NoAccount:
                if not own:
                    raise
                screen, played = screens.NO_RECORD, []
            if own and not played:
                rules = await house_rules.of(self.casino.db, server)
                screen = replace(screen, rows=guide.first_deals(self.casino.games, rules))
            await reply.send(screen)

        await self.serve(interaction, answer)
