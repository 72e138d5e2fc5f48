"""Answering one interaction: in one call if we are quick, and in time if we are not."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord

from casino.house import Caller
from casino.language import in_public, tr
from casino.refusals import PermissionNeeded, ServersOnly
from cogs.core.drafts import Drafts
from cogs.core.failures import ALREADY_ANSWERED, INVALID_BODY, MESSAGE_GONE, TOO_LATE, UNREACHABLE
from cogs.core.permissions import ADMIN, holds, role_ids
from cogs.core.pictures import Call, Pictures, Sent, contents, files_of
from storage.rounds import Message
from views import uploads
from views.navigation import leading_home
from views.refusals import NOT_SHOWN, SORRY_FOR_THE_WAIT, TOO_SLOW_FOR_A_FORM
from views.routes import Route
from views.screen import Form, Screen, notice
from views.text import lines

log = logging.getLogger(__name__)

T = TypeVar("T")
Answer = discord.Message | discord.InteractionCallbackResponse

ANSWER_WITHIN = 3  # seconds, the journey included
DEFER_AFTER = 1.5
PICTURE_BY = 2.0  # or there would be no time left to answer in text
PICTURE_NEEDS = 1.0
SLOW_UPLOAD = 200_000  # bytes, which might not arrive within a first response's three seconds


class Reply:
    """Discord is a display that may fail. By now the work is committed, so failures stop here."""

    def __init__(
        self,
        interaction: discord.Interaction,
        answered: Callable[[float, bool], None] = lambda seconds, late: None,
        pictures: Pictures | None = None,
    ) -> None:
        self.interaction = interaction
        self._pictures = pictures
        self.postscript: Callable[[], str] | None = None  # for any new message
        self.private_postscript: Callable[[], str] | None = None  # for one that only they see
        self._answered, self._came_at = answered, time.monotonic()
        self.clicked = interaction.message  # the message that `show` redraws
        self.origin = interaction  # the one that can redraw it
        self.route: Route | None = None  # of the button or the form
        self.drafts = Drafts()
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False
        self._followup_id: int | None = None
        self.shown_id: int | None = None  # the message that `update` edits
        self._tried = self._taken_unseen = False  # the first response
        self._alarm = asyncio.get_running_loop().call_later(DEFER_AFTER, self._run_late)

    @property
    def caller(self) -> Caller:
        interaction, message = self.interaction, self.clicked
        if interaction.guild_id is None:
            raise ServersOnly
        joined = getattr(interaction.user, "joined_at", None)
        return Caller(
            user_id=interaction.user.id,
            name=interaction.user.display_name,
            server=interaction.guild_id,
            interaction_id=interaction.id,
            channels=tuple(
                filter(
                    None, (interaction.channel_id, getattr(interaction.channel, "parent_id", None))
                )
            ),
            roles=role_ids(interaction.user),
            message=self._where(message.id) if message and not message.flags.ephemeral else None,
            clicked_id=message.id if message else 0,
            joined_at=int(joined.timestamp()) if joined else 0,
        )

    @property
    def is_admin(self) -> bool:
        return holds(self.interaction, ADMIN)

    def require(self, permission: str) -> Caller:
        """Servers can override who sees a command, so the permission itself is checked."""
        if not holds(self.interaction, permission):
            raise PermissionNeeded(permission)
        return self.caller

    @property
    def typed(self) -> dict[str, str]:
        """The boxes of a submitted form that are not blank."""
        return {name: text for name, text in _boxes(self.interaction.data) if text.strip()}

    def _where(self, message_id: int | None) -> Message | None:
        channel_id = self.interaction.channel_id
        return Message(channel_id, message_id) if channel_id and message_id else None

    @property
    def _responded(self) -> bool:
        return self._taken_unseen or self.interaction.response.is_done()

    async def _first(self, response: Awaitable[T]) -> T:
        code = None
        try:
            return await response
        except discord.HTTPException as error:
            code = error.code
            raise
        finally:
            took = time.monotonic() - self._came_at
            self._answered(took, took > ANSWER_WITHIN or code == TOO_LATE)

    async def _respond(self, response: Awaitable[T]) -> T | None:
        """None if an earlier try, whose upload seemed lost, turns out to have been taken."""
        tried_before, self._tried = self._tried, True
        try:
            return await self._first(response)
        except discord.HTTPException as error:
            if not (tried_before and error.code == ALREADY_ANSWERED):
                raise
        self._taken_unseen = True
        return None

    def _run_late(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # The first response fixes who sees the answer, which is not known yet: private is safe.
        thinking = self.interaction.message is None
        try:
            await self._first(self.interaction.response.defer(ephemeral=True, thinking=thinking))
            self._thinking = thinking
        except UNREACHABLE as error:
            log.warning("Could not defer interaction %d: %s", self.interaction.id, error)

    async def stand_down(self) -> None:
        """From here on nothing will be deferred."""
        self._alarm.cancel()
        if self._deferring:
            if (task := asyncio.current_task()) and task.cancelling():
                self._deferring.cancel()  # or a stop would wait on Discord again
            await self._deferring

    async def show(self, screen: Screen) -> Message | None:
        """Redraw the message that was clicked; for a command, or to keep it private, send one."""
        if self.clicked is None or (screen.private and not self.clicked.flags.ephemeral):
            return await self.send(screen)
        try:
            await self._edit(screen)
        except UNREACHABLE as error:
            if getattr(error, "code", None) == MESSAGE_GONE:
                return await self.send(screen)
            await self._failed(error)
        return None

    async def redraw(self, screen: Screen) -> bool:
        """Redraw a message that something else keeps current, and will mend if this fails."""
        try:
            await self._edit(screen)
        except UNREACHABLE as error:
            await self._failed(error, retry=False)
            if getattr(error, "code", None) != ALREADY_ANSWERED:
                await self.acknowledge()
            return False
        return True

    async def _edit(self, screen: Screen) -> None:
        async def edit(message: dict[str, Any], files: list[Any]) -> Answer | None:
            if self._responded:
                return await self.origin.edit_original_response(**message, attachments=files)
            if self.clicked and self.clicked.flags.suppress_embeds:
                message["suppress_embeds"] = False
            response = self.interaction.response
            return await self._respond(response.edit_message(**message, attachments=files))

        await self.stand_down()
        self.shown_id = self.clicked.id if self.clicked else None
        await self._deliver(screen, edit, self.shown_id)

    async def send(self, screen: Screen) -> Message | None:
        """Answer with a new message. Returns where it is, if it is public."""
        await self.stand_down()
        try:
            message_id = await self._send(screen)
        except UNREACHABLE as error:
            await self._failed(error, retry=screen.content != tr(NOT_SHOWN))
            return None
        return None if screen.private else self._where(message_id)

    async def _send(self, screen: Screen) -> int | None:
        sent = await self._deliver(screen, partial(self._send_new, private=screen.private))
        self.shown_id = sent.id if isinstance(sent, discord.Message) else sent.message_id
        return self.shown_id

    async def _send_new(
        self, message: dict[str, Any], files: list[Any], *, private: bool
    ) -> Answer:
        interaction = self.interaction
        if postscript := self.postscript or (self.private_postscript if private else None):
            with in_public(not private):
                message["content"] = lines(message["content"] or "", postscript())
        new: dict[str, Any] = message | {"files": files, "ephemeral": private}
        if not self._responded:
            response = await self._respond(interaction.response.send_message(**new))
            return response or await interaction.original_response()
        if self._thinking:
            self._thinking = False
            if private:
                return await interaction.edit_original_response(**message, attachments=files)
            # Until the private placeholder is filled, a follow-up would take its place.
            await interaction.edit_original_response(content=tr(SORRY_FOR_THE_WAIT))
        followup = await interaction.followup.send(**new, wait=True)
        self._followup_id = followup.id
        return followup

    async def update(self, screen: Screen) -> None:
        """Edit the message that this reply has already shown."""
        try:
            await self.edit_shown(screen)
        except UNREACHABLE as error:
            await self._failed(error, retry=False)

    async def edit_shown(self, screen: Screen) -> None:
        """The same, for a caller that sees to failures itself."""

        async def edit(message: dict[str, Any], files: list[Any]) -> discord.Message:
            if self._followup_id:
                followups = self.interaction.followup
                return await followups.edit_message(self._followup_id, **message, attachments=files)
            return await self.origin.edit_original_response(**message, attachments=files)

        await self._deliver(screen, edit, self.shown_id)

    async def _deliver(self, screen: Screen, call: Call[Sent], edited: int | None = None) -> Sent:
        screen = uploads.within(self.interaction.filesize_limit, screen)
        if sum(len(data) for _, data in screen.files) > SLOW_UPLOAD:
            await self.acknowledge()
        if self._pictures is None:
            return await call(contents(screen), files_of(screen))
        left = None if self._responded else self._came_at + PICTURE_BY - time.monotonic()
        return await self._pictures.deliver(
            screen,
            call,
            channel_id=self.interaction.channel_id or 0,
            message_id=edited,
            may_upload=left is None or left >= PICTURE_NEEDS,
            seconds=left,
        )

    async def acknowledge(self) -> None:
        """Answer a click without changing anything."""
        await self.stand_down()
        if not self._responded:
            await self._defer()

    async def take_up(self, first_try: discord.Interaction | None) -> None:
        """For a form that was opened again from a refusal: answer where it was first opened."""
        await self.acknowledge()
        self.origin = first_try or self.interaction
        self.clicked = first_try.message if first_try else None

    async def delete_clicked(self) -> None:
        with suppress(*UNREACHABLE):
            await self.interaction.delete_original_response()

    async def ask(self, form: Form) -> None:
        await self.stand_down()
        if self._responded:
            await self.send(notice(tr(TOO_SLOW_FOR_A_FORM) if form.fields else form.text))
            return
        modal = self.drafts.fill_in(self.interaction, form).modal()
        try:
            await self._first(self.interaction.response.send_modal(modal))
        except UNREACHABLE as error:
            await self._failed(error)

    async def _failed(self, error: Exception, *, retry: bool = True) -> None:
        code = getattr(error, "code", None)
        if code == ALREADY_ANSWERED:  # a repeated event, and its twin was quicker
            return
        level = logging.ERROR if code == INVALID_BODY else logging.WARNING
        log.log(level, "Could not answer interaction %d: %s", self.interaction.id, error)
        if retry and code != TOO_LATE:
            await self.send(leading_home(tr(NOT_SHOWN)))


def _boxes(node: Any) -> Iterator[tuple[str, str]]:
    if "value" in node:
        yield node["custom_id"], node["value"] or ""
    if "values" in node:  # a select's
        yield node["custom_id"], " ".join(map(str, node["values"]))
    for child in [node["component"]] if "component" in node else node.get("components", ()):
        yield from _boxes(child)
