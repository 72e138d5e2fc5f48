"""The end of a season, by an admin's hand or the calendar's, and the news of it."""

import logging

from casino import house_rules
from casino.economy import seasons
from cogs.admin.access import Duty, admit
from cogs.core.permissions import announcement_channel
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out_ending
from storage.deadlines import Deadline, Kind
from views import routes
from views.admin import season as screens
from views.economy import standings

log = logging.getLogger(__name__)


class SeasonsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Season, self._show)
        services.routes.add(routes.EndSeason, self._ask)
        services.routes.add(routes.ConfirmSeasonEnd, self.confirm)
        self.casino.scheduler.on(Kind.SEASON_END, self.end_month)
        self.casino.scheduler.on(Kind.SEASON_ROLL, self._call_the_roll)
        self.casino.scheduler.on(Kind.SEASON_NEWS, self.announce)

    async def _show(self, reply: Reply, route: routes.Season) -> None:
        outlook = await seasons.outlook(self.casino, admit(reply, Duty.SEASON).server)
        await reply.show(screens.season(outlook))

    async def _ask(self, reply: Reply, route: routes.EndSeason) -> None:
        caller = admit(reply, Duty.SEASON)
        rules = await seasons.propose_end(self.casino, caller)
        await reply.show(
            screens.ask(caller, rules, await seasons.outlook(self.casino, caller.server))
        )

    async def confirm(self, reply: Reply, route: routes.ConfirmSeasonEnd) -> None:
        played_out = await seasons.end(self.casino, admit(reply, Duty.SEASON), route.proposal)
        await reply.show(screens.ended())
        for table in played_out:
            call_out_ending(self.services, table)

    async def end_month(self, deadline: Deadline) -> None:
        for table in await seasons.end_month(self.casino, deadline):
            call_out_ending(self.services, table)

    async def _call_the_roll(self, deadline: Deadline) -> None:
        await self.services.membership.make_sure(
            deadline, seasons.PATIENCE, seasons.contenders, seasons.strike
        )
        await seasons.declare(self.casino, deadline)

    async def announce(self, deadline: Deadline) -> None:
        news = self.services.news
        finish = await seasons.finish(self.casino, deadline.server, deadline.ref)
        if finish and (guild := news.guild(deadline)):
            rules = await house_rules.of(self.casino.db, deadline.server)
            trouble = news.role_trouble(deadline, finish.season.role_id) if finish.champions else ""
            if channel := announcement_channel(guild, rules):
                await news.post(deadline, channel.id, standings.season_news(rules, finish, trouble))
        await seasons.announced(self.casino, deadline, role_failed=False)
