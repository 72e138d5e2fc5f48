"""The boards, in one cog with Me."""

import logging
from typing import Any

import discord
from discord import app_commands

from casino import house_rules
from casino.economy import standings
from casino.economy.standings import Page, Query
from casino.members import ROLL_CALL
from cogs.core.options import GAME_CHOICES, choices
from cogs.core.reply import Reply
from cogs.core.services import Services
from cogs.economy.profile import ProfileCommands
from storage.economy.standings import ALL_GAMES, Board, Span
from views import routes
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


class StandingsCog(ProfileCommands):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Boards, self._open)
        services.routes.add(routes.BoardPage, self.turn_page)
        services.routes.add(routes.BoardMore, self._ask_which)
        services.routes.add(routes.BoardChosen, self._show_chosen)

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
        async def answer(reply: Reply) -> None:
            server = reply.caller.server
            which = Board(board or (Board.PROFIT if period or game or season else Board.CHIPS))
            if season and not board and not game:  # it opens on the board that decided it
                which = await standings.deciding_board(self.casino, server, season) or which
            span = Span(period) if period else None
            query = await standings.asked_for(
                self.casino, server, which, span, game or ALL_GAMES, season or 0
            )
            await self.show(reply, query)

        await self.serve(interaction, answer)

    async def _open(self, reply: Reply, route: routes.Boards) -> None:
        await self.show(reply, Query(Board.CHIPS), private=True)

    async def turn_page(self, reply: Reply, route: routes.BoardPage) -> None:
        """A public board turns for its owner. Anyone else gets a copy of their own."""
        data: Any = reply.interaction.data
        own = data["custom_id"] == route.id(reply.caller.user_id)
        query = Query(Board(route.board), Span(route.span), route.game, route.season, route.page)
        await self.show(reply, query, private=not own or reply.caller.message is None)

    async def _ask_which(self, reply: Reply, route: routes.BoardMore) -> None:
        rules = await house_rules.of(self.casino.db, reply.caller.server)
        query = Query(Board(route.board), Span(route.span), route.game, route.season)
        await reply.ask(screens.more_form(self.casino.games, query, rules.season))

    async def _show_chosen(self, reply: Reply, route: routes.BoardChosen) -> None:
        game, season = reply.typed.get("game", screens.EVERY_GAME), reply.typed.get("season", 0)
        game = ALL_GAMES if game == screens.EVERY_GAME else game
        query = Query(Board(route.board), Span(route.span), game, int(season))
        await self.show(reply, query, private=True)

    async def show(self, reply: Reply, query: Query, *, private: bool = False) -> None:
        caller = reply.caller
        await standings.roll_call(
            self.casino, caller.server, [caller.user_id], {caller.user_id: caller.name}
        )
        page = await current_page(self.services, caller.server, query, caller.user_id)
        await reply.show(
            screens.leaderboard(self.casino.games, caller.user_id, page, private=private)
        )
