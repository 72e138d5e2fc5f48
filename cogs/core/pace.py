"""Spaces out calls that share one of Discord's allowances."""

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
SPARE_AFTER = PERIOD / 2  # with no edit, which leaves half of them free
GIVE_WAY_FOR = 2 * PERIOD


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
        self.next_turn = -math.inf  # which a spare edit does not put off

    @property
    def last_edit(self) -> float:
        return self.edited_at[-1]


class EditAllowance:
    """Shares out the edits that the bot starts in a channel. What can wait takes a spare one."""

    def __init__(self, elapsed: Callable[[], float], sleep: Sleep) -> None:
        self._elapsed, self._sleep = elapsed, sleep
        self._channels: dict[int, _Channel] = {}
        self._spare = Pace(SPARE_AFTER, elapsed, sleep)

    async def wait_to_edit(self, channel_id: int) -> None:
        channel = self._channel(channel_id)
        turn = max(self._elapsed(), channel.next_turn, channel.edited_at[0] + PERIOD)
        channel.edited_at.append(turn)
        channel.next_turn = turn + EDIT_GAP
        await self._sleep_until(turn)

    async def wait_for_spare_edit(self, channel_id: int) -> None:
        """Until the channel has had no edit for a while. If it never rests, for a turn."""
        await self._spare.wait(channel_id)
        overdue_at, waited_after = self._elapsed() + GIVE_WAY_FOR, None
        while (channel := self._channel(channel_id)).last_edit != waited_after:
            waited_after = channel.last_edit
            if waited_after >= overdue_at:
                await self.wait_to_edit(channel_id)
                return
            await self._sleep_until(waited_after + SPARE_AFTER)
        channel.edited_at.append(self._elapsed())

    def _channel(self, channel_id: int) -> _Channel:
        if channel_id not in self._channels:
            since = self._elapsed() - PERIOD
            lately = {id: one for id, one in self._channels.items() if one.last_edit > since}
            self._channels = lately | {channel_id: _Channel()}
        return self._channels[channel_id]

    async def _sleep_until(self, time: float) -> None:
        if (seconds := time - self._elapsed()) > 0:
            await self._sleep(seconds)
