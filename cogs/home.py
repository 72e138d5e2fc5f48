"""Home, More, the open tables, and the buttons of the lobby and the greeting."""

from dataclasses import replace

from casino import home
from casino.economy import shop
from casino.tournaments.signup import regulars
from cogs.admin.access import Duty, may
from cogs.core.permissions import HOST, holds
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import show_table
from cogs.play.tables import open_table
from views import home as screens
from views import routes

# A lobby that was posted by an earlier release has all of these.
_PARTS = {
    "daily": routes.CollectBonus(),
    "puzzle": routes.OpenPuzzle(),
    "missions": routes.Missions(),
    "shop": routes.ShopPage(0),
    "tables": routes.OpenTables(),
    "events": routes.Events(0),
}


class HomeCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Home, self._home)
        services.routes.add(routes.HomeMore, self._more)
        services.routes.add(routes.Lobby, self._from_the_lobby)
        services.routes.add(routes.FirstTable, self._first_table)
        services.routes.add(routes.OpenTables, self._tables)
        services.routes.add(routes.NewTableForm, self._ask_which_table)
        services.routes.add(routes.NewTableTyped, self._open_table)

    def _extras(self, reply: Reply) -> screens.Extras:
        return screens.Extras(
            hosts=holds(reply.interaction, HOST),
            administers=may(reply.interaction, Duty.DESK),
            voice=self.services.voice is not None,
            dealer_is_in_voice=reply.caller.server in self.services.voice_sessions,
        )

    async def _home(self, reply: Reply, route: routes.Home) -> None:
        extras = self._extras(reply)
        if may(reply.interaction, Duty.ORDERS):
            extras = replace(
                extras, orders=await home.orders_waiting(self.casino, reply.caller.server)
            )
        found = await self.services.waiting(reply)
        await reply.show(screens.home(found, extras))
        await regulars.note_told(self.casino, reply.caller, found.series_news)
        await shop.note_told(self.casino, reply.caller.server, found.settled_orders)

    async def _more(self, reply: Reply, route: routes.HomeMore) -> None:
        found = await self.services.waiting(reply)
        await reply.show(screens.more(found, self.services.command_ids, self.services.links))

    async def _from_the_lobby(self, reply: Reply, route: routes.Lobby) -> None:
        reply.clicked = None  # the lobby stays as it is
        if part := _PARTS.get(route.to):
            await self.services.routes.follow(reply, part)
        else:
            await show_table(self.services, reply, route.to)

    async def _first_table(self, reply: Reply, route: routes.FirstTable) -> None:
        reply.clicked = None  # the greeting stays as it is
        found = await self.services.waiting(reply)
        if found.may_play and found.games:
            await show_table(self.services, reply, found.games[0].name)
        else:
            await self._home(reply, routes.Home())  # which says why not

    async def _tables(self, reply: Reply, route: routes.OpenTables) -> None:
        found, server = await self.services.waiting(reply), reply.caller.server
        games, extras = self.casino.games, self._extras(reply)
        await reply.show(screens.open_tables(found, games, server, extras, route.page or 0))

    async def _ask_which_table(self, reply: Reply, route: routes.NewTableForm) -> None:
        found = await self.services.waiting(reply)
        if found.may_play and found.games:
            await reply.ask(screens.table_form(found))
        else:
            await self._tables(reply, routes.OpenTables())

    async def _open_table(self, reply: Reply, route: routes.NewTableTyped) -> None:
        await open_table(self.services, reply, reply.typed["game"], reply.typed["style"])
