import asyncio
import os
import re
import subprocess
import sys

import aiohttp

from cli.demo.server import open_demo
from views.dealer import GREETING, PLACE_YOUR_BETS


async def test_the_demo_serves_a_table_with_real_cards_and_a_running_clock(tmp_path):
    async with open_demo(tmp_path / "demo.db") as demo:
        async with aiohttp.ClientSession() as browser, browser.get(demo.preview.url) as page:
            assert (page.url.host, page.status) == ("127.0.0.1", 200)
        await demo.preview.viewers[0].send(demo.preview.channel, "/blackjack 5")
        assets = (await demo.preview.snapshot())["assets"]
        served = [asset["filename"] for asset in assets.values() if asset["available"]]
        assert any(re.fullmatch(r"[2-9TJQKA][SHDC]\.png", name) for name in served)

        start, ticker = demo.env.now(), asyncio.create_task(demo.keep_time())
        async with asyncio.timeout(30):
            while demo.env.now() == start:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        ticker.cancel()
        await asyncio.wait([ticker])


async def test_the_demo_plays_the_dealers_calls_to_a_listening_page(tmp_path):
    async with (
        open_demo(tmp_path / "demo.db") as demo,
        aiohttp.ClientSession(demo.speaker.url) as browser,
        browser.ws_connect("/calls") as calls,
    ):
        player, channel = demo.preview.viewers[0], demo.preview.channel
        await player.slash(channel, "voice join")
        await player.slash(channel, "madness")
        await demo.env.advance_time(5)
        heard = [await calls.receive_json() for _ in range(2)]
        assert [call["line"] for call in heard] == [GREETING, PLACE_YOUR_BETS]
        async with browser.get(f"/clips/{heard[0]['clip']}") as clip:
            assert (await clip.read()).startswith(b"OggS")


def test_a_demo_run_in_the_background_stops_when_told_and_leaves_nothing(tmp_path):
    # A script's background jobs are born ignoring SIGINT.
    command = ["sh", "-c", 'trap "" INT; exec "$0" -m cli demo', sys.executable]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as demo:
        try:
            assert demo.stdout.readline().startswith("Play at")
            assert list(tmp_path.glob("croupier-demo-*"))
            demo.terminate()
            assert demo.wait(30) == 0
        finally:
            demo.kill()
    assert not list(tmp_path.glob("croupier-demo-*"))
