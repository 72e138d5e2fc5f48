"""How long a player's action waits while another server, of 100,000 accounts, is erased."""

import asyncio
import time
from pathlib import Path

from benchmarks.players import Player, median_seconds, run
from benchmarks.scale import fill
from casino.assembly import build_casino
from casino.house import Casino
from casino.upkeep import servers
from cli.books import opened
from games import GAMES
from storage import deadlines
from storage.deadlines import Deadline, Kind


async def erased(casino: Casino, server: int) -> float:
    await servers.joined(casino, server)
    async with casino.db.transaction(server) as tx:
        await deadlines.put(tx, Kind.SERVER_ERASURE, 0, tx.now, None)
    start = time.perf_counter()
    await servers.erase(casino, Deadline(server, Kind.SERVER_ERASURE, 0))
    return time.perf_counter() - start


async def main(folder: Path) -> None:
    async with opened(folder / "bench.db", read_only=False) as db:
        casino = build_casino(db, GAMES)
        alone = await erased(casino, 3)
        await fill(db, 100_000)
        beside = await erased(casino, 3)
        player = await Player(casino, 1, server=2).sit()
        erasing, waits = asyncio.create_task(erased(casino, 1)), []
        while not erasing.done():
            waits.append(await median_seconds(player.act, 1))
    took = erasing.result()
    print(
        f"Slowest action: {max(waits) / took:.1%} of the erasure ({max(waits):.2f} of {took:.1f} s)"
    )
    print(f"Erasing an empty server beside that one: {beside / alone:.1f}x in an empty database")


if __name__ == "__main__":
    run(main)
