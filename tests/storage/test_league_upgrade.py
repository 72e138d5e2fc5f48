"""The upgrade that stores leagues' tables, held against tables that are worked out afresh."""

import random
import shutil
from datetime import UTC, datetime
from unittest.mock import patch

from casino.tournaments.results import league_table
from storage import accounts, database, servers
from storage.backends import database_at
from storage.tournaments import league_table as stored
from storage.tournaments import leagues

SERVER = 7
UNREAD = {  # columns that must have a value
    "tournaments": {
        **dict.fromkeys(("channel_id", "table_id", "played", "button"), 0),
        **{"terms": "{}", "status": "done", "why": ""},
    },
    "entrants": dict.fromkeys(
        ("paid", "entries", "played", "withdrawn", "out_after", "place", "prize"), 0
    ),
}


async def write_history(tx, dice):
    """Three leagues whose members often tie, in events that did not end in order of their ids."""
    await servers.ensure(tx)
    members = [(await accounts.create(tx, user_id)).id for user_id in range(1, 31)]
    await tx.run("UPDATE purses SET listed = 0 WHERE account_id = ?", members[0])
    for best in (0, 2, 5):
        league = await tx.number(
            "INSERT INTO leagues (server_id, name, channel_id, best, events, seats, "
            "championship_id, ended_at) VALUES (?, 'L', 1, ?, 0, 0, 0, 0) RETURNING id",
            *(SERVER, best),
        )
        for number in range(7):
            await write_event(tx, league, dice.sample(members, 12), dice, counts=number != 3)


async def write_event(tx, league, field, dice, counts):
    event = await insert(
        tx, "tournaments", league_id=league, ends_at=dice.randrange(5), counts=int(counts)
    )
    for seat, member in enumerate(field):
        points = dice.choice((0, 1, 2, 3, 9, 10)) * counts
        await insert(
            tx, "entrants", tournament_id=event, account_id=member, seat=seat, points=points
        )


async def insert(tx, table, **values):
    values = {"server_id": SERVER, **UNREAD[table], **values}
    key = "id" if table == "tournaments" else "seat"
    return await tx.number(
        f"INSERT INTO {table} ({', '.join(values)}) "
        f"VALUES ({database.placeholders(values)}) RETURNING {key}",
        *values.values(),
    )


async def test_the_tables_are_stored_as_they_stood(location, tmp_path):
    earlier = shutil.copytree(database.MIGRATIONS, tmp_path / "earlier")
    first_left_out = min(earlier.glob("*_league_tables.*"))
    for file in [file for file in earlier.iterdir() if file >= first_left_out]:
        file.unlink()
    db = database_at(location, lambda: datetime.now(UTC))
    with patch.object(database, "MIGRATIONS", earlier):
        await db.open()
    async with db.transaction(SERVER) as tx:
        await write_history(tx, random.Random(1))
    await db.close()

    db = database_at(location, lambda: datetime.now(UTC))
    await db.open()
    try:
        async with db.transaction(SERVER) as tx:
            assert await league_table.unsound(tx) == []
            for league in await leagues.every(tx):
                assert league.played == 6
                assert len(await stored.lines(tx, league)) > 20
    finally:
        await db.close()
