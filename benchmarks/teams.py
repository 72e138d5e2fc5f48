"""What ten teams cost an arena of 1,000, against the same arena with none."""

import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.players import Player, median_seconds, run
from casino.assembly import build_casino
from casino.house import Casino
from casino.play import arena, table_bets, tables
from casino.play.table_state import TableState
from casino.tournaments.host import hosting
from casino.tournaments.signup import entrants, lookup
from cli.books import opened
from games import GAMES
from games.twenty_one import DECLINE, STAND
from storage.tournaments.tournaments import Team

SIZE, ROUNDS = 1_000, 5
TEAMS = [Team(id, f"Team {id}") for id in range(1, 11)]


class Room:
    def __init__(self, casino: Casino, server: int) -> None:
        self._casino, self._server, self._table_id = casino, server, 0
        self._players = [Player(casino, user, server) for user in range(1, SIZE + 1)]

    async def fill(self, teams: list[Team]) -> "Room":
        terms = {"name": "Cup", "game": "blackjack", "format": "arena", "rounds": 100}
        host = self._players[0].caller()
        await hosting.draft(self._casino, host, None, terms | {"teams": teams}, may_mint=False)
        for number, player in enumerate(self._players):
            roles = frozenset({TEAMS[number % len(TEAMS)].role_id})
            await entrants.join(self._casino, replace(player.caller(), roles=roles), "Cup")
        self._table_id = (await lookup.look(self._casino, self._server, "Cup")).table_id
        return self

    async def look(self) -> TableState:
        state = await tables.look(self._casino, self._server, self._table_id)
        assert state
        return state

    async def round(self) -> float | None:
        """In seconds of CPU. None unless each had one move, so that rounds are alike."""
        start, steps, table = time.process_time(), 0, (await self.look()).table
        for number, player in enumerate(self._players):
            bet = table_bets.Typed({"main": str(10 + number % 40)})
            await table_bets.bet(self._casino, player.caller(), table.id, table.next_id, bet)
        while (state := await self.look()).current and state.current.open:
            move = DECLINE if DECLINE in state.current.offers[0] else STAND
            step, steps = arena.Step(table.id, table.next_id, state.table.step), steps + 1
            for player in self._players:
                await arena.choose(self._casino, player.caller(), step, move)
        return time.process_time() - start if steps == 1 else None


async def _ordinary_round(room: Room) -> float:
    while (took := await room.round()) is None:
        pass
    return took


async def main(folder: Path) -> None:
    async with opened(folder / "bench.db", read_only=False) as db:
        casino = build_casino(db, GAMES)
        rooms = await Room(casino, 10).fill([]), await Room(casino, 20).fill(TEAMS)
        heats = [[await _ordinary_round(room) for room in rooms] for _ in range(ROUNDS)]
        plain, teamed = map(median, zip(*heats, strict=True))
        stage = (await rooms[1].look()).stage
        assert stage and len(stage.race) == len(TEAMS)
        print(f"A round of {SIZE:,} with ten teams, against none: {teamed / plain:.2f}x")
        looks = [[await median_seconds(room.look, 5) for room in rooms] for _ in range(15)]
        plain, teamed = map(median, zip(*looks, strict=True))
        print(f"Reading its room: {teamed / plain:.2f}x")


if __name__ == "__main__":
    run(main)
