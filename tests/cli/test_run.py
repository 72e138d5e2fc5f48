"""The real process, signals and all, against a stand-in for Discord on loopback."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp import web

TOKEN = "not.a-real.token"
USER = {"id": "7", "username": "ada", "discriminator": "0", "avatar": None}
APPLICATION = {
    **{"id": "9", "name": "Croupier", "description": "", "icon": None, "owner": USER},
    **{"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0},
}
BET = {
    **{"id": "1", "application_id": "9", "type": 2, "token": "t", "version": 1, "guild_id": "5"},
    "attachment_size_limit": 1,
    "channel": {"id": "6", "type": 0, "name": "casino", "position": 0},
    "member": {"user": USER, "roles": [], "flags": 0},
    "data": {"name": "blackjack", "options": [{"name": "bet", "type": 3, "value": "50"}]},
}
LAUNCH = """
import runpy, sys, discord, yarl
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[1] + "/gateway")
runpy.run_module("bot", run_name="__main__")
"""


class StandIn:
    def __init__(self):
        self.accepts_token = self.has_gateway = True
        self.answering, self.may_answer = asyncio.Event(), asyncio.Event()
        self.answered = False

    async def handle(self, request):
        if request.path.startswith("/gateway") and self.has_gateway:
            return await self.gateway(request)
        if request.path.endswith("/callback"):
            self.answering.set()
            await self.may_answer.wait()
            self.answered = request.transport is not None
        body = {
            "/users/@me": USER,
            "/oauth2/applications/@me": APPLICATION,
            "/applications/9/commands": [],
            "/interactions/1/t/callback": {"interaction": {"id": "1"}},
        }.get(request.path)
        status = 401 if not self.accepts_token else 404 if body is None else 200
        headers = {"Content-Type": "application/json"}
        return web.Response(
            body=json.dumps(body or []).encode() if status == 200 else b"{}",
            status=status,
            headers=headers,
        )

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            if message.json()["op"] == 2:
                ready = {"user": USER, "guilds": [], "session_id": "s", "application": APPLICATION}
                ready["resume_gateway_url"] = str(request.url)
                await socket.send_json({"op": 0, "s": 1, "t": "READY", "d": ready})
                await socket.send_json({"op": 0, "s": 2, "t": "INTERACTION_CREATE", "d": BET})
        return socket

    async def launch(self):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", LAUNCH, self.url),
            env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
            stderr=asyncio.subprocess.PIPE,
        )


@pytest.fixture
async def discord(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\r\n", encoding="utf-16")
    stand_in = StandIn()
    stand_in.server = web.ServerRunner(web.Server(stand_in.handle))
    await stand_in.server.setup()
    await web.TCPSite(stand_in.server, "127.0.0.1", 0).start()
    stand_in.url = f"http://127.0.0.1:{stand_in.server.addresses[0][1]}"
    yield stand_in
    await stand_in.server.cleanup()


async def ending(process):
    log = (await asyncio.wait_for(process.communicate(), 60))[1].decode()
    assert "Traceback" not in log
    assert TOKEN not in log
    return process.returncode, log


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_lets_the_click_in_flight_finish_and_closes_the_database(
    discord, tmp_path, stop
):
    process = await discord.launch()
    await asyncio.wait_for(discord.answering.wait(), 60)
    status, log = await ending(await discord.launch())
    assert (status, "Another Croupier process" in log) == (1, True)

    process.send_signal(stop)
    await asyncio.sleep(0.5)
    assert process.returncode is None
    discord.may_answer.set()
    status, log = await ending(process)
    assert (status, discord.answered) == (0, True)
    assert "Invite the bot with" in log
    assert not (tmp_path / "data" / "croupier.db-wal").exists()
    with closing(sqlite3.connect("data/croupier.db")) as db:
        assert db.execute("SELECT staked FROM seats").fetchall() == [(50_00,)]


@pytest.mark.parametrize(
    ("trouble", "advice"),
    [
        ("no token", "DISCORD_TOKEN is not set"),
        ("rejected", "Discord rejected DISCORD_TOKEN"),
        ("unreachable", "Cannot reach Discord"),
        ("no gateway", "Cannot reach Discord"),
        ("unwritable", "Cannot write to"),
    ],
)
async def test_a_failed_start_says_what_to_do(discord, tmp_path, trouble, advice):
    if trouble == "no token":
        (tmp_path / ".env").unlink()
    elif trouble == "unreachable":
        await next(iter(discord.server.sites)).stop()
    elif trouble == "unwritable":
        (tmp_path / "data").write_text("a file where the folder should be")
    discord.accepts_token = trouble != "rejected"
    discord.has_gateway = trouble != "no gateway"
    status, log = await ending(await discord.launch())
    assert status == 1
    assert advice in log.splitlines()[-1]
