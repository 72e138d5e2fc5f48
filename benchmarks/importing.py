"""How long a player's action waits while 100,000 rows are imported beside it."""

import asyncio
import itertools
import random
import statistics
import time
from pathlib import Path

from benchmarks.players import run
from casino.assembly import build_casino
from casino.house import Caller
from casino.importing import balances
from casino.play import solo
from cli.books import opened
from games import GAMES

ROWS = 100_000


async def main(folder: Path) -> None:
    dice, ids = random.Random(1), itertools.count(10**18)
    rows = (f"<@{dice.randrange(10**17, 10**18)}>,{dice.randrange(10**6)}\n" for _ in range(ROWS))
    data = ("user_id,balance\n" + "".join(rows)).encode()
    async with opened(folder / "bench.db", read_only=False) as db:
        casino = build_casino(db, GAMES)

        async def coup() -> float:
            id, start = next(ids), time.perf_counter()
            caller = Caller(user_id=id // 50, name="player", server=1, interaction_id=id)
            await solo.deal(casino, caller, "baccarat", {"banker": "5"}, 1)
            return time.perf_counter() - start

        async def import_all() -> float:
            start = time.perf_counter()
            await balances.propose(
                casino, 1, 1, await balances.preview(casino, 1, data, None, None)
            )
            await balances.apply(casino, 1, 1, None)
            return time.perf_counter() - start

        quiet = statistics.median([await coup() for _ in range(200)])
        importing, waits = asyncio.create_task(import_all()), []
        while not importing.done():
            waits.append(await coup())
    print(f"{ROWS:,} rows imported in {importing.result():.1f} s, beside {len(waits)} coups")
    print(
        f"Median coup: {statistics.median(waits) / quiet:.1f}x a quiet one ({quiet * 1e3:.1f} ms)"
    )
    print(f"Slowest coup: {max(waits) / importing.result():.0%} of the import ({max(waits):.2f} s)")


if __name__ == "__main__":
    run(main)
