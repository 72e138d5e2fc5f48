"""The bet slip's buttons, and those under More, which the slip and a result share."""

from dataclasses import replace

from casino.play import slips, solo
from casino.play.slips import Tap
from casino.play.solo import SoloTable
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out, show
from storage.slips import Slip
from views import routes
from views.play import slip as screens


class SlipCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Slip, self.tap)
        services.routes.add(routes.SoloMore, self._more)
        services.routes.add(routes.SetPictures, self._set_pictures)

    async def tap(self, reply: Reply, route: routes.Slip) -> None:
        tap = Tap(route.tap or Tap.LOOK)
        table, slip = await slips.tap(self.casino, reply.caller, route.key, tap, route.what or "")
        await _show(self.services, reply, table, slip)

    async def _more(self, reply: Reply, route: routes.SoloMore) -> None:
        table, slip = await slips.tap(self.casino, reply.caller, route.key, Tap.LOOK)
        if not self.services.pictures.on:  # so there are none to offer
            table.rules = replace(table.rules, pictures=False)
        if route.of_slip:
            await _show(self.services, reply, table, slip, more=True)
        else:
            await show(self.services, reply, table, more=True)

    async def _set_pictures(self, reply: Reply, route: routes.SetPictures) -> None:
        await solo.set_pictures(self.casino, reply.caller, on=bool(route.on))
        await self._more(reply, routes.SoloMore(route.key, route.of_slip))


async def _show(
    services: Services, reply: Reply, table: SoloTable, slip: Slip, *, more: bool = False
) -> None:
    screen = screens.screen(services.views[table.game.name], table, slip, more=more)
    call_out(services, table, screen)
    if reply.clicked:
        services.late_redraws.overtake(reply.clicked.id)
    await reply.show(screen)
