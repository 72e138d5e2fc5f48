"""An arena of 1,000, on the real process: in a rush, and against smaller ones. Linux only.

Name `wallets`, `event`, `seats` or `costs` to run only those parts.
"""

import asyncio
import os
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import scenes
from benchmarks.players import run
from benchmarks.stand_in import StandIn, stand_in, until
from views import routes

SMALL, MEDIUM, FULL = 10, 100, 1_000  # each is also the id of its server
RUSH_SECONDS, RUSHES = 6, 4
NEIGHBOURS = 40  # other servers, of which one deals each second
ROUNDS = 3
REST = 1.5  # seconds, for the room's last edit


class Question(NamedTuple):
    table: int
    upcoming: int
    current: int
    step: int
    playing: int
    message: int


class Room:
    """Everyone bets, and everyone stands."""

    def __init__(self, discord: StandIn, folder: Path, size: int) -> None:
        self._discord, self._folder, self._server = discord, folder, size
        self.players = scenes.crowd(size)

    def question(self) -> Question:
        columns = "id, next_id, current_id, step, phase = 'playing', message_id"
        query = f"SELECT {columns} FROM tables WHERE server_id = {self._server}"
        return Question(*scenes.read(self._folder, query)[0])

    def _button(self, asked: Question) -> str:
        if not asked.playing:
            return routes.ArenaBet(asked.table, asked.upcoming, "main", 1_000).id()
        query = f"SELECT offers FROM table_seats WHERE table_id = {asked.table} LIMIT 1"
        move = "decline" if "decline" in str(scenes.read(self._folder, query)) else "stand"
        return routes.ArenaMove(asked.table, asked.current, asked.step, move).id()

    async def _check_all_counted(self, asked: Question) -> None:
        """An acknowledgement alone does not show that a press was in time."""
        await until(lambda: self.question() != asked)
        query = (
            "SELECT COUNT(*) FROM seats JOIN rounds ON id = round_id WHERE interaction_id <> 0 "
            f"AND away = '' AND id = {asked.current if asked.playing else asked.upcoming}"
        )
        if scenes.read(self._folder, query) != [(len(self.players),)]:
            raise SystemExit("The clock ran out on some presses. Is the machine busy?")

    async def one_by_one(self) -> list[float]:
        """How long each press waited."""
        asked, waits = self.question(), []
        button = self._button(asked)
        for user in self.players:
            start = time.perf_counter()
            await self._discord.send_click(user, button, self._server, id=str(asked.message))
            await self._discord.calls.get()
            waits.append(time.perf_counter() - start)
        await self._check_all_counted(asked)
        return waits

    async def rush(self, *, from_seats: bool) -> "Rush":
        asked, sent, began = self.question(), dict[str, float](), time.time()
        button, taken = self._button(asked), len(self._discord.taken)
        for number, user in enumerate(self.players):
            await asyncio.sleep(began + RUSH_SECONDS * number / len(self.players) - time.time())
            seat = {"id": str(user), "flags": 64, "embeds": [{"description": "A seat"}]}
            sent[str(user)] = time.time()
            message = seat if from_seats else {"id": str(asked.message)}
            await self._discord.send_click(user, button, self._server, **message)

        def answers() -> dict[str, float] | None:
            first = (c for c in self._discord.taken[taken:] if c.path.startswith("/interactions"))
            found = {call.path.split("/")[3]: call.at for call in first}
            return found if len(found) == len(sent) else None

        answered = await until(answers)
        await self._check_all_counted(asked)
        slowest = max(answered[token] - at for token, at in sent.items())
        return Rush(slowest, time.time() - began)


class Rush(NamedTuple):
    """In seconds."""

    slowest: float  # from a press to its acknowledgement
    all_applied: float  # from the first press


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1e3


def _lateness(discord: StandIn, due: dict[int, int], start: float, end: float) -> list[float]:
    """Of the neighbours' deals that fell due between those times."""
    coups = [call for call in discord.taken if scenes.A_COUP in call.text]
    shown = {int(call.path.split("/")[2]) - 1: call.at for call in reversed(coups)}
    return [shown.get(server, time.time()) - at for server, at in due.items() if start <= at <= end]


async def rushes(folder: Path, part: str) -> None:
    neighbours = range(2_000, 2_000 + 2 * NEIGHBOURS, 2)
    async with scenes.setting_up(folder) as casino:
        await (scenes.arena_event if part == "event" else scenes.arena)(casino, FULL, FULL)
        for seconds, server in enumerate(neighbours, 6):
            await scenes.table_about_to_deal(casino, server, seconds)
    async with stand_in() as discord, asyncio.timeout(300):
        discord.members = {server: set() for server in (FULL, *neighbours)}
        async with discord.running(folder):
            room = Room(discord, folder, FULL)
            await until(lambda: room.question().message)
            await discord.first(f"/channels/{neighbours[0] + 1}/", scenes.A_COUP)
            clocks = "SELECT server_id, due_at FROM deadlines WHERE kind = 'table' AND server_id > "
            due = {row[0]: row[1] for row in scenes.read(folder, f"{clocks}{FULL}")}
            start, cpu, made = time.time(), _cpu_seconds(discord.pid), []
            for _ in range(RUSHES):
                made.append(await room.rush(from_seats=part == "seats"))
                await asyncio.sleep(REST)
            end, cpu = time.time(), _cpu_seconds(discord.pid) - cpu
            await asyncio.sleep(REST)
            late, peak = _lateness(discord, due, start, end), _peak_megabytes(discord.pid)
    print(f"{part.capitalize()}: {RUSHES} rushes of {FULL:,} presses in {RUSH_SECONDS} s")
    print(f"  The slowest was acknowledged in {max(one.slowest for one in made):.2f} s")
    print(f"  All of a rush were applied within {max(one.all_applied for one in made):.1f} s")
    print(f"  Edits refused for the channel's limit: {discord.edits_refused}")
    print(f"  The latest of {len(late)} deals in other servers was {max(late):.2f} s late")
    print(f"  CPU for a rush: {cpu / RUSHES:.1f} s. Peak memory: {peak:.0f} MB")


class Cost(NamedTuple):
    """In seconds."""

    press: float  # the median wait
    round: float  # all the waits
    cpu: float  # the bot's, for the round and the edit that shows its result


async def _round(discord: StandIn, room: Room) -> Cost:
    """One with a bet and a single move each, so that rounds are alike."""
    while True:
        cpu, waits = _cpu_seconds(discord.pid), await room.one_by_one()
        while room.question().playing:
            waits += await room.one_by_one()
        await asyncio.sleep(REST)
        if len(waits) == 2 * len(room.players):
            return Cost(median(waits), sum(waits), _cpu_seconds(discord.pid) - cpu)


async def costs(folder: Path) -> None:
    sizes = SMALL, MEDIUM, FULL
    async with scenes.setting_up(folder) as casino:
        for size in sizes:
            await scenes.arena(casino, size, size)
    async with stand_in() as discord, asyncio.timeout(600):
        discord.members = {size: set() for size in sizes}
        async with discord.running(folder):
            rooms = [Room(discord, folder, size) for size in sizes]
            await discord.first(f"/channels/{FULL + 1}/")
            await _round(discord, rooms[0])  # which loads the pictures and the coach
            heats = [[await _round(discord, room) for room in rooms] for _ in range(ROUNDS)]
    small, medium, full = (
        Cost(*map(median, zip(*own, strict=True))) for own in zip(*heats, strict=True)
    )
    print(
        f"A press among {FULL:,}: {full.press / small.press:.2f}x one among {SMALL} "
        f"({full.press * 1e3:.1f} ms)"
    )
    print(
        f"A round of {FULL:,}: {full.round / medium.round:.1f}x one of {MEDIUM} "
        f"({full.round:.1f} s), and {full.cpu / medium.cpu:.1f}x its CPU ({full.cpu:.1f} s)"
    )


async def main(folder: Path) -> None:
    for part in sys.argv[1:] or ("wallets", "event", "seats", "costs"):
        await (costs(folder / part) if part == "costs" else rushes(folder / part, part))
        print(f"  The load was {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores", flush=True)


if __name__ == "__main__":
    run(main)
