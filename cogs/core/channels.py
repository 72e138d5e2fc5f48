"""Keeps the bot's messages fit to play on, whatever happens in their channels."""

import logging

import discord
from discord.ext import commands

from cogs.core.failures import UNREACHABLE
from cogs.core.services import BaseCog, Services

log = logging.getLogger(__name__)

RESTORE_GAP = 10  # seconds, so that a bot which suppresses every embed starts no endless contest


class ChannelsCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._restored_at: dict[int, float] = {}  # by message

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self.services.live_messages.note_message(message.channel.id, message.id)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """A suppressed embed leaves bare buttons. If that was missed, our next edit tells of it."""
        message = event.message
        is_bare = message.flags.suppress_embeds and message.components
        if is_bare and message.author == self.services.client.user:
            await self._restore_embed(message)

    async def _restore_embed(self, message: discord.Message) -> None:
        now = self.casino.elapsed()
        lately = {id: at for id, at in self._restored_at.items() if at > now - RESTORE_GAP}
        if message.id in lately:
            return
        self._restored_at = lately | {message.id: now}
        await self.services.live_messages.wait_for_spare_edit(message.channel.id)
        try:
            await message.edit(suppress=False)
        except UNREACHABLE as error:
            log.warning("Could not restore an embed in channel %d: %s", message.channel.id, error)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.services.live_messages.look_again(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.services.live_messages.look_again(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.services.live_messages.look_again(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.services.live_messages.look_again(event.thread_id)
