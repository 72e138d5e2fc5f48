"""The real process is told to stop, while Discord goes on talking."""

import asyncio
import itertools
import signal
import sys
from contextlib import suppress

import pytest

from benchmarks import scenes
from benchmarks.stand_in import Fault, StandIn, stand_in, until
from casino.upkeep.audit import audit
from games import GAMES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")

TYPING = {"type": 3, "name": "tournament", "value": "", "focused": True}
SUGGEST = {"name": "tournament", "options": [{"type": 1, "name": "join", "options": [TYPING]}]}


@pytest.fixture
async def discord(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not.a-real.token")
    async with stand_in() as discord, asyncio.timeout(150):
        discord.members = {5: set(), 50: set()}
        yield discord


async def servers_come_and_go(discord):
    await discord.dispatch("GUILD_DELETE", {"id": "5"})
    await discord.describe(5)


async def a_member_types(discord):
    await discord.interact(7, 50, type=4, data=SUGGEST)


@pytest.mark.parametrize("talk", [servers_come_and_go, a_member_types])
async def test_nothing_outlives_the_database(discord, tmp_path, talk):
    async def keep_talking():
        with suppress(ConnectionError):
            while True:
                await talk(discord)
                await asyncio.sleep(0.001)

    async with scenes.setting_up(tmp_path) as casino:
        await scenes.table_about_to_deal(casino, 50, 600)
    async with discord.running(tmp_path) as log:
        await discord.first("/channels/51/")
        talking = asyncio.create_task(keep_talking())
        await asyncio.sleep(0.2)
    talking.cancel()
    assert [line for line in log if " ERROR " in line] == []
    assert "database closed" in log[-1]


async def test_a_stop_while_servers_are_still_arriving_is_clean(discord, tmp_path):
    discord.members = {server: set() for server in range(100, 2_100, 2)}
    async with discord.running(tmp_path) as log:
        await until(lambda: "connected to Gateway" in "".join(log))
    assert [line for line in log if " ERROR " in line] == []
    assert "database closed" in log[-1]


async def test_no_clock_runs_out_while_a_slow_stop_turns_players_away(
    discord, tmp_path, monkeypatch
):
    monkeypatch.setenv("PICTURES", "off")  # the bot would give up on so slow an upload
    async with scenes.setting_up(tmp_path) as casino:
        await scenes.table_about_to_deal(casino, 50, 4)
    process = await discord.launch(tmp_path)
    discord.may_answer.clear()
    await discord.send_bet(7)
    await discord.first("/interactions")
    await discord.first("/channels/51/")
    process.send_signal(signal.SIGTERM)
    await asyncio.sleep(4.5)
    await discord.send_bet(8)
    await discord.first("/interactions", "changing shifts")
    discord.may_answer.set()
    assert (b"Traceback" in (await process.communicate())[0], process.returncode) == (False, 0)
    assert scenes.read(tmp_path, "SELECT status FROM rounds WHERE server_id = 50") == [("betting",)]


class Distant(StandIn):
    async def handle(self, request):
        if request.path.startswith("/interactions"):
            await request.read()
            await asyncio.sleep(0.15)
        return await super().handle(request)


@pytest.mark.parametrize("trouble", ["distant", "unanswering", "limited"])
async def test_a_busy_stop_ends_cleanly_whatever_discord_does(tmp_path, trouble):
    async def keep_betting():
        with suppress(ConnectionError):
            for user in itertools.count(1_000):
                await discord.send_bet(user)
                await asyncio.sleep(0.05)

    async with scenes.setting_up(tmp_path) as casino:
        await scenes.table_about_to_deal(casino, 50, 600)
    async with stand_in(Distant) as discord, asyncio.timeout(55):  # a limit lasts a minute
        discord.members = {5: set(), 50: set()}
        async with discord.running(tmp_path) as log:
            await discord.first("/channels/51/")
            betting = asyncio.create_task(keep_betting())
            await discord.first("/interactions")
            if trouble == "unanswering":
                discord.may_answer.clear()
            elif trouble == "limited":
                discord.faults = {"POST /interactions": Fault(429)}
            await asyncio.sleep(0.5)
        betting.cancel()
    assert "database closed" in log[-1]
    async with scenes.setting_up(tmp_path) as casino:
        assert (await audit(casino.db, GAMES)).faults == []
