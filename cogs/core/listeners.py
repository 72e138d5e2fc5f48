"""The gateway's listeners at work, which discord.py would let outlive the database."""

import asyncio


class Listeners:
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
        for task in self._at_work:
            task.cancel()
        await asyncio.gather(*self._at_work, return_exceptions=True)
