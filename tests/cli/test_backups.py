import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.cli.test_books import croupier
from tests.cogs.play.test_fair import pledged, tables_pledge


@pytest.fixture(autouse=True)
def database(no_real_settings, club, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", str(club.path))


async def test_a_week_of_daily_backups_is_kept_beside_the_hosts_own(club, ada):
    assert await croupier("backup") == 0
    await club.wait(9 * 86_400)
    names = sorted(file.name for file in Path("backups").iterdir())
    assert len(names) == 8
    assert names[1:] == [f"club-daily-2026-01-{day:02}.db" for day in range(4, 11)]


async def test_a_restore_brings_back_the_chips_but_no_seed_that_may_be_known(club, ada, capsys):
    await ada.run("baccarat", banker="50")  # not stacked, since a restore replays it
    await club.open_table("baccarat")
    table = await ada.run("madness", bet="10")
    assert "Stand" in table.labels
    promised = pledged(await ada.run("fair seed")), tables_pledge(await ada.run("fair seed"))
    worth = club.sql("SELECT SUM(worth) FROM purses")
    assert await croupier("backup", "copy.db") == 0
    assert await croupier("backup", "copy.db") == 1
    await club.win(ada, -500)

    assert await croupier("restore", "copy.db") == 1
    assert "Another Croupier process" in capsys.readouterr().err
    await club.env.bot.close()
    assert await croupier("restore", "copy.db") == 0
    assert len(list(Path("backups").glob("club-replaced-*.db"))) == 1
    await club.restart()
    assert club.sql("SELECT SUM(balance) FROM purses") == worth
    assert "This round is void" in await ada.press(table, "Stand")
    assert pledged(await ada.run("fair seed")) != promised[0]
    assert tables_pledge(await ada.run("fair seed")) != promised[1]


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        ("UPDATE purses SET balance = 5", "fails its audit"),
        ("PRAGMA user_version = 99", "newer Croupier"),
        ("cut short", "malformed"),
        ("PRAGMA application_id = 0", "copy.db is another program"),
        ("PRAGMA user_version = 0", "copy.db is empty"),
        ("emptied", "no backup at"),
    ],
)
async def test_a_bad_backup_replaces_nothing(club, ada, capsys, harm, why):
    await ada.run("baccarat", banker="50")  # not stacked, since a restore replays it
    await croupier("backup", "copy.db")
    copy = Path("copy.db")
    if harm.islower():
        copy.write_bytes(copy.read_bytes()[: 20_000 if harm == "cut short" else 0])
    else:
        with closing(sqlite3.connect(copy, isolation_level=None)) as db:
            db.execute(harm)
    await club.env.bot.close()

    def contents():
        with closing(sqlite3.connect(club.path)) as db:
            return list(db.iterdump())

    before = contents()
    assert await croupier("restore", "copy.db") == 1
    assert why in capsys.readouterr().err
    assert contents() == before
    await club.restart()


async def test_reseed_refuses_a_running_bot_and_creates_no_database(club, capsys, monkeypatch):
    assert await croupier("reseed") == 1
    assert "Another Croupier process" in capsys.readouterr().err
    monkeypatch.setenv("DATABASE_URL", "mistyped.db")
    assert await croupier("reseed") == 1
    assert not Path("mistyped.db").exists()


async def test_a_restore_overwrites_no_other_copy(club, ada):
    await club.wait(86_400)
    await ada.run("daily")
    await club.wait(86_400)
    older, newer = sorted(Path("backups").iterdir())
    best = newer.read_bytes()
    await club.env.bot.close()
    assert [await croupier("restore", str(older)) for _ in range(3)] == [0] * 3
    await club.restart()
    assert newer.read_bytes() == best
    assert len(list(Path("backups").glob("club-replaced-*.db"))) == 3


async def test_a_daily_backup_that_would_fill_the_disk_waits_an_hour(club, monkeypatch):
    nearly_full = shutil.disk_usage(".")._replace(free=club.path.stat().st_size)
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda _: nearly_full)
        await club.wait(86_400 + 3_000)
    (error,) = club.take_errors()
    assert "too little room" in error
    await club.wait(600)
    assert len(list(Path("backups").iterdir())) == 1


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="about root")
@pytest.mark.parametrize("command", [["backup"], ["restore", "copy.db"]])
async def test_root_leaves_nothing_that_the_bots_own_user_cannot_use(club, capsys, command):
    os.chown(club.path, 4321, -1)
    assert await croupier("backup", "copy.db") == 0
    assert await croupier(*command) == 1
    assert "sudo -u '#4321'" in capsys.readouterr().err
    assert not Path("backups").exists()
