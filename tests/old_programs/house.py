"""What the programs beside this one share. They use only the names of release 0.1.0."""

import hashlib
import itertools
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from casino.audit import audit
from storage.sqlite import SQLite

from casino.house import Caller, Casino
from games import GAMES

SERVER, CHANNEL = 1, 5


class House:
    def __init__(self):
        self.now = 1_798_761_600
        self._ids = itertools.count(1)
        seeds = (hashlib.sha256(b"%d" % number).digest() for number in itertools.count())
        self.db = SQLite(Path("old.db"), lambda: datetime.fromtimestamp(self.now, UTC))
        self.casino = Casino(self.db, GAMES, lambda: next(seeds))

    def member(self, user_id):
        return Caller(user_id, f"p{user_id}", SERVER, next(self._ids), channels=(CHANNEL,))

    async def sql(self, query):
        async with self.db.transaction(SERVER) as tx:
            return [tuple(row) for row in await tx.all(query)]


@asynccontextmanager
async def open_house():
    house = House()
    await house.db.open()
    try:
        yield house
        assert (await audit(house.db, GAMES)).faults == []
    finally:
        await house.db.close()
