"""Opens a screen beside a private game, and takes one away again."""

from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes


class AsideCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.RulesAside, self._rules)
        services.routes.add(routes.StandingsAside, self._standings)
        services.routes.add(routes.Dismiss, self._dismiss)

    async def _rules(self, reply: Reply, route: routes.RulesAside) -> None:
        await self._in_a_new_message(reply, routes.Rules(**vars(route)))

    async def _standings(self, reply: Reply, route: routes.StandingsAside) -> None:
        await self._in_a_new_message(reply, routes.Standings(route.which))

    async def _in_a_new_message(self, reply: Reply, route: routes.Route) -> None:
        reply.clicked = None
        await self.services.routes.follow(reply, route)

    async def _dismiss(self, reply: Reply, route: routes.Dismiss) -> None:
        await reply.acknowledge()
        await reply.delete_clicked()
