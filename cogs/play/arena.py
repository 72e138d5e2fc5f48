"""An arena's buttons. Most presses are only acknowledged, and one edit shows them all."""

from casino.play import arena, table_bets
from casino.play.table_bets import OnSpot, Typed
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.tables import answer_with, place_bet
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

    async def bet(self, reply: Reply, route: routes.ArenaBet) -> None:
        await place_bet(self.services, reply, route, OnSpot(route.spot, route.stake))

    async def change_bet(self, reply: Reply, route: routes.ArenaChangeBet) -> None:
        bettor = await table_bets.bettor(self.casino, reply.caller, route.table)
        await reply.ask(screens.bet_form(bettor, self.services.views[bettor.game.name]))

    async def bet_typed(self, reply: Reply, route: routes.ArenaBetTyped) -> None:
        await place_bet(self.services, reply, route, Typed(reply.typed))

    async def move(self, reply: Reply, route: routes.ArenaMove) -> None:
        step = arena.Step(route.table, route.round_id, route.step)
        state = await arena.choose(self.casino, reply.caller, step, Move(route.move))
        await answer_with(self.services, reply, state)

    async def own_seat(self, reply: Reply, route: routes.OwnSeat) -> None:
        own = await arena.own_seat(self.casino, reply.caller, route.table)
        await reply.ask(screens.own_seat(own, reply.caller.user_id))
