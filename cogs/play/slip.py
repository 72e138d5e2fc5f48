"""The bet slip's buttons."""

from casino.play import slips
from casino.play.slips import Tap
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out
from views import routes
from views.play import slip as screens


class SlipCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Slip, self.tap)

    async def tap(self, reply: Reply, route: routes.Slip) -> None:
        tap = Tap(route.tap or Tap.LOOK)
        table, slip = await slips.tap(self.casino, reply.caller, route.key, tap, route.what or "")
        screen = screens.screen(self.services.views[table.game.name], table, slip)
        call_out(self.services, table, screen)
        if reply.clicked:
            self.services.late_redraws.overtake(reply.clicked.id)
        await reply.show(screen)
