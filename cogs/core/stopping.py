"""Ending the tasks that discord.py would let outlive the database."""

import asyncio
from collections.abc import Iterable
from typing import Any


async def cut_off(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """Again if need be: discord.py uses `wait_for`, which on Python 3.11 can lose a cancel."""
    left = set(tasks)
    while left:
        for task in left:
            task.cancel()
        _, left = await asyncio.wait(left, timeout=1)


class Listeners:
    """The gateway's listeners that are at work."""

    def __init__(self) -> None:
        self._at_work: set[asyncio.Task[None]] = set()
        self._stopped = False

    def add(self, task: asyncio.Task[None]) -> None:
        self._at_work.add(task)
        task.add_done_callback(self._at_work.discard)
        if self._stopped:
            task.cancel()

    async def stop(self) -> None:
        """Cut off, since some wait on Discord. The next start makes up what they missed."""
        self._stopped = True
        await cut_off(self._at_work)
