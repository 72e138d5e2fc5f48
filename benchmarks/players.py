"""What the benchmarks share: a scratch folder, and players who act at the use-case level."""

import asyncio
import itertools
import os
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path

from casino.economy import wallet
from casino.house import Caller, Casino
from casino.play import solo
from games.twenty_one import DECLINE, HIT, STAND

_ids = itertools.count(10**18 + os.getpid() * 10**9)


def run(benchmark: Callable[[Path], Coroutine[None, None, None]]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(benchmark(Path(folder)))


async def median_seconds(action: Callable[[], Awaitable[object]], times: int) -> float:
    took = []
    for _ in range(times):
        start = time.perf_counter()
        await action()
        took.append(time.perf_counter() - start)
    return statistics.median(took)


class Player:
    """Plays Blackjack PRO for the minimum, hitting to 16."""

    def __init__(self, casino: Casino, user: int, server: int = 1) -> None:
        self._casino, self._user, self._server = casino, user, server
        self.table: solo.SoloTable | None = None

    def caller(self) -> Caller:
        return Caller(self._user, "player", self._server, next(_ids), (self._server + 1,))

    async def sit(self) -> "Player":
        await wallet.balance(self._casino, self.caller(), self.caller())
        return self

    async def act(self) -> solo.SoloTable:
        """One deal or one move."""
        table = self.table
        if table and table.in_play and table.round and (play := table.round.play):
            total = play.totals()[0][1]
            move = DECLINE if play.asks_everyone else HIT if total < 17 else STAND
            turn = solo.Turn("blackjack", table.round_id, 0, play.step(0))
            self.table = await solo.move(self._casino, self.caller(), turn, move)
        else:
            self.table = await solo.deal(self._casino, self.caller(), "blackjack", {"main": "5"}, 1)
        return self.table


async def per_second(actors: list[Callable[[], Awaitable[object]]], each: int) -> float:
    async def keep_at_it(act: Callable[[], Awaitable[object]]) -> None:
        for _ in range(each):
            await act()

    start = time.perf_counter()
    await asyncio.gather(*map(keep_at_it, actors))
    return len(actors) * each / (time.perf_counter() - start)
