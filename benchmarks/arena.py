"""Arenas of 200 and of 10, on the real process."""

import asyncio
import time
from pathlib import Path
from statistics import median

from benchmarks import scenes
from benchmarks.players import Player, run
from benchmarks.stand_in import StandIn, stand_in, until
from casino.play import tables
from casino.upkeep import servers
from games.arena import ARENA
from views import routes

SMALL, FULL = 10, 200  # each is also the id of its server
ROUNDS, RUSHES = 9, 3
RUSH_SECONDS = 2


class Room:
    def __init__(self, discord: StandIn, folder: Path, size: int) -> None:
        self._discord, self._folder, self._size = discord, folder, size
        self.presses: list[float] = []
        self.rounds: list[float] = []

    def _table(self) -> tuple[int, ...]:
        columns = "id, next_id, current_id, step, phase = 'playing'"
        query = f"SELECT {columns} FROM tables WHERE server_id = {self._size}"
        return scenes.read(self._folder, query)[0]

    def _button(self) -> str:
        table, upcoming, current, step, playing = self._table()
        if not playing:
            return routes.ArenaBet(table, upcoming, "main", 500).id()
        drawn = next(call.text for call in reversed(self._discord.taken) if "embeds" in call.text)
        return routes.ArenaMove(
            table, current, step, "decline" if "decline" in drawn else "stand"
        ).id()

    async def _one_by_one(self) -> list[float]:
        button, times = self._button(), []
        for user in range(100, 100 + self._size):
            start = time.perf_counter()
            await self._discord.send_click(user, button, self._size)
            await self._discord.calls.get()
            times.append(time.perf_counter() - start)
        return times

    async def _all_at_once(self) -> list[float]:
        button, sent = self._button(), dict[str, float]()

        async def press() -> None:
            start = time.perf_counter()
            for number in range(self._size):
                await asyncio.sleep(
                    start + RUSH_SECONDS * number / self._size - time.perf_counter()
                )
                sent[str(100 + number)] = time.perf_counter()
                await self._discord.send_click(100 + number, button, self._size)

        pressing, times = asyncio.create_task(press()), []
        for _ in range(self._size):
            token, _ = await self._discord.calls.get()
            times.append(time.perf_counter() - sent[token])
        await pressing
        return times

    async def play(self, *, rush: bool = False) -> list[float]:
        """One round, in which everyone stands. Returns how long each press waited."""
        everyone, before = self._all_at_once if rush else self._one_by_one, self._table()[1]
        times = await everyone()
        await until(lambda: self._table()[1] != before)  # the first round waits for its clock
        while self._table()[4]:
            await asyncio.sleep(0 if len(self.presses) else 2)
            times += await everyone()
        if not rush:
            self.presses += times
            if len(times) == 2 * self._size:  # a bet and a move, so that rounds are alike
                self.rounds.append(sum(times))
        return times


async def main(folder: Path) -> None:
    async with scenes.setting_up(folder) as casino:
        for server in (SMALL, FULL):
            await servers.joined(casino, server)
            caller = Player(casino, 7, server).caller()
            table = await tables.open_table(casino, caller, "blackjack", ARENA)
            await tables.note_message(casino, server, table.id, 8)
    async with stand_in() as discord, asyncio.timeout(600):
        discord.members = {SMALL: set(), FULL: set()}
        async with discord.running(folder):
            small, full = rooms = [Room(discord, folder, size) for size in (SMALL, FULL)]
            for room in rooms:
                await room.play()
                room.presses, room.rounds = room.presses[-1:], []
            while min(len(room.rounds) for room in rooms) < ROUNDS:
                for room in rooms:
                    await room.play()
                    await asyncio.sleep(1.5)  # for its last edit
            waits = [wait for _ in range(RUSHES) for wait in await full.play(rush=True)]
    press, whole = (
        median(full.presses) / median(small.presses),
        median(full.rounds) / median(small.rounds),
    )
    print(f"{FULL} presses in {RUSH_SECONDS} s: the slowest was answered in {max(waits):.2f} s")
    print(f"Edits refused for the channel's limit: {discord.edits_refused}")
    print(
        f"A press among {FULL}: {press:.2f}x among {SMALL} ({median(small.presses) * 1e3:.1f} ms)"
    )
    print(f"A round of {FULL}: {whole:.1f}x one of {SMALL} ({median(full.rounds):.2f} s)")


if __name__ == "__main__":
    run(main)
