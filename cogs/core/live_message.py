"""Keeps a long-lived message current. Only one draw is ever in flight, so none overtakes."""

import asyncio
import logging
import math
import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

import discord

from casino.admin.log_channel import note_failure
from casino.house import Casino
from casino.scheduler import Sleep
from cogs.core.failures import (
    MESSAGE_GONE,
    THREAD_ARCHIVED,
    THREAD_LOCKED,
    TOO_MANY_EDITS,
    UNREACHABLE,
)
from cogs.core.gateway import Gateway
from cogs.core.languages import Languages
from cogs.core.pace import EditAllowance
from cogs.core.pictures import Pictures
from cogs.core.reply import Reply
from storage.admin_log import Deed
from views.screen import Screen

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
REPOST_GAP = 20  # seconds, so that a busy channel does not keep pulling the buttons away


class Snapshot(NamedTuple):
    screen: Screen
    version: int
    last: bool
    question: object = None  # what a clock on it is timing


class Surroundings(Protocol):
    """As much of `Services` as drawing needs."""

    @property
    def client(self) -> discord.Client: ...
    @property
    def casino(self) -> Casino: ...
    @property
    def sleep(self) -> Sleep: ...
    @property
    def gateway(self) -> Gateway: ...
    @property
    def languages(self) -> Languages: ...
    @property
    def pictures(self) -> Pictures: ...


S = TypeVar("S", bound=Surroundings)


class LiveMessage(ABC, Generic[S]):
    """It holds no game: only what has been drawn, which a restart simply draws again."""

    buried_under: ClassVar[float] = math.inf  # messages
    rest: ClassVar[float] = 0  # seconds after a draw
    outlives_deletion: ClassVar[bool] = True  # it is posted again, or else is `locked_out`

    def __init__(
        self,
        live_messages: "LiveMessages[S]",
        server: int,
        id: int,
        channel_id: int,
        message_id: int | None,
    ) -> None:
        self._live_messages, self.services, self.server, self.id = (
            live_messages,
            live_messages.services,
            server,
            id,
        )
        self.channel = self.services.client.get_partial_messageable(channel_id)
        self.message_id = message_id
        self.lost = self.finished = False
        self.tried = asyncio.Event()  # set after the first attempt to draw
        self._wanted, self._shown, self._stale = 0, -1, False
        self._counted = -1  # the version with the latest count
        self._beneath, self._posted_at = 0.0, -math.inf
        self._unanswered: str | None = None  # the nonce of a post that Discord may have taken
        self._drawing = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._counting: asyncio.Task[None] | None = None
        self._moving: asyncio.Task[None] | None = None
        self._mending: asyncio.Task[None] | None = None

    @abstractmethod
    async def look(self) -> Snapshot | None:
        """The latest state."""

    @abstractmethod
    async def posted(self, message_id: int) -> None: ...

    @abstractmethod
    async def locked_out(self) -> None:
        """The channel, or the right to use it, is gone."""

    async def ended(self) -> None:
        """The last state has been drawn, by a draw that the bot started."""

    def drawn(self, snapshot: Snapshot) -> None:
        self._shown, self.finished = snapshot.version, snapshot.last

    def changed(self, version: int) -> None:
        self._wanted = max(self._wanted, version)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_up())

    def count_changed(self, version: int) -> None:
        """For a change that can wait until the channel has an edit to spare."""
        self._counted = max(self._counted, version)
        if self._counting is None or self._counting.done():
            self._counting = asyncio.create_task(self._keep_count())

    def redraw(self) -> None:
        self._stale = True
        self.changed(self._wanted)

    def move_down(self) -> None:
        """To the foot of the channel, now."""
        self._beneath, self._posted_at = self.buried_under, -math.inf
        self.redraw()

    def note_message(self, message_id: int) -> None:
        if self.message_id and message_id > self.message_id:
            self._beneath += 1
            if self._buried:
                self.redraw()
            elif self._beneath == self.buried_under:
                self._moving = asyncio.create_task(self._move_once_rested())

    async def _move_once_rested(self) -> None:
        await self.services.casino.sleep(
            self._posted_at + REPOST_GAP - self.services.casino.elapsed() + 0.1
        )
        if self._buried:
            self.redraw()

    @property
    def _buried(self) -> bool:
        rested = self.services.casino.elapsed() - self._posted_at >= REPOST_GAP
        return self._beneath >= self.buried_under and rested

    def stop(self) -> None:
        for task in filter(None, (self._task, self._counting, self._moving, self._mending)):
            task.cancel()

    async def answer(self, reply: Reply, snapshot: Snapshot) -> None:
        """Answer a click with the new state, unless another draw is in flight or has passed it."""
        ours = reply.clicked is not None and reply.clicked.id == self.message_id
        if self._drawing.locked() or snapshot.version <= self._shown or not ours:
            await reply.acknowledge()
            return
        screen = snapshot.screen
        if not self.services.pictures.may_attach(self.channel.id):
            screen = replace(screen, scene=None)  # or it would come with clicks, and go between
        async with self._turn_to_draw():
            if await reply.redraw(screen):
                self.drawn(snapshot)

    @asynccontextmanager
    async def _turn_to_draw(self) -> AsyncIterator[None]:
        """An upload that was given up may yet be taken, over a later draw. One more mends that."""
        pictures = self.services.pictures
        async with self._drawing:
            was_paused = pictures.paused_in(self.channel.id)
            yield
            if pictures.paused_in(self.channel.id) and not was_paused:
                self._mending = asyncio.create_task(self._redraw_later())

    async def _redraw_later(self) -> None:
        await self.services.casino.sleep(RETRY_SECONDS)
        self.redraw()

    async def _behind(self) -> bool:
        async with self._drawing:  # a click's answer may be about to catch up for us
            return not self.finished and (self._stale or self._shown < self._wanted)

    async def _keep_up(self) -> None:
        """Each draw is of the latest state, so a burst of changes costs one edit."""
        while await self._behind():
            await self._live_messages.wait_to_edit(self.channel.id)
            await self._try_to_draw()

    async def _count_is_behind(self) -> bool:
        async with self._drawing:
            return not self.finished and self._shown < self._counted

    async def _keep_count(self) -> None:
        while await self._count_is_behind():
            await self._live_messages.wait_for_spare_edit(self.channel.id)
            if await self._count_is_behind():  # or another draw has shown it meanwhile
                await self._try_to_draw()

    async def _try_to_draw(self) -> None:
        try:
            async with self._turn_to_draw():
                if not self.finished:  # by another draw, while this one waited
                    await self._draw()
        except Exception as error:
            if isinstance(error, UNREACHABLE) and getattr(error, "status", 0) != 400:
                log.warning("Could not draw in channel %d: %s", self.channel.id, error)
            else:
                log.exception("Could not draw in channel %d", self.channel.id)
            self._stale = True
            self.tried.set()
            await self.services.casino.sleep(RETRY_SECONDS)
        else:
            self.tried.set()
            if self.rest:
                await self.services.sleep(self.rest)

    async def _draw(self) -> None:
        self._stale = False
        await self.services.languages.address(self.server)
        snapshot = await self.look()
        if snapshot is None:
            self.finished = True
            return
        try:
            if (self._buried and not snapshot.last) or await self._needs_posting(snapshot):
                await self._post(snapshot.screen)
        except discord.HTTPException as error:
            shut_out = error.status in (403, 404) or error.code in (THREAD_ARCHIVED, THREAD_LOCKED)
            if not shut_out or not self.services.gateway.knows(self.server):
                raise  # in an outage, a server can seem to have no channels
            await self.locked_out()
            self.lost = self.finished = True
            if error.code != MESSAGE_GONE:  # which someone meant to delete
                casino = self.services.casino
                await note_failure(casino, self.server, Deed.POST_FAILED, channel=self.channel.id)
        else:
            self.drawn(snapshot)
            if snapshot.last:
                await self.ended()

    async def _needs_posting(self, snapshot: Snapshot) -> bool:
        """Edit the message, if that can be done."""
        if self.message_id is None:
            return not snapshot.last or self._unanswered is not None
        try:
            await self.services.pictures.edit(self.channel.id, self.message_id, snapshot.screen)
        except discord.HTTPException as error:
            if error.code == MESSAGE_GONE and self.outlives_deletion:
                return not snapshot.last
            # A post wakes the thread, and then the old message can be deleted, buttons and all.
            if error.code in (THREAD_ARCHIVED, TOO_MANY_EDITS):
                return True
            raise
        return False

    async def _post(self, screen: Screen) -> None:
        """Asked again under one nonce, Discord answers with the message that it has, as it was."""
        is_retry = self._unanswered is not None
        self._unanswered = nonce = self._unanswered or secrets.token_hex(12)
        posted = await self.services.pictures.post(self.channel.id, screen, nonce=nonce)
        self._unanswered = None
        old, self.message_id = self.message_id, posted.id
        self._beneath, self._posted_at = 0, self.services.casino.elapsed()
        await self.posted(posted.id)
        if old:
            with suppress(*UNREACHABLE):  # one that stays behind still answers its clicks
                await self.channel.get_partial_message(old).delete()
        if is_retry:
            await self.services.pictures.edit(self.channel.id, posted.id, screen)


M = TypeVar("M", bound=LiveMessage[Any])


class LiveMessages(Generic[S]):
    """Every live message, by channel. Those in one channel share its allowance of edits."""

    def __init__(self, services: S) -> None:
        self.services = services
        self._messages: dict[int, list[LiveMessage[S]]] = {}
        self._edits = EditAllowance(
            services.casino.elapsed, lambda seconds: services.sleep(seconds)
        )

    def message(
        self, kind: type[M], server: int, id: int, channel_id: int, message_id: int | None
    ) -> M:
        for message in self._messages.get(channel_id, ()):
            if isinstance(message, kind) and message.id == id and not message.lost:
                return message
        self._tidy()
        made = kind(self, server, id, channel_id, message_id)
        self._messages.setdefault(channel_id, []).append(made)
        return made

    def _tidy(self) -> None:
        at_work = {
            id: [e for e in messages if not e.finished] for id, messages in self._messages.items()
        }
        self._messages = {id: messages for id, messages in at_work.items() if messages}

    async def wait_to_edit(self, channel_id: int) -> None:
        await self._edits.wait_to_edit(channel_id)

    async def wait_for_spare_edit(self, channel_id: int) -> None:
        await self._edits.wait_for_spare_edit(channel_id)

    def note_message(self, channel_id: int, message_id: int) -> None:
        for message in self._messages.get(channel_id, ()):
            message.note_message(message_id)

    def look_again(self, channel_id: int, deleted: Collection[int] | None = None) -> None:
        """After some messages were deleted, or the whole channel."""
        for message in self._messages.get(channel_id, ()):
            if deleted is None or message.message_id in deleted:
                message.redraw()

    def stop(self) -> None:
        for messages in self._messages.values():
            for message in messages:
                message.stop()
