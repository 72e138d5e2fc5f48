"""How late one server's table deals while others are in trouble, on the real process."""

import asyncio
from pathlib import Path

from benchmarks import scenes
from benchmarks.players import run
from benchmarks.stand_in import Fault, StandIn, stand_in, until

HANDS, SEASONS = 100, 500
QUIET = 50  # the server with the table


async def lateness(discord: StandIn, folder: Path) -> float:
    """From the moment that bets close until Discord has the edit that shows the deal."""
    clock = f"SELECT due_at FROM deadlines WHERE server_id = {QUIET} AND kind = 'table' AND due_at"
    ((due_at,),) = await until(lambda: scenes.read(folder, clock))
    return float((await discord.first(f"/channels/{QUIET + 1}/", scenes.A_COUP)).at - due_at)


async def hands_time_out(folder: Path, fault: Fault | None) -> float:
    async with scenes.setting_up(folder) as casino:
        await scenes.abandoned_hands(casino, 5, HANDS, 3)
        await scenes.table_about_to_deal(casino, QUIET, 3)
    async with stand_in() as discord:
        discord.members = {5: set(), QUIET: set()}
        discord.faults = {"PATCH /channels/6/": fault} if fault else {}
        async with discord.running(folder):
            return await lateness(discord, folder)


async def seasons_end(folder: Path) -> None:
    everywhere = range(100, 100 + 2 * SEASONS, 2)
    async with scenes.setting_up(folder) as casino:
        for server in everywhere:
            await scenes.season_that_is_due(casino, server)
        await scenes.table_about_to_deal(casino, QUIET, 3)
    async with stand_in() as discord:
        discord.members = {server: {2, 3} for server in (*everywhere, QUIET)}
        async with discord.running(folder):
            late = await lateness(discord, folder)
            waiting = "SELECT 1 FROM deadlines WHERE kind LIKE 'season%'"
            await until(lambda: not scenes.read(folder, waiting), 900)
    news = [call for call in discord.taken if "takes the title" in call.text]
    right = {call.path for call in news if "**user2** takes" in call.text}
    print(
        f"{SEASONS} seasons together: {SEASONS - len(right)} wrong, {len(news) - len(right)} "
        f"announced twice, all within {news[-1].at - news[0].at:.0f} s; a table {late:.2f} s late"
    )


async def main(folder: Path) -> None:
    async with asyncio.timeout(1_200):
        for name, fault in (("failing", Fault(500)), ("limited", None)):
            late = await hands_time_out(folder / name, fault)
            print(f"{HANDS} hands time out in a {name} channel: another deal is {late:.2f} s late")
        await seasons_end(folder / "seasons")


if __name__ == "__main__":
    run(main)
