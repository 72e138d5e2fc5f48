"""Spaces out calls that share one of Discord's allowances."""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Hashable

from casino.scheduler import Sleep

# A channel takes about five edits in five seconds. After the fifth, discord.py sleeps until the
# allowance is whole again, and nothing can be drawn meanwhile.
MOST_EDITS = 4
# In seconds
PERIOD = 5.4  # over five, since one edit takes longer than another to reach Discord
EDIT_GAP = PERIOD / MOST_EDITS
COUNT_GAP = PERIOD / 2  # which leaves half of the edits free


class Pace:
    def __init__(self, gap: float, elapsed: Callable[[], float], sleep: Sleep) -> None:
        self._gap, self._elapsed, self._sleep = gap, elapsed, sleep
        self._free_at: dict[Hashable, float] = {}

    async def wait(self, allowance: Hashable) -> None:
        now = self._elapsed()
        while self._free_at and self._free_at[oldest := next(iter(self._free_at))] <= now:
            del self._free_at[oldest]
        turn = max(self._free_at.pop(allowance, now), now)
        self._free_at[allowance] = turn + self._gap
        if turn > now:
            await self._sleep(turn - now)


class _Channel:
    def __init__(self) -> None:
        self.edited_at = deque([-math.inf] * MOST_EDITS, MOST_EDITS)  # some may be yet to come
        self.next_turn = -math.inf  # which a count does not put off
        self.counts = asyncio.Lock()  # in the order that they came

    def is_idle(self, now: float) -> bool:
        return self.edited_at[-1] + PERIOD <= now and not self.counts.locked()


class EditAllowance:
    """Shares out the edits that the bot starts in a channel, so that none waits behind a count."""

    def __init__(self, elapsed: Callable[[], float], sleep: Sleep) -> None:
        self._elapsed, self._sleep = elapsed, sleep
        self._channels: dict[int, _Channel] = {}

    async def wait_to_edit(self, channel_id: int) -> None:
        channel = self._channel(channel_id)
        turn = max(self._elapsed(), channel.next_turn, channel.edited_at[0] + PERIOD)
        channel.edited_at.append(turn)
        channel.next_turn = turn + EDIT_GAP
        await self._sleep_until(turn)

    async def wait_to_count(self, channel_id: int) -> None:
        """Until the channel has had no edit for a while. Any that comes meanwhile goes first."""
        channel, waited_after = self._channel(channel_id), None
        async with channel.counts:
            while waited_after != channel.edited_at[-1]:
                waited_after = channel.edited_at[-1]
                await self._sleep_until(waited_after + COUNT_GAP)
            channel.edited_at.append(self._elapsed())

    def _channel(self, channel_id: int) -> _Channel:
        if channel_id not in self._channels:
            now = self._elapsed()
            self._channels = {id: one for id, one in self._channels.items() if not one.is_idle(now)}
            self._channels[channel_id] = _Channel()
        return self._channels[channel_id]

    async def _sleep_until(self, time: float) -> None:
        if (seconds := time - self._elapsed()) > 0:
            await self._sleep(seconds)
