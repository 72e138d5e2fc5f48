"""An arena's buttons. Most presses are only acknowledged, and one edit shows them all."""

from casino.play import arena
from casino.play.table_state import TableState
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.tables import answer_with
from games.round import Move
from views import routes
from views.play import arena as screens


class ArenaCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.ArenaBet, self.bet)
        services.routes.add(routes.ArenaChangeBet, self.change_bet)
        services.routes.add(routes.ArenaBetTyped, self.bet_typed)
        services.routes.add(routes.ArenaMove, self.move)
        services.routes.add(routes.OwnSeat, self.own_seat)
        services.routes.add(routes.Seen, lambda reply, route: reply.acknowledge())

    async def _answer(self, reply: Reply, state: TableState | None) -> None:
        await (answer_with(self.services, reply, state) if state else reply.acknowledge())

    async def bet(self, reply: Reply, route: routes.ArenaBet) -> None:
        where, wanted = (route.table, route.round_id), {route.spot: route.stake}
        await self._answer(
            reply, await arena.bet(self.casino, reply.caller, *where, wanted, adding=True)
        )

    async def change_bet(self, reply: Reply, route: routes.ArenaChangeBet) -> None:
        bettor = await arena.bettor(self.casino, reply.caller, route.table)
        view = self.services.views[bettor.game.name]
        await reply.ask(screens.bet_form(bettor, reply.caller.user_id, view))

    async def bet_typed(self, reply: Reply, route: routes.ArenaBetTyped) -> None:
        where = route.table, route.round_id
        await self._answer(
            reply, await arena.bet(self.casino, reply.caller, *where, reply.typed, adding=False)
        )

    async def move(self, reply: Reply, route: routes.ArenaMove) -> None:
        step = arena.Step(route.table, route.round_id, route.step)
        await self._answer(
            reply, await arena.choose(self.casino, reply.caller, step, Move(route.move))
        )

    async def own_seat(self, reply: Reply, route: routes.OwnSeat) -> None:
        own = await arena.own_seat(self.casino, reply.caller, route.table)
        await reply.ask(screens.own_seat(own, reply.caller.user_id))
