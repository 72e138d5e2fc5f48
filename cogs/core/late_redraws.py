"""Serves the deadlines that redraw a message, such as a hand that its player did not finish."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from casino import redraws
from casino.house import Casino
from cogs.core.failures import UNREACHABLE, is_outage
from cogs.core.pictures import Pictures
from storage.deadlines import Deadline, Kind
from storage.rounds import Message
from views.screen import Screen

log = logging.getLogger(__name__)


class Redraw(NamedTuple):
    message: Message
    screen: Screen


Look = Callable[[Deadline], Awaitable[Redraw | None]]
"""What a deadline should draw as things stand, or None if there is no longer anything."""


class LateRedraws:
    def __init__(
        self, pictures: Pictures, casino: Casino, wait_to_edit: Callable[[int], Awaitable[None]]
    ) -> None:
        self._pictures, self._casino, self._wait_to_edit = pictures, casino, wait_to_edit
        self._turns = WeakValueDictionary[int, asyncio.Lock]()  # by channel
        self._under_way: dict[int, asyncio.Timeout] = {}  # by message

    def on(self, kind: Kind, look: Look) -> None:
        self._casino.scheduler.on(kind, partial(self._serve, look))

    async def _serve(self, look: Look, deadline: Deadline) -> None:
        """A refusal from Discord ends the matter. An outage is tried again."""
        try:
            await self._redraw(look, deadline)
        except UNREACHABLE as error:
            log.info("Could not do the %s of server %d: %s", deadline.kind, deadline.server, error)
            if is_outage(error):
                await redraws.postpone(self._casino, deadline)
                return
        await redraws.finish(self._casino, deadline)

    def overtake(self, message_id: int) -> None:
        """Cut off a redraw that is under way, as a click is about to show something newer.

        discord.py can spend minutes on one edit, since it waits out limits and retries.
        """
        if time_limit := self._under_way.pop(message_id, None):
            time_limit.reschedule(0)

    async def _redraw(self, look: Look, deadline: Deadline) -> None:
        planned = await look(deadline)
        if planned is None:
            return
        async with self._turn_in(planned.message.channel_id), self._unless_overtaken(planned):
            latest = await look(deadline)  # the turn may have been long in coming
            if latest:
                await self._edit(latest)

    @asynccontextmanager
    async def _turn_in(self, channel_id: int) -> AsyncIterator[None]:
        """One redraw at a time in a channel, so that a table there gets every other edit."""
        turn = self._turns.setdefault(channel_id, asyncio.Lock())
        async with AsyncExitStack() as held:
            async with self._casino.scheduler.waiting():
                await held.enter_async_context(turn)
                await self._wait_to_edit(channel_id)
            yield

    @asynccontextmanager
    async def _unless_overtaken(self, redraw: Redraw) -> AsyncIterator[None]:
        """`overtake` ends this with a TimeoutError, which counts as an outage."""
        message_id = redraw.message.message_id
        async with asyncio.timeout(None) as time_limit:
            self._under_way[message_id] = time_limit
            try:
                yield
            finally:
                self._under_way.pop(message_id, None)

    async def _edit(self, redraw: Redraw) -> None:
        message = redraw.message
        async with self._casino.scheduler.waiting():
            await self._pictures.edit(message.channel_id, message.message_id, redraw.screen)
