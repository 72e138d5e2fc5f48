"""A Stand with its picture against one without, on the real process, from click to answer."""

import asyncio
import itertools
import statistics
import time
from pathlib import Path

from benchmarks.players import run
from benchmarks.stand_in import stand_in

STANDS = 100
HEATS = 3  # taken in turn, since a shared machine's speed drifts


async def median_stand(folder: Path, setting: str) -> tuple[float, list[int]]:
    """In seconds, with the size of each picture that a Stand brought."""
    took, sizes = list[float](), list[int]()
    folder.mkdir()
    async with stand_in() as discord, asyncio.timeout(300):
        discord.members = {5: set()}
        async with discord.running(folder, f"PICTURES={setting}"):
            for user in itertools.count(100):
                if len(took) == STANDS:
                    break
                await discord.send_bet(user)
                buttons = await discord.next_buttons()
                if "Stand" not in buttons:
                    continue
                await asyncio.sleep(0.02)  # until the deal's own work is done
                start = time.perf_counter()
                await discord.send_click(user, buttons["Stand"])
                await discord.calls.get()
                took.append(time.perf_counter() - start)
                answer = next(c for c in reversed(discord.taken) if "/interactions/" in c.path)
                sizes += map(len, answer.files)
    return statistics.median(took), sizes


async def main(folder: Path) -> None:
    heats, sizes = [], []
    for heat in range(HEATS):
        in_text, _ = await median_stand(folder / f"{heat}-off", "off")
        pictured, drawn = await median_stand(folder / f"{heat}-on", "on")
        heats.append((in_text, pictured))
        sizes += drawn
    if len(sizes) != STANDS * HEATS:
        raise SystemExit(f"Only {len(sizes)} of {STANDS * HEATS} Stands had a picture")
    in_text, pictured = map(statistics.median, zip(*heats, strict=True))
    print(
        f"A Stand with its picture: {pictured / in_text:.2f}x one without, "
        f"which took {in_text * 1e3:.1f} ms"
    )
    print(f"Its picture: {statistics.median(sizes) / 1e3:.0f} KB, at most {max(sizes) / 1e3:.0f}")


if __name__ == "__main__":
    run(main)
