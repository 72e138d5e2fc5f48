"""A crowd that asks about one table shares its readings."""

import asyncio

from benchmarks import scenes
from benchmarks.players import Player
from casino.assembly import build_casino
from casino.play import table_bets, tables
from cogs.play.table_readings import TableReadings
from games import GAMES


async def test_readings_are_shared_and_never_older_than_the_question(db):
    casino = build_casino(db, GAMES)
    await scenes.arena(casino, 1, 2)
    ((_, table),), readings = await tables.all_open(casino), TableReadings(casino)
    states = await asyncio.gather(*(readings.look(1, table.id) for _ in range(50)))
    assert len(set(map(id, states))) == 2  # the first's, and that of all who came during it

    caller, ten = Player(casino, 100).caller(), table_bets.OnSpot("main", 10_00)
    await table_bets.bet(casino, caller, table.id, table.next_id, ten)
    assert len((await readings.look(1, table.id)).next.seats) == 1
