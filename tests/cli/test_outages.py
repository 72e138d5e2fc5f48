"""The real process, while Discord is failing, limited, silent or down."""

import asyncio
import socket

import aiohttp
import pytest

from benchmarks import scenes
from benchmarks.players import Player
from benchmarks.stand_in import Fault, stand_in, until
from casino.admin import configure

CLOCK = "SELECT due_at FROM deadlines WHERE kind = 'table' AND due_at > 0"


@pytest.fixture
async def discord():
    async with stand_in() as discord, asyncio.timeout(150):
        discord.members = {5: set(), 50: set()}
        yield discord


def rounds(folder, status):
    return len(scenes.read(folder, f"SELECT 1 FROM rounds WHERE status = '{status}'"))


async def test_hands_that_cannot_be_redrawn_hold_up_no_other_servers_deal(discord, tmp_path):
    async with scenes.setting_up(tmp_path) as casino:
        await scenes.abandoned_hands(casino, 5, 25, 1)
        await scenes.table_about_to_deal(casino, 50, 2)
    discord.faults = {"PATCH /channels/6/": Fault(429)}  # and each is told to wait a minute
    async with discord.running(tmp_path) as log:
        await discord.first("/channels/51/", scenes.A_COUP)
        await until(lambda: not rounds(tmp_path, "open"))
        # One edit is tried with its picture, and again without once its upload is overdue.
        assert sum("rate limited" in line for line in log) in (1, 2)


async def test_a_limited_log_channel_holds_up_nothing_in_its_server(discord, tmp_path):
    async with scenes.setting_up(tmp_path) as casino:
        await scenes.table_about_to_deal(casino, 50, 1)
        await configure.adopt(casino, Player(casino, 7, 50).caller(), {"log_channel": 99})
    discord.faults = {"POST /channels/99/": Fault(429)}  # and is told to wait a minute
    async with discord.running(tmp_path) as log:
        await until(lambda: "rate limited" in "".join(log))
        await discord.send_bet(8, server=50)
        await discord.first("/interactions", "Blackjack PRO")
        await discord.first("/channels/51/", scenes.A_COUP)
    assert scenes.read(tmp_path, "SELECT 1 FROM deadlines WHERE kind = 'log_channel'")


@pytest.mark.parametrize("shards", ["", "SHARD_COUNT=1"])
@pytest.mark.parametrize("trouble", ["down", "silent"])
async def test_clocks_stand_still_while_the_gateway_cannot_hear(discord, tmp_path, trouble, shards):
    async with scenes.setting_up(tmp_path) as casino:
        await scenes.abandoned_hands(casino, 5, 1, 5)
        await scenes.table_about_to_deal(casino, 50, 5)
    async with discord.running(tmp_path, shards) as log:
        ((first,),) = await until(lambda: scenes.read(tmp_path, CLOCK))
        discord.has_gateway, discord.silent = False, trouble == "silent"
        if discord.silent:
            await until(lambda: "gone silent" in "".join(log))
        else:
            await discord.drop_gateway()
            await asyncio.sleep(6)
        assert (rounds(tmp_path, "open"), scenes.read(tmp_path, CLOCK)) == (1, [(first,)])

        discord.has_gateway, discord.silent = True, False
        await until(lambda: scenes.read(tmp_path, CLOCK) != [(first,)])
        ((second,),) = scenes.read(tmp_path, CLOCK)
        await discord.first("/channels/51/", f"<t:{second}:R>")
        assert (await discord.first("/channels/51/", scenes.A_COUP)).at >= second > first + 5
        await until(lambda: not rounds(tmp_path, "open"))


async def test_a_message_that_has_had_too_many_edits_is_posted_again(discord, tmp_path):
    async with scenes.setting_up(tmp_path) as casino:
        await scenes.table_about_to_deal(casino, 50, 600)
    discord.faults = {"PATCH /channels/51/messages/8": Fault(429, 30046)}
    async with discord.running(tmp_path) as log:
        assert (await discord.first("/channels/51/", "Lightning Baccarat")).method == "POST"
        assert (await discord.first("/channels/51/messages/8")).method == "DELETE"
    assert "rate limited" not in "".join(log)


async def test_an_outage_at_the_start_is_waited_out(discord, tmp_path):
    discord.faults = {"GET /users": Fault(503, message="upstream connect error")}
    async with discord.running(tmp_path) as log:
        await until(lambda: "upstream connect error); trying again in 5 s" in "".join(log))
        discord.faults, discord.has_gateway = {}, False
        await until(lambda: "trying again in 10 s" in "".join(log))
        discord.has_gateway = True
        await discord.send_bet(7)
        assert "Blackjack PRO" in (await discord.first("/interactions")).text
    assert discord.gateway_sends[2] == 1


async def test_the_days_last_logins_are_not_spent_in_a_hurry(discord, tmp_path):
    discord.logins_left = 11
    async with discord.running(tmp_path) as log:
        await until(lambda: "11 more logins today; waiting 360 s" in "".join(log))
    assert not discord.gateway_sends


@pytest.fixture
def address():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return f"127.0.0.1:{free.getsockname()[1]}"


async def get(address, path, wanted):
    """The first answer that has the words wanted."""
    async with aiohttp.ClientSession() as browser:
        while True:
            try:
                async with browser.get(f"http://{address}{path}") as page:
                    if wanted in (text := await page.text()):
                        return page.status, text
            except aiohttp.ClientConnectionError:
                pass
            await asyncio.sleep(0.1)


async def test_health_and_metrics_follow_discord(discord, tmp_path, address):
    async with discord.running(tmp_path, f"HTTP_ADDRESS={address}"):
        assert (await get(address, "/healthz", '"gateway": "ok", "database": "ok"'))[0] == 200
        await get(address, "/verify", "Check a Croupier round")
        await discord.send_bet(123456789)
        await get(address, "/metrics", "croupier_answer_seconds_count 1.0")
        discord.faults = {"POST /interactions": Fault(404, 10062)}
        await discord.send_bet(123456789)
        _, metrics = await get(address, "/metrics", "croupier_late_answers_total 1.0")
        assert 'croupier_discord_errors_total{status="404"} 1.0' in metrics
        assert "123456789" not in metrics
        discord.has_gateway = False
        await discord.drop_gateway()
        assert (await get(address, "/healthz", '"gateway": "down"'))[0] == 503


async def test_one_zeroed_page_fails_the_check_and_the_health(discord, tmp_path, address):
    async with scenes.setting_up(tmp_path) as casino:
        await scenes.abandoned_hands(casino, 5, 1, 600)
    ((page,),) = scenes.read(tmp_path, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    with (tmp_path / scenes.FILE).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    async with discord.running(tmp_path, f"HTTP_ADDRESS={address}") as log:
        assert (await get(address, "/healthz", '"database": "damaged"'))[0] == 503
        await discord.send_bet(7)
        assert "no chips moved" in (await discord.first("/interactions")).text
    assert "croupier restore" in "".join(log)
    check = await discord.launch(tmp_path, "check")
    assert (b"is damaged" in (await check.communicate())[0], check.returncode) == (True, 1)


async def test_the_online_check_finds_what_a_first_start_mends(discord, tmp_path):
    async def check():
        process = await discord.launch(tmp_path, "check", "--online")
        return (await process.communicate())[0].decode(), process.returncode

    default = {"scopes": ["applications.commands"], "permissions": "0"}
    installs = {"0": {"oauth2_install_params": default}, "1": {"oauth2_install_params": default}}
    discord.application["integration_types_config"] = installs
    activity = {"name": "launch", "description": "Open it", "type": 4, "handler": 2}
    discord.commands = [activity | {"id": "3", "application_id": "9"}]
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not.a-real.token")
    said, status = await check()
    assert (said.count("To mend"), status, "Public Bot is on" in said) == (3, 1, True)
    assert {call.method for call in discord.taken} == {"GET"}

    async with discord.running(tmp_path) as log:
        await until(lambda: "Every card is uploaded" in "".join(log))
    assert discord.commands[-1].items() >= activity.items()
    assert discord.application["integration_types_config"]["1"] == installs["1"]
    said, status = await check()
    assert ("To mend" in said, status) == (False, 0)
    discord.accepts_token = False
    assert "Discord rejected DISCORD_TOKEN" in (await check())[0]
