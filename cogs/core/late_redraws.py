"""Redraws the hands that their players did not finish. Nobody waits for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

import discord

from casino.scheduler import Sleep
from cogs.core.reply import UNREACHABLE, contents, is_outage
from storage.rounds import Message
from views.screen import Screen

log = logging.getLogger(__name__)

TRIES, RETRY_SECONDS = 30, 120


class LateRedraws:
    def __init__(
        self, client: discord.Client, wait_to_edit: Callable[[int], Awaitable[None]], sleep: Sleep
    ) -> None:
        self._client, self._wait_to_edit, self._sleep = client, wait_to_edit, sleep
        self._tasks: dict[int, asyncio.Task[None]] = {}  # by message
        # One at a time in a channel, so that a table there gets every other edit.
        self._turns = WeakValueDictionary[int, asyncio.Lock]()

    def add(self, message: Message, screen: Screen) -> None:
        self.drop(message.message_id)
        self._tasks[message.message_id] = asyncio.create_task(self._redraw(message, screen))

    def drop(self, message_id: int) -> None:
        """For a message that is about to show something newer."""
        if task := self._tasks.pop(message_id, None):
            task.cancel()

    def stop(self) -> None:
        for message_id in list(self._tasks):
            self.drop(message_id)

    async def _redraw(self, message: Message, screen: Screen) -> None:
        channel = self._client.get_partial_messageable(message.channel_id)
        edit = channel.get_partial_message(message.message_id).edit
        for _ in range(TRIES):
            try:
                async with self._turns.setdefault(channel.id, asyncio.Lock()):
                    await self._wait_to_edit(channel.id)
                    await edit(**contents(screen))
                break
            except UNREACHABLE as error:
                log.info("Could not redraw message %d: %s", message.message_id, error)
                if not is_outage(error):
                    break
            await self._sleep(RETRY_SECONDS)
        del self._tasks[message.message_id]
