"""Cancelling, or leaving, anything that asks first."""

from dataclasses import replace

from casino import proposals
from casino.refusals import Lapsed
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.deadlines import Deadline, Kind
from views import routes
from views.admin.moderation import CANCELLED
from views.navigation import home


class ProposalsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Cancel, self.cancel)
        self.casino.scheduler.on(Kind.PROPOSAL, self.lapse)

    async def cancel(self, reply: Reply, route: routes.Cancel) -> None:
        if not await proposals.drop(self.casino, reply.caller.server, route.proposal):
            raise Lapsed(proposals.MINUTES)
        if route.back is None:
            await reply.show(replace(CANCELLED, rows=[[home()]]))
            return
        name, _owner, *details = route.back.split("/")
        router = self.services.routes
        await router.follow(reply, router.kinds[name].parse(details))

    async def lapse(self, deadline: Deadline) -> None:
        await proposals.drop(self.casino, deadline.server, deadline.ref)
