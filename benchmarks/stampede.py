"""1,000 clicks at once, on the real process. simcord's clock would hide the deferrals.

Pictures are on, and all but a few are left out. POSIX only.
"""

import asyncio
import resource
import sys
import time
from pathlib import Path

from benchmarks.players import run
from benchmarks.stand_in import stand_in

CLICKS = 1_000


async def main(folder: Path) -> None:
    async with stand_in() as discord, asyncio.timeout(300):
        discord.members, buttons = {5: set()}, {}
        async with discord.running(folder) as log:
            for user in range(100, 100 + CLICKS):
                await discord.send_bet(user)
                live = await discord.next_buttons()
                buttons[user] = next(
                    id for label, id in live.items() if label.startswith(("Stand", "No", "Deal"))
                )
            dealt_with_pictures = discord.uploads_tried
            start, acknowledged, applied = time.perf_counter(), dict[str, float](), 0
            for user, custom_id in buttons.items():
                await discord.send_click(user, custom_id)
            while applied < CLICKS:
                token, body = await discord.calls.get()
                acknowledged.setdefault(token, time.perf_counter() - start)
                drawn = str(body.get("data", body).get("components", ""))
                applied += "custom_id" in drawn and buttons[int(token)] not in drawn
            took = time.perf_counter() - start
    if " ERROR " in (logged := "".join(log)):
        raise SystemExit(logged)
    last = max(acknowledged.values())
    print(
        f"{CLICKS:,} clicks at once: all acknowledged in {last:.1f} s, all applied in {took:.1f} s"
    )
    clicks_with_pictures = discord.uploads_tried - dealt_with_pictures
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(
        f"Peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB, with pictures "
        f"for {dealt_with_pictures:,} deals and {clicks_with_pictures} clicks"
    )


if __name__ == "__main__":
    run(main)
