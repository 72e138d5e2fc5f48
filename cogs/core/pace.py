"""Spaces out calls that share one of Discord's allowances."""

from collections.abc import Callable, Hashable

from casino.scheduler import Sleep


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
