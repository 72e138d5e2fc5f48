"""Whether a message has been pushed far up its channel."""

from collections import OrderedDict

import discord

BURIED_UNDER = 8  # messages
_CHANNELS = 5_000  # remembered. In one that has long been quiet, nothing counts as buried.


class Burial:
    """For any message, unlike a `LiveMessage`, which counts for itself."""

    def __init__(self) -> None:
        self._latest = OrderedDict[int, tuple[int, ...]]()  # ids, by channel
        self._counting_from = discord.utils.time_snowflake(discord.utils.utcnow())

    def note_message(self, channel_id: int, message_id: int) -> None:
        earlier = self._latest.pop(channel_id, ())
        self._latest[channel_id] = (*earlier, message_id)[-BURIED_UNDER:]
        if len(self._latest) > _CHANNELS:
            self._latest.popitem(last=False)

    def is_buried(self, message: discord.Message) -> bool:
        if message.id < self._counting_from:  # so one message beneath it may stand for many
            return (getattr(message.channel, "last_message_id", None) or 0) > message.id
        beneath = [id for id in self._latest.get(message.channel.id, ()) if id > message.id]
        return len(beneath) >= BURIED_UNDER
