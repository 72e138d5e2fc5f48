"""Sends a screen with the picture of its scene, or in text when that cannot be done at once."""

import asyncio
import hashlib
import io
import logging
import re
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import discord

from casino.language import tr
from cogs.core.discord_internals import KeptFile
from cogs.core.failures import UNREACHABLE, is_about_the_message
from views.pictures import draw
from views.pictures.alt_text import alt_text
from views.pictures.scene import Scene
from views.screen import Screen

log = logging.getLogger(__name__)

UPLOAD_SECONDS = 2.5  # to draw and upload one, where nothing is due sooner
AT_ONCE = 16  # being drawn or uploaded
PAUSE_SECONDS = 60  # without uploads, in a channel where one has failed
REMEMBERED = 5_000  # messages. One that is forgotten has its picture uploaded again.

Sent = TypeVar("Sent", bound=discord.Message | discord.InteractionCallbackResponse | None)

Call = Callable[[dict[str, Any], list[Any]], Awaitable[Sent]]
"""A send or an edit. It is given `contents`, and every file that the message is to have."""


def contents(screen: Screen) -> dict[str, Any]:
    """A screen's text and buttons, as the arguments of a send or an edit."""
    embeds = [screen.embed] if screen.embed else []
    content = tr(screen.content or "") if screen.in_english else screen.content
    message: dict[str, Any] = {"content": content, "embeds": embeds, "view": screen.view()}
    if screen.pings:
        users = [discord.Object(id) for id in screen.pings]
        message["allowed_mentions"] = discord.AllowedMentions(users=users)  # the rest stay off
    return message


def file_name(scene: Scene) -> str:
    digest = hashlib.sha256(repr(scene).encode()).hexdigest()
    return f"table-{digest[:16]}.{draw.EXTENSION}"


class Pictures:
    """Every call lists all of its message's files, so an earlier picture never stays by mistake."""

    def __init__(
        self, client: discord.Client, elapsed: Callable[[], float], busy: Callable[[], bool]
    ) -> None:
        self.on = True
        self._client, self._elapsed, self._busy = client, elapsed, busy
        self._drawer = ThreadPoolExecutor(1, "pictures")
        self._under_way = 0
        self._attached = OrderedDict[int, KeptFile]()  # by message, the least recent first
        self._paused_until: dict[int, float] = {}  # by channel

    def may_attach(self, channel_id: int) -> bool:
        """To an ordinary message. A channel that is not known, such as an old thread, is tried."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return True
        try:
            return (
                channel.guild.me is None or channel.permissions_for(channel.guild.me).attach_files
            )
        except discord.ClientException:  # a thread whose parent is not known
            return True

    def paused_in(self, channel_id: int) -> bool:
        return self._paused_until.get(channel_id, 0) > self._elapsed()

    async def post(self, channel_id: int, screen: Screen, **options: Any) -> discord.Message:
        # Under one nonce, an upload that only seemed lost is not posted again in text.
        options.setdefault("nonce", secrets.token_hex(12))
        channel = self._client.get_partial_messageable(channel_id)
        return await self.deliver(
            screen,
            lambda message, files: channel.send(**message, files=files, **options),
            channel_id=channel_id,
            may_upload=self.may_attach(channel_id),
        )

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        old = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self.deliver(
            screen,
            lambda message, files: old.edit(**message, attachments=files),
            channel_id=channel_id,
            message_id=message_id,
            may_upload=self.may_attach(channel_id),
        )

    async def deliver(
        self,
        screen: Screen,
        call: Call[Sent],
        *,
        channel_id: int,
        message_id: int | None = None,
        may_upload: bool = True,
        seconds: float | None = None,
    ) -> Sent:
        """Make the call with the picture. If that fails or takes over `seconds`, make it without.

        `message_id` is that of the message which it edits.
        """
        attached = self._attached.pop(message_id or 0, None)
        scene = screen.scene if self.on and screen.embed else None
        if scene is None:
            return await call(contents(screen), files_of(screen))
        kept = attached if attached and attached.filename == file_name(scene) else None
        if not kept and not (may_upload and self._has_room(channel_id)):
            return await call(contents(screen), files_of(screen))
        try:
            if kept:
                return await self._call_with(kept, screen, call)
            return await self._upload(scene, screen, call, seconds or UPLOAD_SECONDS)
        except UNREACHABLE as error:
            if is_about_the_message(error):
                raise
            log.info("No picture in channel %d: %s", channel_id, str(error) or "it took too long")
        if not kept:
            self._pause(channel_id)
        return await call(contents(screen), files_of(screen))

    def _has_room(self, channel_id: int) -> bool:
        return self._under_way < AT_ONCE and not self._busy() and not self.paused_in(channel_id)

    def _pause(self, channel_id: int) -> None:
        now = self._elapsed()
        self._paused_until = {id: end for id, end in self._paused_until.items() if end > now}
        self._paused_until[channel_id] = now + PAUSE_SECONDS

    async def _upload(self, scene: Scene, screen: Screen, call: Call[Sent], seconds: float) -> Sent:
        self._under_way += 1
        try:
            async with asyncio.timeout(seconds):
                if picture := await self._draw(scene):
                    return await self._call_with(picture, screen, call)
        finally:
            self._under_way -= 1
        return await call(contents(screen), files_of(screen))

    async def _draw(self, scene: Scene) -> discord.File | None:
        loop = asyncio.get_running_loop()
        try:
            data = await loop.run_in_executor(self._drawer, draw.picture, scene)
        except Exception:
            log.exception("Could not draw %s", scene)
            return None
        return discord.File(io.BytesIO(data), file_name(scene), description=alt_text(scene))

    async def _call_with(
        self, picture: discord.File | KeptFile, screen: Screen, call: Call[Sent]
    ) -> Sent:
        message = contents(screen)
        url = f"attachment://{picture.filename}"
        message["embeds"] = [embed.copy().set_image(url=url) for embed in message["embeds"]]
        sent = await call(message, [picture, *files_of(screen)])
        shown = sent.resource if isinstance(sent, discord.InteractionCallbackResponse) else sent
        if isinstance(shown, discord.Message):
            self._remember(shown, picture.filename)
        return sent

    def _remember(self, message: discord.Message, name: str) -> None:
        """Discord leaves a file that an embed shows out of `attachments`. Its URL has its id."""
        urls = [file.url for file in message.attachments]
        urls += [embed.image.url or "" for embed in message.embeds]
        if found := re.search(rf"/attachments/\d+/(\d+)/{re.escape(name)}", " ".join(urls)):
            self._attached[message.id] = KeptFile(int(found[1]), name)
            if len(self._attached) > REMEMBERED:
                self._attached.popitem(last=False)


def files_of(screen: Screen) -> list[discord.File]:
    return [discord.File(io.BytesIO(data), name) for name, data in screen.files]
