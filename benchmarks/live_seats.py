"""How soon an arena's room and its 1,000 live seats show a step, on the real process."""

import asyncio
import os
import time
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from benchmarks import scenes
from benchmarks.players import run
from benchmarks.stand_in import Call, Fault, StandIn, stand_in, until
from views import routes

SERVER = 5
PLAYERS = scenes.crowd(1_000)
STEPS = 2
AT_A_TIME = 20  # presses
EDIT_TAKES = 0.2  # seconds, as across an ocean
ROOM_RESTS = 2  # seconds before the last press of a step
SEAT_EDITS = "PATCH /webhooks"


class Distant(StandIn):
    seat_edits_tried = 0

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if f"{request.method} {request.path}".startswith(SEAT_EDITS):
            self.seat_edits_tried += 1
            await request.read()
            await asyncio.sleep(EDIT_TAKES)
        return await super().handle(request)


class Waits(NamedTuple):
    """In seconds, from the press that ends a step."""

    room: float
    last_seat: float


class Arena:
    def __init__(self, discord: Distant, folder: Path, *, has_seats: bool) -> None:
        self._discord, self._folder, self.has_seats = discord, folder, has_seats

    def _table(self) -> tuple[int, ...]:
        columns = "id, next_id, current_id, step, phase = 'playing'"
        return scenes.read(self._folder, f"SELECT {columns} FROM tables")[0]

    def _button(self) -> str:
        table, upcoming, current, step, playing = self._table()
        if not playing:
            return routes.ArenaBet(table, upcoming, "main", 500).id()
        ((offers,),) = scenes.read(self._folder, "SELECT offers FROM table_seats LIMIT 1")
        move = "decline" if "decline" in str(offers) else "stand"
        return routes.ArenaMove(table, current, step, move).id()

    def _since(self, at: float, start: str) -> list[Call]:
        calls = (call for call in self._discord.taken if call.at >= at)
        return [call for call in calls if f"{call.method} {call.path}".startswith(start)]

    def _next_step_shown(self, since: float, old_button: str) -> Call | None:
        """A draw of the room that still has the old button is only of the count."""
        calls = self._since(since, "PATCH /channels")
        if not self.has_seats:
            calls += self._since(since, "POST /interactions")
        steps = (call for call in calls if "custom_id" in call.text and old_button not in call.text)
        return min(steps, default=None)

    async def _press(self, users: range, button: str) -> None:
        """A few at a time, so that none is deferred, and all have been applied at the end."""
        for first in range(0, len(users), AT_A_TIME):
            some = users[first : first + AT_A_TIME]
            for user in some:
                seat = {"id": str(user), "flags": 64, "embeds": [{"description": "A seat"}]}
                message = seat if self.has_seats else {}
                await self._discord.send_click(user, button, SERVER, **message)
            for _ in some:
                while "type" not in (await self._discord.calls.get())[1]:  # an edit of a seat
                    pass

    async def step(self, *, await_seats: bool = False) -> Waits:
        """Everyone answers. The room's edit is its own call only if a seat ends the step."""
        asked, button = self._table(), self._button()
        await self._press(PLAYERS[:-1], button)
        await asyncio.sleep(ROOM_RESTS)
        if self._table() != asked:
            raise SystemExit("The clock ended a step. Is the machine busy?")
        began = time.time()
        await self._press(PLAYERS[-1:], button)
        room = await until(lambda: self._next_step_shown(began, button))
        if not await_seats:
            return Waits(room.at - began, 0)
        await until(
            lambda: len({c.path for c in self._since(began, SEAT_EDITS)}) >= len(PLAYERS) - 1
        )
        return Waits(room.at - began, self._since(began, SEAT_EDITS)[-1].at - began)


async def steps(folder: Path, seats: str) -> None:
    async with scenes.setting_up(folder) as casino:
        await scenes.arena(casino, SERVER, len(PLAYERS))
    async with stand_in(Distant) as discord, asyncio.timeout(300):
        assert isinstance(discord, Distant)
        discord.members = {SERVER: set()}
        discord.faults = {SEAT_EDITS: Fault(429)} if seats == "limited" else {}
        async with discord.running(folder):
            arena = Arena(discord, folder, has_seats=seats != "no")
            await discord.first(f"/channels/{SERVER + 1}/")
            waits = [await arena.step() for _ in range(STEPS - 1)]
            # Only after the last, since the wait would use up the next step's clock.
            waits.append(await arena.step(await_seats=seats == "live"))
    slowest = max(one.room for one in waits)
    print(f"The room, with {seats} seats: {slowest:.2f} s, at a load of {os.getloadavg()[0]:.1f}")
    if seats == "live":
        print(f"  {len(PLAYERS):,} seats were redrawn in {waits[-1].last_seat:.1f} s")
    if seats == "limited":
        print(f"  Edits of seats that were tried: {discord.seat_edits_tried}")


async def main(folder: Path) -> None:
    print(f"The slowest of {STEPS} steps, where a seat's edit takes {EDIT_TAKES} s:")
    for seats in ("no", "live", "limited"):
        await steps(folder / seats, seats)


if __name__ == "__main__":
    run(main)
