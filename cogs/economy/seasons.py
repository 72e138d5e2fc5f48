"""The end of a season, by an admin's hand or the calendar's, and the news of it."""

import logging

import discord

from casino import house_rules
from casino.economy import seasons
from casino.economy.seasons import Finish
from casino.economy.standings import Query
from cogs.core.permissions import ADMIN, announcement_channel
from cogs.core.reply import Reply, contents
from cogs.core.roles import Holders, hand_over
from cogs.core.services import BaseCog, Services
from cogs.economy.standings import current_page
from cogs.play.solo import redraw
from storage.deadlines import Deadline, Kind
from storage.standings import Board
from views import routes
from views.admin import moderation
from views.economy import standings

log = logging.getLogger(__name__)


class SeasonsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.ConfirmSeasonEnd, self.confirm)
        self.casino.scheduler.on(Kind.SEASON_END, self.end_month)
        self.casino.scheduler.on(Kind.SEASON_NEWS, self.announce)

    async def confirm(self, reply: Reply, route: routes.ConfirmSeasonEnd) -> None:
        caller = reply.require(ADMIN)
        await self._call_the_roll(caller.server)
        played_out = await seasons.end(self.casino, caller, route.proposal)
        await reply.show(moderation.SEASON_ENDED)
        for table in played_out:
            await redraw(self.services, table)

    async def end_month(self, deadline: Deadline) -> None:
        await self._call_the_roll(deadline.server)
        for table in await seasons.end_month(self.casino, deadline):
            await redraw(self.services, table)

    async def _call_the_roll(self, server: int) -> None:
        """So that the title does not go to someone who has left."""
        rules = await house_rules.of(self.casino.db, server)
        await current_page(self.services, server, Query(Board(rules.season_board)), calls=40)

    async def announce(self, deadline: Deadline) -> None:
        """A refusal from Discord ends the matter. An outage is raised, and so tried again."""
        guild, trouble = self.services.client.get_guild(deadline.server), ""
        finish = await seasons.finish(self.casino, deadline.server, deadline.ref)
        if guild and finish:
            rules = await house_rules.of(self.casino.db, guild.id)
            previous = await seasons.finish(self.casino, guild.id, deadline.ref - 1)
            trouble = await hand_over(guild, _holders(previous), _holders(finish))
            try:
                if channel := announcement_channel(guild, rules):
                    await channel.send(**contents(standings.season_news(rules, finish, trouble)))
            except (discord.Forbidden, discord.NotFound) as error:
                log.info("Could not announce the season in server %d: %s", guild.id, error)
        await seasons.announced(self.casino, deadline, role_failed=bool(trouble))


def _holders(finish: Finish | None) -> Holders:
    return (
        (finish.season.role_id, [row.user_id for row in finish.winners]) if finish else (None, [])
    )
