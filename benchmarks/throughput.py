"""Game actions a second from 50 players, against bare five-statement transactions."""

import asyncio
import statistics
from pathlib import Path

import aiosqlite

from benchmarks.players import Player, per_second, run
from casino.assembly import build_casino
from cli.books import opened
from games import GAMES

BARE_SCHEMA = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE purses (id INTEGER PRIMARY KEY, balance INTEGER); INSERT INTO purses VALUES (1, 0);
    CREATE TABLE entries (id INTEGER PRIMARY KEY, amount INTEGER);
"""
BARE_WORK = (
    "BEGIN IMMEDIATE",
    "SELECT balance FROM purses WHERE id = 1",
    "UPDATE purses SET balance = balance + 1 WHERE id = 1",
    "INSERT INTO entries (amount) VALUES (1)",
    "COMMIT",
)


async def main(folder: Path) -> None:
    async with (
        aiosqlite.connect(folder / "bare.db", isolation_level=None) as bare,
        opened(folder / "bench.db", read_only=False) as db,
    ):
        await bare.executescript(BARE_SCHEMA)
        turn, casino = asyncio.Lock(), build_casino(db, GAMES)

        async def transact() -> None:
            async with turn:
                for statement in BARE_WORK:
                    await bare.execute_fetchall(statement)

        players = [await Player(casino, user).sit() for user in range(50)]
        rates = [
            (
                await per_second([player.act for player in players], 20),
                await per_second([transact] * 50, 20),
            )
            for _ in range(5)
        ]
    ours, theirs = map(statistics.median, zip(*rates, strict=True))
    print(
        f"Actions a second: {ours / theirs:.2f}x bare transactions ({ours:,.0f} and {theirs:,.0f})"
    )


if __name__ == "__main__":
    run(main)
