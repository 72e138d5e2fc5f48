"""1,000 clicks at once, on the real process. simcord's clock would hide the deferrals."""

import asyncio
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
                rows = (await discord.calls.get())[1]["data"]["components"]
                live = [b for row in rows for b in row["components"] if not b["disabled"]]
                buttons[user] = next(
                    b for b in live if b["label"].startswith(("Stand", "No", "Deal"))
                )
            start, acknowledged, applied = time.perf_counter(), dict[str, float](), 0
            for user, button in buttons.items():
                await discord.send_click(user, button["custom_id"])
            while applied < CLICKS:
                token, body = await discord.calls.get()
                acknowledged.setdefault(token, time.perf_counter() - start)
                drawn = str(body.get("data", body).get("components", ""))
                applied += "custom_id" in drawn and buttons[int(token)]["custom_id"] not in drawn
            took = time.perf_counter() - start
    if " ERROR " in (logged := "".join(log)):
        raise SystemExit(logged)
    last = max(acknowledged.values())
    print(
        f"{CLICKS:,} clicks at once: all acknowledged in {last:.1f} s, all applied in {took:.1f} s"
    )


if __name__ == "__main__":
    run(main)
