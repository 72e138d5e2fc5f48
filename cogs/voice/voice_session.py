"""The dealer's stay in one voice channel. Play hands it cues, and never waits for it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from importlib.util import find_spec
from typing import NamedTuple

import discord

from casino.house import Casino
from cogs.core.discord_internals import can_encrypt
from cogs.core.services import Voice
from cogs.voice.speech_queue import SpeechQueue
from views.clips import Speech
from views.dealer import Cue

log = logging.getLogger(__name__)

IDLE_SECONDS = 10 * 60
CONNECT_SECONDS = 10


def installed_voice() -> Voice | None:
    return discord.VoiceClient if find_spec("nacl") and find_spec("davey") else None


class Following(NamedTuple):
    """What the dealer calls: the table in a text channel, or while there is none, a member."""

    channel_id: int
    user_id: int
    table_id: int | None


class VoiceSession:
    """It holds no game, so losing it loses only the sound."""

    def __init__(
        self,
        casino: Casino,
        channel: discord.VoiceChannel,
        following: Following,
        gone: Callable[[], object],
    ) -> None:
        self.following = following
        self._casino, self._first_channel, self._gone = casino, channel, gone
        self._guild = channel.guild
        self._voice: discord.VoiceClient | None = None
        self._connecting = asyncio.Lock()  # arriving and leaving never overlap
        self._leaving: asyncio.Task[None] | None = None
        self._idling: asyncio.Task[None] | None = None
        self._awaiting_keys: asyncio.Task[None] | None = None
        self._heard_at = 0.0
        self._speaking = False
        self._cut_off_at: float | None = None
        self._queue = SpeechQueue()

    @property
    def _seat(self) -> discord.VoiceChannel | discord.StageChannel | None:
        """Where Discord says that the dealer is, whom a moderator may have moved."""
        state = self._guild.me.voice
        return state.channel if state else None

    @property
    def channel(self) -> discord.VoiceChannel | discord.StageChannel:
        return (self._voice and self._seat) or self._first_channel

    @property
    def open(self) -> bool:
        # After a new gateway session, discord.py forgets its connections and does not say so.
        lost = self._voice and not (self._seat and self._guild.voice_client is self._voice)
        return not lost and not self._leaving

    @property
    def cut_off(self) -> bool:
        return self._voice is not None and not self._voice.is_connected()

    async def connect(self, voice: Voice) -> bool:
        async with self._connecting:
            if not self._voice and not self._leaving:
                try:
                    # With `reconnect`, discord.py can go on rejoining after it is told to leave.
                    self._voice = await self._first_channel.connect(
                        cls=voice, timeout=CONNECT_SECONDS, reconnect=False, self_deaf=True
                    )
                # discord.py cancels its own handshake if the bot is moved in the middle of it.
                except (Exception, asyncio.CancelledError) as error:
                    self.close(f"it could not connect ({type(error).__name__})")
                else:
                    self._heard_at = self._casino.elapsed()
                    self._idling = asyncio.create_task(self._idle())
        self._speak()
        return self.open

    def look_around(self) -> None:
        """After anyone has come, gone or been moved."""
        if not self._voice:
            return
        # Someone who is not in the cache is taken for a person.
        present = (self._guild.get_member(id) for id in self.channel.voice_states)
        if not self.open:
            self.close("the connection was lost")
        elif all(member and member.bot for member in present):
            self.close("the channel is empty")

    async def _idle(self) -> None:
        while (left := self._heard_at + IDLE_SECONDS - self._casino.elapsed()) > 0:
            await self._casino.sleep(left)
        self.close("there was no play")

    def close(self, why: str) -> asyncio.Task[None]:
        if not self._leaving:
            log.info("The voice ends in server %d: %s", self._guild.id, why)
            self._leaving = asyncio.create_task(self._leave())
        return self._leaving

    async def _leave(self) -> None:
        async with self._connecting:
            for task in filter(None, (self._idling, self._awaiting_keys)):
                task.cancel()
            try:
                # If discord.py has left or is leaving already, it would wait in vain to be told.
                left = self.cut_off and self._guild.voice_client is not self._voice
                if self._seat and not left and (voice := self._voice or self._guild.voice_client):
                    await voice.disconnect(force=True)
            except Exception:
                log.exception("Could not leave voice channel %d", self.channel.id)
            finally:
                self._gone()

    def call_hand(self, user_id: int, cue: Cue | None) -> None:
        """Only in its player's hearing, since the hand may be private."""
        followed = self.following.table_id is None and user_id == self.following.user_id
        if cue and followed and user_id in self.channel.voice_states:
            self.say(cue)

    def call_table(self, channel_id: int, table_id: int, cue: Cue | None, *, closed: bool) -> None:
        """Of two tables in the channel, the newer is followed."""
        if channel_id == self.following.channel_id and table_id >= (self.following.table_id or 0):
            self.following = self.following._replace(table_id=None if closed else table_id)
            if cue:
                self.say(cue)

    def say(self, cue: Cue) -> None:
        self._queue.take_up(cue)
        self._speak()

    def _speak(self) -> None:
        self.look_around()
        if self._speaking or not self._voice or not self.open:
            return
        now = self._casino.elapsed()
        if self.cut_off:  # for a moment, if Discord is moving it to another voice server
            self._queue.drop()
            self._cut_off_at = now if self._cut_off_at is None else self._cut_off_at
            if now - self._cut_off_at >= CONNECT_SECONDS:
                self.close("the connection was lost")
        elif not can_encrypt(self._voice):
            self._awaiting_keys = self._awaiting_keys or asyncio.create_task(self._await_keys())
        elif line := self._queue.next_line():
            self._speaking, self._heard_at, self._cut_off_at = True, now, None
            self._play(self._voice, line)

    async def _await_keys(self) -> None:
        until = self._casino.elapsed() + CONNECT_SECONDS
        while self._voice and not can_encrypt(self._voice):
            if self._casino.elapsed() >= until:
                self.close("the call could not be encrypted")
                return
            await self._casino.sleep(0.1)
        self._awaiting_keys = None
        self._speak()

    def _play(self, voice: discord.VoiceClient, line: str) -> None:
        # The player's thread has none of this task's context, which a supplied clock may need.
        loop, context = asyncio.get_running_loop(), copy_context()

        def after(error: Exception | None) -> None:  # on the player's thread
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._spoken, error, context=context)

        try:
            voice.play(Speech(line), after=after)
        except Exception as error:
            self._spoken(error)

    def _spoken(self, error: Exception | None) -> None:
        self._speaking = False
        if error:
            log.warning("Could not speak in channel %d: %r", self.channel.id, error)
            self.close("speaking failed")
        self._speak()
