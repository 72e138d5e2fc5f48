"""Joining every event of a series, stopping that, and the job that enters its regulars."""

from casino.tournaments.signup import regulars
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.tournaments.vacancies import look_before_starting
from storage.deadlines import Deadline, Kind
from views import routes
from views.tournaments import replies


class SeriesCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.scheduler.on(Kind.REGULARS, self._enter_regulars)
        services.routes.add(routes.JoinSeries, self._join)
        services.routes.add(routes.StopSeries, self._stop)

    async def _join(self, reply: Reply, route: routes.JoinSeries) -> None:
        await look_before_starting(self, reply.caller.server, route.which)
        part = await regulars.join(self.casino, reply.caller, route.which, route.price, route.team)
        await reply.show(replies.joined_series(part))

    async def _stop(self, reply: Reply, route: routes.StopSeries) -> None:
        part = await regulars.stop(self.casino, reply.caller, route.which)
        await reply.show(replies.stopped_series(part))

    async def _enter_regulars(self, deadline: Deadline) -> None:
        await regulars.give_another_try(self.casino, deadline)
        while user_ids := await regulars.next_to_enter(self.casino, deadline):
            found = await self.services.membership.as_callers(deadline, user_ids)
            await regulars.enter(self.casino, deadline, found)
