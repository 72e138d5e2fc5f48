"""Actions a second on PostgreSQL from two processes, against one. Run it by `.ci/with-postgres`."""

import asyncio
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

from benchmarks.players import Player, per_second
from casino.assembly import build_casino
from cli.books import opened
from games import GAMES


async def _serve(servers: range) -> float:
    async with opened(os.environ["TEST_POSTGRES_URL"], read_only=False) as db:
        casino = build_casino(db, GAMES)
        players = [
            await Player(casino, user, server).sit() for server in servers for user in range(5)
        ]
        return await per_second([player.act for player in players], 100)


def serve(servers: range) -> float:
    return asyncio.run(_serve(servers))


if __name__ == "__main__":
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        one = pool.submit(serve, range(1, 11)).result()
        two = sum(pool.map(serve, (range(11, 16), range(16, 21))))
    print(
        f"Two processes: {two / one:.2f}x the actions a second of one ({two:,.0f} and {one:,.0f})"
    )
