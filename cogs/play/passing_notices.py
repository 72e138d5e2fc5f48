"""A private notice lands under a table and pushes it up the screen, so it is taken away again."""

import asyncio
from contextlib import suppress

import discord

from casino.scheduler import Sleep
from cogs.core.failures import UNREACHABLE
from cogs.core.reply import Reply

READING_SECONDS = 8


class PassingNotices:
    def __init__(self, sleep: Sleep) -> None:
        self._sleep = sleep
        self._waiting: set[asyncio.Task[None]] = set()

    def remove_once_read(self, reply: Reply) -> None:
        task = asyncio.create_task(self._remove(reply.interaction))
        self._waiting.add(task)
        task.add_done_callback(self._waiting.discard)

    async def _remove(self, interaction: discord.Interaction) -> None:
        await self._sleep(READING_SECONDS)
        # After any other kind of response to a press, the original message is the table itself.
        if interaction.response.type is discord.InteractionResponseType.channel_message:
            with suppress(*UNREACHABLE):
                await interaction.delete_original_response()

    def stop(self) -> None:
        for task in self._waiting:
            task.cancel()
