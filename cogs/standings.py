"""`/leaderboard` and `/stats`."""

import asyncio
import logging

import discord
from discord import app_commands

from casino import standings
from casino.standings import Page, Query
from cogs.options import GAME_CHOICES, choices, player
from cogs.pit import Pit, PitCog
from cogs.reply import UNREACHABLE, Reply
from storage.standings import ALL_GAMES, Board, Span
from views import standings as screens

log = logging.getLogger(__name__)

ROLL_CALLS = 4
ROLL_CALL_SECONDS = 1.5


async def current_page(
    pit: Pit, server: int, query: Query, user_id: int = 0, calls: int = ROLL_CALLS
) -> Page:
    """A page of present members under their present names, as far as Discord will say.

    Without a privileged intent there is no word of a member leaving, so we ask.
    """
    guild, called = pit.client.get_guild(server), set[int]()
    page = await standings.page(pit.casino, server, query, user_id)
    for _ in range(calls):
        if guild is None or not page.roll:
            break
        try:
            async with asyncio.timeout(ROLL_CALL_SECONDS):
                members = await guild.query_members(user_ids=page.roll, limit=100, cache=False)
        except (*UNREACHABLE, discord.ConnectionClosed, RuntimeError) as error:
            log.warning("Could not look up the members of server %d: %r", server, error)
            break
        called.update(page.roll)
        present = {member.id: member.display_name for member in members}
        if not await standings.roll_call(pit.casino, server, page.roll, present):
            break
        page = await standings.page(pit.casino, server, query, user_id)
        if all(row.user_id in called for _, row in page.rows if row.user_id):
            break
    return page


class StandingsCog(PitCog):
    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes["board"] = self.turn_page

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

    async def turn_page(
        self, reply: Reply, board: str, span: str, game: str, season: str, page: str
    ) -> None:
        await self.show(reply, Query(Board(board), Span(span), game, int(season), int(page)))

    async def show(self, reply: Reply, query: Query) -> None:
        caller = reply.caller
        await standings.roll_call(
            self.casino, caller.server, [caller.user_id], {caller.user_id: caller.name}
        )
        page = await current_page(self.pit, caller.server, query, caller.user_id)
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
