"""Keeps one shared table's message current. Only one draw is ever in flight, so none overtakes."""

import asyncio
import logging
import math
from contextlib import suppress
from functools import partial

import discord

from casino import tables
from casino.table_flow import Sitting
from cogs.pit import Pit
from cogs.reply import UNREACHABLE, Reply, contents
from storage.tables import Phase, Table
from views import table as screens
from views.screen import Screen

log = logging.getLogger(__name__)

EDIT_GAP = 1.25  # between draws that the bot starts: a channel takes about 5 edits in 5 seconds
RETRY_SECONDS = 10
BURIED_UNDER = 8  # messages
REPOST_GAP = 20  # seconds, so that a busy channel does not keep pulling the buttons away

_MESSAGE_GONE, _THREAD_ARCHIVED, _TOO_MANY_EDITS = 10008, 50083, 30046


class Easel:
    """It holds no game: only what has been drawn, which a restart simply draws again."""

    def __init__(self, pit: Pit, server: int, table: Table) -> None:
        self._pit, self._server, self.table_id = pit, server, table.id
        self._channel = pit.client.get_partial_messageable(table.channel_id)
        self.message_id = table.message_id
        self.lost = self.finished = False
        self.settled = asyncio.Event()  # set once a first draw has been tried
        self._wanted, self._shown = table.version, -1
        self._beneath, self._posted_at = 0, -math.inf
        self._brush = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    def changed(self, version: int) -> None:
        self._wanted = max(self._wanted, version)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_up())

    def redraw(self) -> None:
        self._shown = -1
        self.changed(self._wanted)

    def note_message(self, message_id: int) -> None:
        if self.message_id and message_id > self.message_id:
            self._beneath += 1
            if self._buried:
                self.redraw()

    @property
    def _buried(self) -> bool:
        rested = self._pit.casino.db.now() - self._posted_at >= REPOST_GAP
        return self._beneath >= BURIED_UNDER and rested

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def answer(self, reply: Reply, sitting: Sitting) -> None:
        """Answer a click with the new state, unless another draw is in flight or has passed it."""
        clicked, version = reply.interaction.message, sitting.table.version
        ours = clicked is not None and clicked.id == self.message_id
        if self._brush.locked() or version <= self._shown or not ours:
            await reply.acknowledge()
            return
        async with self._brush:
            if await reply.redraw(self._screen(sitting)):
                self._drew(sitting)

    def _screen(self, sitting: Sitting) -> Screen:
        return screens.screen(self._pit.views[sitting.table.game], sitting)

    def _drew(self, sitting: Sitting) -> None:
        self._shown = sitting.table.version
        self.finished = sitting.table.phase == Phase.CLOSED

    async def _keep_up(self) -> None:
        """Each draw is of the latest state, so a burst of changes costs one edit."""
        while not self.finished:
            try:
                async with self._brush:
                    if self._shown >= self._wanted:
                        return
                    await self._draw()
            except Exception as error:
                if isinstance(error, UNREACHABLE) and getattr(error, "status", 0) != 400:
                    log.warning("Could not draw table %d: %s", self.table_id, error)
                else:
                    log.exception("Could not draw table %d", self.table_id)
                pause = partial(self._pit.casino.sleep, RETRY_SECONDS)
            else:
                pause = partial(self._pit.sleep, EDIT_GAP)
            finally:
                self.settled.set()
            await pause()

    async def _draw(self) -> None:
        sitting = await tables.look(self._pit.casino, self._server, self.table_id)
        if sitting is None:
            self.finished = True
            return
        closed = sitting.table.phase == Phase.CLOSED
        try:
            edited = (closed or not self._buried) and await self._edit(sitting)
            if not edited and not closed:
                await self._post(sitting)
        except (discord.Forbidden, discord.NotFound):
            await tables.abandon(self._pit.casino, self._server, self.table_id)
            self.lost = self.finished = True
        else:
            self._drew(sitting)

    async def _edit(self, sitting: Sitting) -> bool:
        """False if a new message is needed."""
        if self.message_id is None:
            return False
        try:
            message = self._channel.get_partial_message(self.message_id)
            await message.edit(**contents(self._screen(sitting)))
        except discord.HTTPException as error:
            if error.code in (_MESSAGE_GONE, _THREAD_ARCHIVED, _TOO_MANY_EDITS):
                return False
            raise
        return True

    async def _post(self, sitting: Sitting) -> None:
        posted = await self._channel.send(**contents(self._screen(sitting)))
        old, self.message_id = self.message_id, posted.id
        self._beneath, self._posted_at = 0, self._pit.casino.db.now()
        await tables.note_message(self._pit.casino, self._server, self.table_id, posted.id)
        if old:
            with suppress(*UNREACHABLE):  # one that stays behind still answers its clicks
                await self._channel.get_partial_message(old).delete()
