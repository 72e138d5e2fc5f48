"""`/table`, a shared table's buttons, and its clocks."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from casino.play import table_bets, tables
from casino.play.arena_seats import Question
from casino.play.table_bets import OnSpot, Request, Typed, Usual
from casino.play.table_state import TableState
from casino.play.tables import TableTurn
from casino.refusals import BotLacks, NoTable, NotYourTurn, OutsideLimits, Refusal
from cogs.core.live_message import LiveMessage, Snapshot
from cogs.core.options import GAME_CHOICES, choices
from cogs.core.permissions import check_can_run_table, is_staff
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.burial import BURIED_UNDER
from cogs.play.passing_notices import PassingNotices
from cogs.play.table_readings import TableReadings
from games.arena import ARENA
from games.round import Move
from games.twenty_one import INSURE
from storage.deadlines import Deadline, Kind
from storage.tables import Phase, Table
from views import routes
from views.challenges import match
from views.play import bet_form, moves, roads, table_more
from views.play import table as screens
from views.play.arena import room
from views.play.game import GameView
from views.screen import Screen

LONGEST_HOLD = 10 * 60  # seconds, after which a table plays on unseen

R = TypeVar("R", bound=routes.Route)


def _screen(view: GameView[Any], state: TableState) -> Screen:
    if state.challenge:
        return match.screen(view, state, state.challenge)
    return room.screen(view, state) if state.table.dealing else screens.screen(view, state)


class TableMessage(LiveMessage[Services]):
    buried_under = BURIED_UNDER

    _question: object = None  # that is on the screen
    _latest: Question | None = None  # that it has been told of
    _shown_since = 0.0
    _holds = 0
    _asked_for = False

    def redraw(self) -> None:
        self._asked_for = True
        super().redraw()

    def table_changed(self, table: Table) -> None:
        """While an arena asks the same question, little changes but how many have answered."""
        before, self._latest = self._latest, Question.at(table)
        if table.dealing and self._latest == before:
            self.count_changed(table.version)
        else:
            self.changed(table.version)

    def awaits_the_call(self, table: Table) -> bool:
        """A tournament's table is first posted once its players have been pinged."""
        return table.tournament_id > 0 and self.message_id is None and not self._asked_for

    def unseen(self, state: TableState) -> bool:
        """Whether the clock has run out on a question that Discord was slow to show."""
        if not state.clock or state.table.phase == Phase.SHOWING:
            return False
        shown_for = self.services.casino.elapsed() - self._shown_since
        seen = self.snapshot(state).question == self._question and 2 * shown_for >= state.clock.span
        self._holds = 0 if seen else self._holds + state.clock.span
        return not seen and self._holds <= LONGEST_HOLD

    def snapshot(self, state: TableState) -> Snapshot:
        table, phase = state.table, state.table.phase
        screen = _screen(self.services.views[table.game], state)
        moment = screen.cue.moment if screen.cue else (table.current_id, table.step)
        turns_taken = len(state.next.seats) if state.betting.in_turn else 0
        question = moment, phase, turns_taken, state.clock is None
        return Snapshot(screen, state.table.version, phase == Phase.CLOSED, question)

    async def look(self) -> Snapshot | None:
        state = await tables.look(self.services.casino, self.server, self.id)
        return self.snapshot(state) if state else None

    def drawn(self, snapshot: Snapshot) -> None:
        super().drawn(snapshot)
        if snapshot.question != self._question:
            self._question, self._holds = snapshot.question, 0
            self._shown_since = self.services.casino.elapsed()
        # A challenge has no cue, so it never takes the dealer's voice from the channel's table.
        if snapshot.screen.cue and (session := self.services.voice_sessions.get(self.server)):
            session.call_table(self.channel.id, self.id, snapshot.screen.cue, closed=snapshot.last)

    async def posted(self, message_id: int) -> None:
        await tables.note_message(self.services.casino, self.server, self.id, message_id)

    async def locked_out(self) -> None:
        await tables.abandon(self.services.casino, self.server, self.id)
        if session := self.services.voice_sessions.get(self.server):
            session.call_table(self.channel.id, self.id, None, closed=True)


def message_of(services: Services, server: int, table: Table) -> TableMessage:
    return services.live_messages.message(
        TableMessage, server, table.id, table.channel_id, table.message_id
    )


async def answer_with(services: Services, reply: Reply, state: TableState | None) -> None:
    """With no state, the press is acknowledged, and the table's next edit shows it."""
    if state is None:
        await reply.acknowledge()
    else:
        message = message_of(services, reply.caller.server, state.table)
        await message.answer(reply, message.snapshot(state))
    if _is_from_more(reply):  # which has done its job, and is in the table's way
        await reply.delete_clicked()


def _is_from_more(reply: Reply) -> bool:
    clicked = reply.clicked
    is_private_text = clicked is not None and clicked.flags.ephemeral and not clicked.embeds
    return is_private_text and _is_a_press(reply)


def _is_a_press(reply: Reply) -> bool:
    """And not a form."""
    return reply.interaction.type is discord.InteractionType.component


async def move_below_notice(services: Services, server: int, channel_id: int) -> None:
    """After the bot has posted in a channel, so that its tables stay at the foot of it."""
    for table in await tables.open_in(services.casino, server, channel_id):
        message_of(services, server, table).move_down()


async def place_bet(
    services: Services,
    reply: Reply,
    route: routes.NextRound,
    request: Request,
    *,
    secret: bool = False,
) -> None:
    state = await table_bets.bet(
        services.casino, reply.caller, route.table, route.round_id, request, secret=secret
    )
    await answer_with(services, reply, state)


async def open_table(services: Services, reply: Reply, game: str, style: str) -> None:
    check_can_run_table(reply.interaction)
    await reply.acknowledge()  # which gives the answer its place above the table
    dealing = ARENA if style == ARENA else ""
    table = await tables.open_table(services.casino, reply.caller, game, dealing)
    message = message_of(services, reply.caller.server, table)
    await message.tried.wait()
    if message.lost:  # as in a private thread that the bot has not been added to
        raise BotLacks(["view_channel"], table.channel_id)
    # A new message would lie under the table, so a press is answered where it was made.
    await reply.show(screens.opened())


class TablesCog(BaseCog):
    table = app_commands.Group(name="table", description="Play together at a shared table")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.casino.table_changed = self._changed
        for kind in (Kind.TABLE, Kind.TABLE_IDLE):
            self.casino.scheduler.on(kind, self._time_up)
        self._notices = PassingNotices(self.casino.sleep)
        self._readings = TableReadings(self.casino)
        self._on_press(routes.TableBet, self.bet)
        self._on_press(routes.TableChangeBet, self.change_bet)
        self._on_press(routes.TableBetTyped, self.bet_typed)
        self._on_press(routes.SecretBet, self._secret_bet)
        self._on_press(routes.SecretBetTyped, self._secret_bet_typed)
        self._on_press(routes.ComeBack, self._come_back)
        self._on_press(routes.TableMore, self._more)
        self._on_press(routes.TableRoads, self._roads)
        self._on_press(routes.OwnBet, self._own_bet)
        self._on_press(routes.TakeBack, self.take_back)
        self._on_press(routes.TableMove, self.move)
        self._on_press(routes.TableInsureLess, self.insure_less)
        self._on_press(routes.TableInsuranceTyped, self.insurance_typed)

    async def cog_unload(self) -> None:
        self._notices.stop()

    def _on_press(self, kind: type[R], handler: Callable[[Reply, R], Awaitable[None]]) -> None:
        """Keeps refusals out of the table's way."""

        async def answer(reply: Reply, route: R) -> None:
            try:
                await handler(reply, route)
            except Refusal as refusal:
                if refusal == NotYourTurn(seated=True) and _is_a_press(reply):
                    await reply.acknowledge()  # the table says whose turn it is
                    return
                self._notices.remove_once_read(reply)
                raise

        self.services.routes.add(kind, answer)

    def _message(self, server: int, table: Table) -> TableMessage:
        return message_of(self.services, server, table)

    async def _time_up(self, deadline: Deadline) -> None:
        await tables.time_up(
            self.casino,
            deadline,
            lambda state: self._message(deadline.server, state.table).unseen(state),
        )

    def _changed(self, server: int, table: Table) -> None:
        message = self._message(server, table)
        if not message.awaits_the_call(table):
            message.table_changed(table)
        for watcher in self.services.table_watchers:
            watcher(server, table)

    @commands.Cog.listener("on_clocks_restarted")
    @commands.Cog.listener()
    async def on_clocks_renewed(self, affects: Callable[[int], bool] = bool) -> None:
        for server, table in await tables.all_open(self.casino):
            if affects(server):
                self._message(server, table).redraw()

    @table.command(description="Open a table in this channel, for everyone to join")
    @app_commands.describe(
        game="Which game",
        style="A hand each, in turn; or an arena, where 1,000 play the same cards",
    )
    @app_commands.choices(game=GAME_CHOICES, style=choices({"seats": "Seats", ARENA: "Arena"}))
    async def open(self, interaction: discord.Interaction, game: str, style: str = "seats") -> None:
        await self.serve(interaction, lambda reply: open_table(self.services, reply, game, style))

    @table.command(description="Close this channel's table, once the round is over")
    async def close(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            may = interaction.permissions
            moderator = may.manage_messages or may.manage_channels or may.manage_guild
            table = await tables.close_table(
                self.casino, reply.caller, moderator=moderator or is_staff(interaction)
            )
            await reply.send(screens.said_closed(table))
            self._notices.remove_once_read(reply)

        await self.serve(interaction, answer)

    async def _answer(self, reply: Reply, state: TableState | None) -> None:
        await answer_with(self.services, reply, state)

    async def _come_back(self, reply: Reply, route: routes.ComeBack) -> None:
        await self._answer(reply, await tables.come_back(self.casino, reply.caller, route.table))

    async def _look(self, reply: Reply, table_id: int) -> TableState:
        state = await self._readings.look(reply.caller.server, table_id)
        if state is None:
            raise NoTable
        return state

    async def _more(self, reply: Reply, route: routes.TableMore) -> None:
        state = await self._look(reply, route.table)
        view = self.services.views[state.table.game]
        await reply.send(table_more.screen(view, state, reply.caller.user_id))

    async def _roads(self, reply: Reply, route: routes.TableRoads) -> None:
        table = (await self._look(reply, route.table)).table
        await reply.show(roads.screen(self.services.views[table.game].deck, table.road))

    async def _own_bet(self, reply: Reply, route: routes.OwnBet) -> None:
        state = await tables.look(self.casino, reply.caller.server, route.table)
        sealed = state and screens.sealed_bet(state, reply.caller.user_id)
        await reply.send(sealed or screens.NO_BET)

    async def bet(self, reply: Reply, route: routes.TableBet) -> None:
        request = Usual(route.spot) if route.stake is None else OnSpot(route.spot, route.stake)
        try:
            await place_bet(self.services, reply, route, request)
        except OutsideLimits:  # they have changed since its buttons were drawn
            state = await self._look(reply, route.table)
            self._message(reply.caller.server, state.table).redraw()
            raise

    async def change_bet(self, reply: Reply, route: routes.TableChangeBet) -> None:
        await self._ask_for_bet(reply, route.table, secret=False)

    async def _secret_bet(self, reply: Reply, route: routes.SecretBet) -> None:
        await self._ask_for_bet(reply, route.table, secret=True)

    async def _ask_for_bet(self, reply: Reply, table_id: int, *, secret: bool) -> None:
        bettor = await table_bets.bettor(self.casino, reply.caller, table_id)
        view = self.services.views[bettor.game.name]
        await reply.ask(bet_form.at_seats(bettor, view, secret=secret))

    async def bet_typed(self, reply: Reply, route: routes.TableBetTyped) -> None:
        await place_bet(self.services, reply, route, Typed(reply.typed))

    async def _secret_bet_typed(self, reply: Reply, route: routes.SecretBetTyped) -> None:
        await place_bet(self.services, reply, route, Typed(reply.typed), secret=True)

    async def take_back(self, reply: Reply, route: routes.TakeBack) -> None:
        state = await table_bets.take_back(self.casino, reply.caller, route.table, route.round_id)
        await self._answer(reply, state)

    async def move(self, reply: Reply, route: routes.TableMove) -> None:
        turn = _turn(route)
        await self._answer(
            reply, await tables.move(self.casino, reply.caller, turn, Move(route.move))
        )

    async def insure_less(self, reply: Reply, route: routes.TableInsureLess) -> None:
        turn = _turn(route)
        state, amounts = await tables.amounts_for(self.casino, reply.caller, turn, INSURE)
        if amounts:
            submit = routes.TableInsuranceTyped(**vars(route)).id(reply.caller.user_id)
            await reply.ask(moves.insurance_form(submit, amounts))
        else:
            await self._answer(reply, state)

    async def insurance_typed(self, reply: Reply, route: routes.TableInsuranceTyped) -> None:
        turn, amount = _turn(route), reply.typed.get("amount", "")
        await self._answer(
            reply, await tables.move(self.casino, reply.caller, turn, INSURE, amount)
        )


def _turn(route: routes.SharedTurn) -> TableTurn:
    return TableTurn(route.table_id, route.round_id, route.seat, route.step)
