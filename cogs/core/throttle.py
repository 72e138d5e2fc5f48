"""Slows down one member who floods the bot, before they can queue up in front of everyone else."""

import asyncio
import time
from collections import OrderedDict

from casino.refusals import TooFast

PER_SECOND = 20
BURST = 60
LONGEST_WAIT = 1  # seconds; beyond it the answer would be late


class Throttle:
    def __init__(self) -> None:
        # By member, when their allowance will be whole again; the least recently seen first.
        self._rested_at = OrderedDict[int, float]()

    async def admit(self, user_id: int) -> None:
        now = time.monotonic()
        while self._rested_at and next(iter(self._rested_at.values())) <= now:
            self._rested_at.popitem(last=False)
        rested_at = max(self._rested_at.get(user_id, now), now) + 1 / PER_SECOND
        wait = rested_at - now - BURST / PER_SECOND
        if wait > LONGEST_WAIT:
            raise TooFast
        self._rested_at[user_id] = rested_at
        self._rested_at.move_to_end(user_id)
        if wait > 0:
            await asyncio.sleep(wait)
