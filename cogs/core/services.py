"""What the cogs share."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from typing import Any, Protocol

import discord
from discord.ext import commands

from casino.house import Casino
from cogs.core.dispatch import Dispatcher
from cogs.core.live_message import LiveMessages
from cogs.core.reply import UNREACHABLE, contents
from storage.rounds import Message
from views.dealer import Cue
from views.play.deck import Deck
from views.play.game import GameView
from views.screen import Screen

log = logging.getLogger(__name__)

Voice = type[discord.VoiceClient]


class Speaker(Protocol):
    """As much of a voice session as play knows."""

    def call_hand(self, user_id: int, cue: Cue | None) -> None: ...
    def call_table(
        self, channel_id: int, table_id: int, cue: Cue | None, *, closed: bool
    ) -> None: ...
    def close(self, why: str) -> Awaitable[None]: ...


class Services(Dispatcher):
    def __init__(self, client: discord.Client, casino: Casino, voice: Voice | None) -> None:
        super().__init__()
        self.client = client
        self.casino = casino
        self.deck = Deck()
        self.sleep = casino.sleep  # between the edits of one message
        self.views: dict[str, GameView[Any]] = {}
        self.mid_show: set[int] = set()  # messages in which a coup is being revealed
        self.live_messages: LiveMessages[Services] = LiveMessages(self)
        self.voice = voice  # None without the voice extra
        self.voice_sessions: Mapping[int, Speaker] = {}  # by server

    async def redraw(self, message: Message, screen: Screen) -> None:
        """Edit a message with no interaction to hand. Losing the edit loses nothing else."""
        channel = self.client.get_partial_messageable(message.channel_id)
        try:
            await channel.get_partial_message(message.message_id).edit(**contents(screen))
        except UNREACHABLE as error:
            log.info("Could not redraw message %d: %s", message.message_id, error)

    async def close(self) -> None:
        await super().close()
        await self.casino.scheduler.stop()
        self.live_messages.stop()
        await asyncio.gather(
            *(session.close("the bot is stopping") for session in self.voice_sessions.values())
        )


class BaseCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.casino = services.casino
        self.serve = services.serve
