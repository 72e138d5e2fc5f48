"""An arena's buttons. A press in the room is acknowledged, and one edit shows them all.

A press on a player's own seat redraws that seat.
"""

from collections.abc import Awaitable

from casino.play import arena, arena_seats, table_bets
from casino.play.table_bets import OnSpot, Request, Typed
from casino.play.table_state import TableState
from casino.refusals import Refusal
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.live_seats import LiveSeats, pressed_seat
from cogs.play.tables import answer_with
from games.round import Move
from views import refusals, routes
from views.play import bet_form

Press = Awaitable[TableState | None]


class ArenaCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._seats = LiveSeats(services)
        services.table_watchers.append(self._seats.changed)
        services.routes.add(routes.ArenaBet, self.bet)
        services.routes.add(routes.ArenaChangeBet, self.change_bet)
        services.routes.add(routes.ArenaBetTyped, self.bet_typed)
        services.routes.add(routes.ArenaTakeBack, self._take_back)
        services.routes.add(routes.ArenaMove, self.move)
        services.routes.add(routes.OwnSeat, self.own_seat)
        services.routes.add(routes.Seen, lambda reply, route: reply.acknowledge())

    def _bet(self, reply: Reply, route: routes.NextRound, request: Request) -> Press:
        return table_bets.bet(self.casino, reply.caller, route.table, route.round_id, request)

    async def bet(self, reply: Reply, route: routes.ArenaBet) -> None:
        press = self._bet(reply, route, OnSpot(route.spot, route.stake))
        await self._answer(reply, route.table, press)

    async def change_bet(self, reply: Reply, route: routes.ArenaChangeBet) -> None:
        bettor = await table_bets.bettor(self.casino, reply.caller, route.table)
        await reply.ask(bet_form.in_arena(bettor, self.services.views[bettor.game.name]))

    async def bet_typed(self, reply: Reply, route: routes.ArenaBetTyped) -> None:
        """A refusal is left to the dispatcher, which offers the form again."""
        state = await self._bet(reply, route, Typed(reply.typed))
        if pressed_seat(reply):
            await self._show_seat(reply, route.table)
        else:
            await answer_with(self.services, reply, state)

    async def _take_back(self, reply: Reply, route: routes.ArenaTakeBack) -> None:
        press = table_bets.take_back(self.casino, reply.caller, route.table, route.round_id)
        await self._answer(reply, route.table, press)

    async def move(self, reply: Reply, route: routes.ArenaMove) -> None:
        step = arena.Step(route.table, route.round_id, route.step)
        press = arena.choose(self.casino, reply.caller, step, Move(route.move))
        await self._answer(reply, route.table, press)

    async def own_seat(self, reply: Reply, route: routes.OwnSeat) -> None:
        await self._show_seat(reply, route.table)

    async def _answer(self, reply: Reply, table_id: int, press: Press) -> None:
        if not pressed_seat(reply):
            await answer_with(self.services, reply, await press)
            return
        why_not = ""
        try:
            await press
        except Refusal as refusal:  # told on the seat, which a new message would push away
            why_not = refusals.explain(refusal, await self.services.currency(reply.caller.server))
        await self._show_seat(reply, table_id, why_not)

    async def _show_seat(self, reply: Reply, table_id: int, refusal: str = "") -> None:
        part = await arena_seats.look_in(self.casino, reply.caller, table_id)
        await self._seats.at(reply.caller.server, table_id).answer(reply, part, refusal)
