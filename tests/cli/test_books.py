import asyncio
import sqlite3
from contextlib import closing

import pytest

from cli.main import main


@pytest.fixture
async def played(club, ada, monkeypatch):
    """Rounds on the real shuffle, in a database that a running bot holds."""
    monkeypatch.setenv("DATABASE_URL", str(club.path))
    for _ in range(3):
        table = await ada.run("blackjack", bet="10")
        await club.wait(600)
    assert "round 3" in table
    return club


async def croupier(*argv):
    return await asyncio.to_thread(main, argv)


async def test_the_audit_passes_beside_a_running_bot(played, capsys):
    assert await croupier("audit") == 0
    assert "Rounds checked: 3. The books balance." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE purses SET balance = balance + 1", "but its entries add up to"),
        ("UPDATE seats SET paid = paid + 1 WHERE round_id = 2", "Round 2: the entries of purse"),
        ("UPDATE seats SET bets = '{\"main\":2000}'", "but the replay gives"),
        ("UPDATE rounds SET moves = moves || ' 0=hit' WHERE id = 1", "Round 1: does not replay"),
        ("UPDATE rounds SET status = 'open'", "marked open"),
        ("UPDATE rounds SET status = 'void'", "not refunded in full"),
    ],
)
async def test_the_audit_finds_tampering(played, capsys, monkeypatch, tampering, fault):
    with closing(sqlite3.connect(played.path)) as live, closing(sqlite3.connect("c.db")) as copy:
        live.backup(copy)
        copy.execute(tampering)
        copy.commit()
    monkeypatch.setenv("DATABASE_URL", "c.db")
    assert await croupier("audit") == 1
    assert fault in capsys.readouterr().out


def test_the_audit_creates_no_database(tmp_path, capsys):
    assert main(["audit"]) == 1
    assert "There is no database at" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


async def test_check_passes_good_settings_beside_a_running_bot(played, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    monkeypatch.setenv("PRIVACY_URL", "https://example.org/privacy")
    assert await croupier("check") == 0
    said = capsys.readouterr().out
    assert "is ready" in said
    assert "PRIVACY_URL is set" in said
    assert "SUPPORT_URL is not set. Discord's terms ask for a way to report a problem" in said


@pytest.mark.parametrize(
    ("env", "advice"),
    [
        ("", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN=123456789", "not a bot token"),
        ("DISCORD_TOKEN=a.b.c\nDATABASE_URL=.", "is a folder"),
        ("DISCORD_TOKEN=a.b.c\nDATABASE_URL=postgresql:/me:secret@here/db", "must be a file path"),
        ("DISCORD_TOKEN=a.b.c\nDATABASE_URL=host=here password=secret", "must be a file path"),
        ("DISCORD_TOKEN=a.b.c\nDATABASE_URL=.env/chips.db", "Cannot write to"),
        ("DISCORD_TOKEN=a.b.c\nDATABASE_URL=mysql://me:secret@db", "must be a file path"),
    ],
)
def test_check_says_what_to_mend(tmp_path, capsys, env, advice):
    (tmp_path / ".env").write_text(env)
    assert main(["check"]) == 1
    assert advice in capsys.readouterr().err


async def test_a_damaged_database_is_named_as_such(db, monkeypatch, capsys):
    await db.close()
    with closing(sqlite3.connect(db.path)) as raw:
        ((page,),) = raw.execute("SELECT rootpage FROM sqlite_master WHERE name = 'purses'")
    with db.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    monkeypatch.setenv("DATABASE_URL", str(db.path))
    assert await croupier("audit") == 1
    assert "is damaged" in capsys.readouterr().err
