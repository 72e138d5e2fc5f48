"""Cancelling, or leaving, anything that asks first."""

from casino import proposals
from casino.refusals import Lapsed
from cogs.pit import Pit, PitCog
from cogs.reply import Reply
from storage.deadlines import Deadline, Kind
from views.admin import CANCELLED


class ProposalsCog(PitCog):
    def __init__(self, pit: Pit) -> None:
        super().__init__(pit)
        pit.routes["cancel"] = self.cancel
        self.casino.scheduler.on(Kind.PROPOSAL, self.lapse)

    async def cancel(self, reply: Reply, proposal: str) -> None:
        if not await proposals.drop(self.casino, reply.caller.server, int(proposal)):
            raise Lapsed(proposals.MINUTES)
        await reply.show(CANCELLED)

    async def lapse(self, deadline: Deadline) -> None:
        await proposals.drop(self.casino, deadline.server, deadline.ref)
