"""Databases as releases have left them. Each must open, whole, in every later release.

To add one, run this file as a module with the release's number, and never change it afterwards.
"""

import asyncio
import gzip
import itertools
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import pytest

from casino import entrants, hosting, solo, tables, wallet
from casino.house import Caller, Casino
from games import GAMES
from storage.sqlite import SQLite
from tests.club import open_club

RELEASES = Path(__file__).parent / "releases"
SERVER, CHANNEL = 2**50, 5


async def make(path):
    """Settled rounds, an open one, a table with a bet down, and a tournament under way."""
    ids = itertools.count(1)

    def member(user):
        return Caller(user, f"p{user}", SERVER, next(ids), channels=(CHANNEL,))

    db = SQLite(path, lambda: datetime(2026, 1, 1, tzinfo=UTC))  # when simcord's clock starts
    await db.open()
    try:
        casino = Casino(db, GAMES)
        terms = {"name": "Cup", "game": "baccarat", "format": "open", "rounds": 2, "buy_in": "50"}
        await hosting.draft(casino, member(1), None, terms, may_mint=False)
        for user in (1, 2):
            await wallet.daily(casino, member(user))
            await entrants.join(casino, member(user), "Cup")
            for key in ("baccarat", "baccarat@1"):
                await solo.deal(casino, member(user), key, {"banker": "25"}, 1)
        for game in ("blackjack", "madness"):
            while not (await solo.deal(casino, member(1), game, {"main": "10"}, 1)).in_play:
                pass
        table = await tables.open_table(casino, member(2), "blackjack")
        await tables.bet(casino, member(2), table.id, table.next_id, {"main": "20"})
    finally:
        await db.close()


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.db.gz")), ids=lambda file: file.name)
async def test_it_opens_and_everything_in_it_plays_to_its_end(release, tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress(release.read_bytes()))
    async with open_club(path) as club:  # whose Discord has neither that server nor its channel
        assert club.sql("SELECT stage FROM tournaments") == [("open",)]
        assert club.sql("SELECT COUNT(*) FROM rounds WHERE status = 'open'") == [(2,)]
        await club.wait(600)
        assert club.sql("SELECT COUNT(*) FROM rounds WHERE status IN ('open', 'betting')") == [(0,)]
        await club.wait(86_400)
        assert club.sql("SELECT SUM(prize) FROM entrants") == [(100_00,)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(make(Path(folder) / "made.db"))
        made = gzip.compress((Path(folder) / "made.db").read_bytes())
    (RELEASES / f"{sys.argv[1]}.db.gz").write_bytes(made)
