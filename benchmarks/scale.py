"""An action in a huge database against one in a small, and a leaderboard page against an action."""

import random
import statistics
from pathlib import Path

from benchmarks.players import Player, median_seconds, run
from casino.assembly import build_casino
from casino.economy import standings
from cli.books import opened
from games import GAMES
from storage.database import Database
from storage.economy.standings import Board

A_SERVER = 100_000  # members


async def fill(db: Database, accounts: int) -> None:
    """Ten entries each, in servers of 100,000."""
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
    server, share = f"1 + (i - 1) / {A_SERVER}", "10000 + i * 7919 % 100003"
    async with db.transaction(1) as tx:
        await tx.run(
            f"{numbers} INSERT INTO accounts (id, server_id, user_id, opened_at, name, next_seed) "
            f"SELECT i, {server}, i, 0, 'player', randomblob(32) FROM n",
            accounts,
        )
        await tx.run(
            f"{numbers} INSERT INTO purses (id, server_id, account_id, balance, worth) "
            f"SELECT i, {server}, i, 10 * ({share}), 10 * ({share}) FROM n",
            accounts,
        )
        await tx.run(
            f"{numbers} INSERT INTO entries (server_id, purse_id, amount, reason, at) "
            "SELECT server_id, id, balance / 10, 'daily', 0 FROM purses CROSS JOIN n",
            10,
        )


async def main(folder: Path) -> None:
    dice = random.Random(1)
    async with (
        opened(folder / "small.db", read_only=False) as small,
        opened(folder / "huge.db", read_only=False) as huge,
    ):
        took: dict[Database, list[float]] = {small: [], huge: []}
        sizes = {small: 1_000, huge: 1_000_000}
        for db, size in sizes.items():
            await fill(db, size)
        for user in dice.sample(range(1, 1_001), 300):
            for db, size in sizes.items():
                user_id = user * (size // 1_000)
                player = Player(build_casino(db, GAMES), user_id, 1 + (user_id - 1) // A_SERVER)
                took[db] += [await median_seconds(player.act, 1) for _ in range(3)]
        query, casino = standings.Query(Board.CHIPS), build_casino(huge, GAMES)
        page = await median_seconds(
            lambda: standings.page(casino, 1, query, dice.randint(1, A_SERVER)), 200
        )
    in_small, in_huge = map(statistics.median, took.values())
    print(f"An action among 1,000,000 accounts: {in_huge / in_small:.2f}x one among 1,000")
    print(f"A leaderboard page among 100,000, with one's rank: {page / in_huge:.2f}x an action")


if __name__ == "__main__":
    run(main)
