"""The real process, signals and all, against a stand-in for Discord on loopback."""

import asyncio
import logging
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from benchmarks.stand_in import Fault, stand_in
from cogs.process.logs import Discreet

TOKEN = "not.a-real.token"


@pytest.fixture
async def discord(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\r\n", encoding="utf-16")
    async with stand_in() as discord:
        yield discord


async def ending(process):
    log = (await asyncio.wait_for(process.communicate(), 60))[0].decode()
    assert "Traceback" not in log
    assert TOKEN not in log
    return process.returncode, log


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_lets_the_click_in_flight_finish_and_closes_the_database(
    discord, tmp_path, monkeypatch, stop
):
    monkeypatch.setenv("PICTURES", "off")  # the bot would give up on so slow an upload
    process = await discord.launch(tmp_path)
    discord.may_answer.clear()
    await discord.send_bet(user=7)
    await asyncio.wait_for(discord.calls.get(), 60)
    status, log = await ending(await discord.launch(tmp_path))
    assert (status, "Another Croupier process" in log) == (1, True)

    process.send_signal(stop)
    await asyncio.sleep(0.5)
    assert process.returncode is None
    discord.may_answer.set()
    status, log = await ending(process)
    assert (status, discord.heard_out) == (0, 1)
    assert "Invite the bot with" in log
    assert not (tmp_path / "data" / "croupier.db-wal").exists()
    with closing(sqlite3.connect("data/croupier.db")) as db:
        assert db.execute("SELECT staked FROM seats").fetchall() == [(50_00,)]


@pytest.mark.parametrize(
    ("trouble", "advice"),
    [
        ("no token", "DISCORD_TOKEN is not set"),
        ("rejected", "Discord rejected DISCORD_TOKEN"),
        (
            "commands refused",
            "Discord refused: 400 to PUT /applications/9/commands, code 30032: Full",
        ),
        ("address in use", "Cannot listen on HTTP_ADDRESS"),
        ("unwritable", "Cannot write to"),
    ],
)
async def test_a_failed_start_says_what_to_do(discord, tmp_path, monkeypatch, trouble, advice):
    if trouble == "no token":
        (tmp_path / ".env").unlink()
    elif trouble == "commands refused":
        discord.faults = {"PUT": Fault(400, 30032, "Full")}
    elif trouble == "address in use":
        monkeypatch.setenv("HTTP_ADDRESS", discord.url)
        monkeypatch.setenv("SHARD_COUNT", "1")
    elif trouble == "unwritable":
        (tmp_path / "data").write_text("a file where the folder should be")
    discord.accepts_token = trouble != "rejected"
    status, log = await ending(await discord.launch(tmp_path))
    assert status == 1
    assert advice in log.splitlines()[-1]


def test_the_log_hides_an_interactions_token_even_in_a_traceback():
    error = OSError("Can not write request body for /api/v10/interactions/12/aW50-x_y/callback")
    record = logging.makeLogRecord(
        {"msg": "Failed: %s", "args": (error,), "exc_info": (OSError, error, None)}
    )
    logged = Discreet().format(record)
    assert (logged.count("/interactions/12/…/callback"), "aW50" in logged) == (2, False)
