"""The pages of an event's standings."""

from casino.tournaments.signup import lookup
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.tournaments import event_standings as screens
from views.tournaments.events import PAGE


async def show_standings(cog: BaseCog, reply: Reply, which: str | None, first: int = 0) -> None:
    server, viewer = reply.caller.server, reply.caller.user_id
    top, skip = screens.rows_to_read(first), screens.rows_to_skip(first)
    found = await lookup.standings(cog.casino, server, which, top, viewer, skip)
    await reply.show(screens.standings(cog.casino.games, found, viewer, first))


class EventStandingsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.StandingsFrom, self._from_row)
        services.routes.add(routes.StandingsPage, self._numbered_page)
        services.routes.add(routes.FindMe, self._around_own)

    async def _from_row(self, reply: Reply, route: routes.StandingsFrom) -> None:
        await show_standings(self, reply, route.which, route.row)

    async def _numbered_page(self, reply: Reply, route: routes.StandingsPage) -> None:
        await show_standings(self, reply, route.which, route.page * PAGE)

    async def _around_own(self, reply: Reply, route: routes.FindMe) -> None:
        caller = reply.caller
        own = await lookup.row_number(self.casino, caller.server, route.which, caller.user_id)
        await show_standings(self, reply, route.which, max(own - screens.ABOVE_OWN, 0))
