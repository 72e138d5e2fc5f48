"""Keeps My seat current for an arena's players, with the token of each one's latest press.

A token is a secret, and its errors can quote it: none is stored, and no error's text is logged.
Seats may fall behind. Nothing in play awaits them.
"""

import asyncio
import logging
import math
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple

import discord

from casino.language import audience
from casino.play import tables
from casino.play.arena_seats import OwnPart, OwnSeat, Question, Room
from casino.play.table_state import Rank
from casino.refusals import NoTable
from cogs.core.failures import UNREACHABLE, is_outage
from cogs.core.impatience import impatient
from cogs.core.reply import Reply
from cogs.core.services import Services
from storage.tables import Phase, Table
from views.play.arena import seat as arena_seat
from views.screen import Screen

log = logging.getLogger(__name__)

AT_ONCE = 50  # edits in flight for one arena
# In seconds
TOKEN_LASTS = 15 * 60
LAST_EDIT_AFTER = 13 * 60
EDIT_WITHIN = 10
RETRY_AFTER = 5
LIMITED_FOR = 60
BUSY_GAP = 0.2
HEAD_START = 0.001  # for each seat, which the room has in showing a new question
READ_GAP = 1  # between readings of one question, which show what was pressed in the room


class Look(NamedTuple):
    """What a seat's message shows."""

    own: OwnSeat
    live: bool  # or else it says to follow the room

    @property
    def shown(self) -> "Shown":
        return Shown(self.own.part, self.own.number, self.own.rank, self.live)


class Shown(NamedTuple):
    """What tells one look from another. It holds no reading, which takes megabytes in a crowd."""

    part: OwnPart
    number: int | None
    rank: Rank | None
    live: bool


class Allowance:
    """Whether Discord is taking the edits of seats. One limit stops those of every arena."""

    def __init__(self, services: Services) -> None:
        self._casino = services.casino
        self._retry_at = -math.inf
        self.one_at_a_time = asyncio.Lock()

    @property
    def is_limited(self) -> bool:
        return self._casino.elapsed() < self._retry_at + LIMITED_FOR

    def note_limit(self, error: discord.HTTPException) -> None:
        if not self.is_limited:
            log.warning("Discord is limiting the edits of arena seats, so they stop for a while")
        headers = getattr(error.response, "headers", {})
        seconds = max(float(headers.get("Retry-After", 0)), RETRY_AFTER)
        self._retry_at = max(self._retry_at, self._casino.elapsed() + seconds)

    async def wait(self) -> None:
        while (seconds := self._retry_at - self._casino.elapsed()) > 0:
            await self._casino.sleep(seconds)


class LiveSeat:
    """One private message, and the press whose token can edit it."""

    def __init__(self, reply: Reply, part: OwnPart) -> None:
        self.message_id = pressed_seat(reply)
        self.reply, self.part, self.audience = reply, part, audience.get()
        self.pressed_at = -math.inf  # until that press has been answered, its token is of no use
        self.shown: Shown | None = None  # None when that is not known
        self.is_replaced = False  # by a newer message of the player's
        self.is_followed = False  # by a task that is bringing it up to date
        self.draws_in_flight = 0
        self._overlapped = False

    def note_press(self, reply: Reply, part: OwnPart, now: float) -> None:
        self.reply, self.part, self.audience = reply, part, audience.get()
        self.message_id, self.pressed_at = reply.shown_id, now

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Of draws that overlap, either may land last, so the seat is then drawn again."""
        self._overlapped = self.draws_in_flight > 0
        self.draws_in_flight += 1
        self.shown = None
        try:
            yield
        finally:
            self.draws_in_flight -= 1
            if self._overlapped:
                self.shown = None


class ArenaSeats:
    """The live seats of one arena, all drawn from one reading of it."""

    def __init__(self, services: Services, allowance: Allowance, server: int, table: int) -> None:
        self._services, self._allowance = services, allowance
        self._server, self._table_id = server, table
        self._now = services.casino.elapsed
        self._seats: dict[int, LiveSeat] = {}  # by user id
        self._room: Room | None = None
        # The latest that it has been told of
        self._question: Question | None = None
        self._version = 0
        self._reading = asyncio.Lock()
        self._will_read = False
        self._room_first_until = -math.inf
        self._presses = 0  # that are being answered
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._turn = asyncio.Lock()

    @property
    def is_empty(self) -> bool:
        oldest = self._now() - TOKEN_LASTS
        return not self._presses and all(seat.pressed_at < oldest for seat in self._seats.values())

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._services.listeners.add(asyncio.create_task(work))  # which a stop cuts off

    async def _let_the_room_go_first(self) -> None:
        if (seconds := self._room_first_until - self._now()) > 0:
            await self._services.sleep(seconds)

    async def _until_quiet(self) -> None:
        """The room and any queueing presses come before a seat that has not been pressed."""
        await self._let_the_room_go_first()
        while self._services.busy:
            await self._services.casino.sleep(BUSY_GAP)

    # Reading

    def changed(self, table: Table) -> None:
        self._version = max(self._version, table.version)
        if Question.at(table) != self._question:
            self._question = Question.at(table)
            self._room_first_until = self._now() + HEAD_START * len(self._seats)
            self._start(self._catch_up())
        elif not self._will_read:
            self._will_read = True
            self._start(self._catch_up_soon())

    async def _catch_up_soon(self) -> None:
        await self._services.sleep(READ_GAP)
        await self._until_quiet()
        self._will_read = False
        await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            async with self._reading:
                if self._room is None or self._room.state.table.version < self._version:
                    await self._read()
        except NoTable:
            self._seats.clear()
        except Exception:
            log.exception("Could not read arena %d for its seats", self._table_id)

    async def _read(self) -> None:
        await self._let_the_room_go_first()  # since reading a crowd takes as long as drawing it
        state = await tables.look(self._services.casino, self._server, self._table_id)
        if state is None:
            raise NoTable
        self._room = Room(state)
        self._question = self._question or self._room.question
        for seat in self._seats.values():
            self._follow(seat)

    async def _read_up_to(self, part: OwnPart) -> None:
        if self._room is None or self._room.is_behind(part):
            async with self._reading:
                if self._room is None or self._room.is_behind(part):  # or another press has read it
                    await self._read()

    def _look(self, part: OwnPart, *, live: bool) -> Look:
        assert self._room
        return Look(self._room.seat(part), live and not self._allowance.is_limited)

    def _draw(self, look: Look, refusal: str = "") -> tuple[Screen, Shown]:
        view = self._services.views[look.own.state.table.game]
        return arena_seat.screen(view, look.own, live=look.live, refusal=refusal), look.shown

    # Presses

    async def answer(self, reply: Reply, part: OwnPart, refusal: str = "") -> None:
        """Redraw the seat that was pressed, or else send a new one, and keep that one current."""
        self._presses += 1
        try:
            await self._read_up_to(part)
            await self._answer(reply, part, refusal)
        finally:
            self._presses -= 1

    async def _answer(self, reply: Reply, part: OwnPart, refusal: str) -> None:
        seat = self._seat_for(reply, part)
        screen, shown = self._draw(self._look(part, live=True), refusal)
        with seat.drawing():
            if await _show(reply, screen):
                seat.note_press(reply, part, self._now())
                seat.shown = shown
        self._follow(seat)

    def _seat_for(self, reply: Reply, part: OwnPart) -> LiveSeat:
        """A player has one live seat: that which they last opened or pressed."""
        user_id, pressed_id = reply.caller.user_id, pressed_seat(reply)
        before = self._seats.get(user_id)
        if before and pressed_id and before.message_id == pressed_id:
            return before
        if before:
            before.is_replaced = True
            self._follow(before)
        self._seats[user_id] = LiveSeat(reply, part)
        return self._seats[user_id]

    # Edits

    def _wanted(self, seat: LiveSeat) -> Look | None:
        """What to edit a seat to, if anything."""
        age = self._now() - seat.pressed_at
        if age >= TOKEN_LASTS or seat.draws_in_flight:
            return None
        look = self._look(seat.part, live=age < LAST_EDIT_AFTER and not seat.is_replaced)
        has_been_told = seat.shown and not seat.shown.live and not look.live
        return None if look.shown == seat.shown or has_been_told else look

    def _follow(self, seat: LiveSeat) -> None:
        if not seat.is_followed and self._wanted(seat):
            seat.is_followed = True
            self._start(self._keep_up(seat))

    async def _keep_up(self, seat: LiveSeat) -> None:
        impatient.set(True)
        try:
            while self._wanted(seat):
                try:
                    await self._edit_in_turn(seat)
                except UNREACHABLE:
                    await self._services.casino.sleep(RETRY_AFTER)
        except Exception:
            log.exception("Could not draw a seat of arena %d", self._table_id)
        finally:
            seat.is_followed = False

    async def _edit_in_turn(self, seat: LiveSeat) -> None:
        async with self._slots:
            async with self._turn:
                await asyncio.sleep(0)  # so that the room and the presses get in between seats
                await self._until_quiet()
            # Under a limit, each seat gets one edit, which says to follow the room.
            allowance = self._allowance
            async with allowance.one_at_a_time if allowance.is_limited else nullcontext():
                await allowance.wait()
                if look := self._wanted(seat):
                    await self._edit(seat, look)

    async def _edit(self, seat: LiveSeat, look: Look) -> None:
        """Raises what is worth another try."""
        reply = seat.reply
        audience.set(seat.audience)
        screen, shown = self._draw(look)
        try:
            with seat.drawing():
                async with asyncio.timeout(EDIT_WITHIN):
                    await reply.edit_shown(screen)
                seat.shown = shown
        except UNREACHABLE as error:
            status = getattr(error, "status", type(error).__name__)
            level = logging.ERROR if status == 400 else logging.DEBUG
            log.log(level, "Could not edit a seat of arena %d: %s", self._table_id, status)
            if isinstance(error, discord.HTTPException) and error.status == 429:
                self._allowance.note_limit(error)
            if is_outage(error):
                raise
            if seat.reply is reply:  # its token has expired, or the message has been dismissed
                seat.pressed_at = -math.inf


def pressed_seat(reply: Reply) -> int | None:
    """The id of the message that was pressed, if it is a seat. The room is public."""
    message = reply.clicked
    return message.id if message and message.flags.ephemeral and message.embeds else None


async def _show(reply: Reply, screen: Screen) -> bool:
    if pressed_seat(reply):
        return await reply.redraw(screen)
    await reply.send(screen)
    return reply.shown_id is not None


class LiveSeats:
    """Every arena in which someone has opened their seat."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._allowance = Allowance(services)
        self._arenas: dict[tuple[int, int], ArenaSeats] = {}  # by server and table

    def at(self, server: int, table_id: int) -> ArenaSeats:
        if (server, table_id) not in self._arenas:
            self._arenas = {key: one for key, one in self._arenas.items() if not one.is_empty}
            made = ArenaSeats(self._services, self._allowance, server, table_id)
            self._arenas[server, table_id] = made
        return self._arenas[server, table_id]

    def changed(self, server: int, table: Table) -> None:
        if seats := self._arenas.get((server, table.id)):
            seats.changed(table)
            if table.phase == Phase.CLOSED or seats.is_empty:
                del self._arenas[server, table.id]
