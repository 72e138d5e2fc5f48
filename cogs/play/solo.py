"""Solo play in any game: its command, its buttons and its clock."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

import discord
from discord.ext import commands

from casino.play import solo
from casino.play.solo import SoloTable, Turn
from casino.refusals import BadHandCount
from cogs.core.late_redraws import Redraw
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.burial import Burial
from games.round import Move
from games.twenty_one import INSURE
from storage.database import DatabaseUnavailable
from storage.deadlines import Deadline, Kind
from views import routes
from views.play import bet_form, moves
from views.play import solo as screens
from views.play.game import GameView
from views.screen import Screen


def call_out(services: Services, table: SoloTable, screen: Screen) -> None:
    if session := services.voice_sessions.get(table.server):
        session.call_hand(table.player.user_id, screen.cue)


async def show(services: Services, reply: Reply, table: SoloTable, *, more: bool = False) -> None:
    view, clicked = services.views[table.game.name], reply.clicked
    result = screens.screen(view, table, more=more)
    if clicked:
        services.late_redraws.overtake(clicked.id)
    if table.rules.pause and (frames := screens.build_up(view, table)):
        await _run_show(services, reply, table, [*frames, result])
        return
    if not table.old_news:
        call_out(services, table, result)
    if clicked and clicked.id in services.mid_show:
        await reply.acknowledge()  # a second tap on Deal must not give the result away
    elif (sent := await reply.show(result)) and table.in_play:
        with suppress(DatabaseUnavailable):  # the bet was taken, so this must not read as a refusal
            await solo.note_message(services.casino, table.server, table.round_id, sent)


async def show_table(services: Services, reply: Reply, key: str) -> None:
    """A player's table as it stands. Nothing is staked."""
    if services.views[solo.game_of(key)].uses_slip:
        await services.routes.follow(reply, routes.Slip(key))
    else:
        await show(services, reply, await solo.look(services.casino, reply.caller, key))


def call_out_ending(services: Services, table: SoloTable) -> None:
    """Say how the house ended a round. Its message is redrawn by a deadline."""
    call_out(services, table, screens.screen(services.views[table.game.name], table))


async def _run_show(
    services: Services, reply: Reply, table: SoloTable, frames: list[Screen]
) -> None:
    shown_in = (reply.clicked or reply.interaction).id
    services.mid_show.add(shown_in)
    try:
        call_out(services, table, frames[0])
        await reply.show(frames[0])
        for frame in frames[1:]:
            await services.sleep(table.rules.pause)
            call_out(services, table, frame)
            await reply.update(frame)
    finally:
        services.mid_show.discard(shown_in)


class SoloGameCog(BaseCog):
    """The base of a game's own cog, which adds its slash command."""

    game: ClassVar[str]
    view: ClassVar[type[GameView[Any]]]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.views[self.game] = self.view(self.casino.games[self.game], services.deck)

    async def play(self, reply: Reply, options: Mapping[str, str | None], hands: int = 0) -> None:
        """Deal the bets given. A command with no options only shows the table."""
        wanted = {spot: text for spot, text in options.items() if text is not None}
        if wanted or hands:
            table = await solo.deal(self.casino, reply.caller, self.game, wanted, hands or 1)
            await show(self.services, reply, table)
        else:
            await show_table(self.services, reply, self.game)


class SoloCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Deal, self.deal)
        services.routes.add(routes.FirstDeal, self._first_deal)
        services.routes.add(routes.ChangeBet, self.change_bet)
        services.routes.add(routes.BetTyped, self.bet_typed)
        services.routes.add(routes.SoloMove, self.move)
        services.routes.add(routes.SoloBack, self._back)
        services.routes.add(routes.InsureLess, self.insure_less)
        services.routes.add(routes.InsuranceTyped, self.insurance_typed)
        self.casino.scheduler.on(Kind.HAND, self.time_out)
        services.late_redraws.on(Kind.HAND_REDRAW, self._ending)
        self._burial = Burial()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self._burial.note_message(message.channel.id, message.id)

    async def _show_in_sight(self, reply: Reply, table: SoloTable, last_round: int) -> None:
        """Show a deal in the message that was clicked, or in a new one if that is buried."""
        old, mid_show = reply.clicked, self.services.mid_show
        if old is None or old.id in mid_show or not self._burial.is_buried(old):
            await show(self.services, reply, table)
        elif not (old.embeds or old.flags.suppress_embeds):
            await reply.acknowledge()  # a second tap, and the first has moved play on
        else:
            self.services.late_redraws.overtake(old.id)
            mid_show.add(old.id)
            try:
                await reply.redraw(screens.moved_down(table, last_round))
                reply.clicked = None
                await show(self.services, reply, table)
            finally:
                mid_show.discard(old.id)

    async def deal(self, reply: Reply, route: routes.Deal) -> None:
        bets = screens.unpack(self.casino.games[solo.game_of(route.key)], route.packed)
        table = await solo.deal(
            self.casino, reply.caller, route.key, bets, route.hands, route.after
        )
        await self._show_in_sight(reply, table, last_round=route.after)

    async def _first_deal(self, reply: Reply, route: routes.FirstDeal) -> None:
        reply.clicked = None  # the hand is a message of its own
        bets = screens.unpack(self.casino.games[route.game], route.packed)
        await show(
            self.services, reply, await solo.deal(self.casino, reply.caller, route.game, bets, 1)
        )

    async def change_bet(self, reply: Reply, route: routes.ChangeBet) -> None:
        table = await solo.look(self.casino, reply.caller, route.key)
        if table.in_play:
            await show(self.services, reply, table)
        else:
            await reply.ask(bet_form.solo(table, self.services.views[table.game.name]))

    async def bet_typed(self, reply: Reply, route: routes.BetTyped) -> None:
        wanted = reply.typed
        hands = wanted.pop("hands", "1").strip()
        if not (len(hands) == 1 and hands.isdecimal()):
            raise BadHandCount(self.casino.games[solo.game_of(route.key)].max_hands)
        table = await solo.deal(
            self.casino, reply.caller, route.key, wanted, int(hands), route.after
        )
        await self._show_in_sight(reply, table, last_round=route.after)

    async def move(self, reply: Reply, route: routes.SoloMove) -> None:
        table = await solo.move(self.casino, reply.caller, _turn(route), Move(route.move))
        await show(self.services, reply, table)

    async def _back(self, reply: Reply, route: routes.SoloBack) -> None:
        await show(self.services, reply, await solo.look(self.casino, reply.caller, route.key))

    async def insure_less(self, reply: Reply, route: routes.InsureLess) -> None:
        turn = _turn(route)
        table = await solo.look(self.casino, reply.caller, turn.key)
        play = table.round.play if table.round and turn.is_next(table) else None
        if play and (choices := play.amounts(turn.seat, INSURE)):
            submit = routes.InsuranceTyped(**vars(route)).id(reply.caller.user_id)
            await reply.ask(moves.insurance_form(submit, choices))
        else:
            await show(self.services, reply, table)

    async def insurance_typed(self, reply: Reply, route: routes.InsuranceTyped) -> None:
        amount = reply.typed.get("amount", "")
        table = await solo.move(self.casino, reply.caller, _turn(route), INSURE, amount)
        await show(self.services, reply, table)

    async def time_out(self, deadline: Deadline) -> None:
        if table := await solo.time_out(self.casino, deadline):
            call_out_ending(self.services, table)

    async def _ending(self, deadline: Deadline) -> Redraw | None:
        table = await solo.table_to_redraw(self.casino, deadline)
        if not (table and table.round and table.round.stored.message):
            return None
        screen = screens.screen(self.services.views[table.game.name], table)
        return Redraw(table.round.stored.message, screen)


def _turn(route: routes.SoloTurn) -> Turn:
    return Turn(route.key, route.round_id, route.seat, route.step)
