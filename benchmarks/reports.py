"""A report on a server with ten times the history."""

from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.community import COLLECTORS, REGULARS, SECOND_ACCOUNTS, Community
from benchmarks.players import median_seconds, run
from casino.admin import report
from casino.calendar import DAY

DAYS = 30


async def main(folder: Path) -> None:
    towns = {days: Community(folder / f"{days}.db", seed=1) for days in (DAYS, 10 * DAYS)}
    times: dict[int, list[float]] = {days: [] for days in towns}
    for days, town in towns.items():
        await town.db.open()
        for _ in range(days):
            town.now += DAY
            for user in (*COLLECTORS, *SECOND_ACCOUNTS, *REGULARS[:3]):
                await town.visit(user, rounds=5 * (user in REGULARS))
    for _ in range(5):
        for days, town in towns.items():
            times[days].append(await median_seconds(partial(report.of, town.casino, 1), 50))
    for town in towns.values():
        await town.db.close()
    short, long = (median(heats) for heats in times.values())
    print(f"A report, with ten times the history: {long / short:.2f}x ({short * 1e3:.1f} ms)")


if __name__ == "__main__":
    run(main)
