"""`croupier demo`: the real bot on simcord's offline Discord, played from a browser."""

import asyncio
import signal
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

from bot import create_bot
from settings import Settings
from views.deck import pictures

TICK = 0.2


class _QuickPictures(MediaWorker):
    """simcord vets each picture in a process of its own, and drops those past the eighth in line.

    A table needs dozens at once, and ours are trusted.
    """

    def __init__(self) -> None:
        super().__init__()
        self._ours = {picture.png for picture in pictures()}

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        if blob in self._ours:
            return _process_media(blob, media_time)
        return await super().validate(key, blob, media_time=media_time)


@dataclass
class Demo:
    env: simcord.Env
    preview: Preview

    async def keep_time(self) -> None:
        """simcord's clock stands still unless it is pushed, so push it along with the real one."""
        shown = len(self.env.http_requests)
        while True:
            await asyncio.sleep(TICK)
            # simcord does one thing at a time. After a click, the next tick catches up.
            with suppress(simcord.SetupError):
                await _catch_up(self.env)
                # A refresh can make a click in flight stale, so it waits for something to show.
                if len(self.env.http_requests) != shown:
                    await self.preview.refresh()
                    shown = len(self.env.http_requests)


async def _catch_up(env: simcord.Env) -> None:
    await env.advance_time(max((datetime.now(UTC) - env.now()).total_seconds(), 0))


@asynccontextmanager
async def open_demo(database: Path, port: int | None = None) -> AsyncIterator[Demo]:
    async def sleep(seconds: float) -> None:
        # Otherwise the page would freeze while a short timer ran, and miss what it shows.
        await env.external_wait(asyncio.sleep(seconds), reason="the demo's clock")

    bot = create_bot(settings=Settings(database=database), sleep=sleep)
    async with simcord.run(bot) as env:
        try:
            await _catch_up(env)
            env.backend.bot_user.name = "Croupier"
            guild = env.create_guild("Croupier demo")
            channel = guild.create_text_channel("casino")
            admins = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
            members = [
                guild.add_member(env.create_user("player")),
                guild.add_member(env.create_user("admin"), roles=[admins]),
            ]
            await env.settle()
            await members[0].slash(channel, "blackjack")
            emojis = {emoji.name: emoji.id for emoji in env.backend.application_emojis.values()}
            assets = {
                f"https://cdn.simcord.invalid/emojis/{emojis[picture.emoji_name]}.png": (
                    f"{picture.name}.png",
                    picture.png,
                )
                for picture in pictures()
            }
            async with env.preview(
                channel, viewers=members, layout="channel", assets=assets, port=port
            ) as preview:
                preview._media_worker = _QuickPictures()
                yield Demo(env, preview)
        finally:
            await env.advance_time(10)  # lets a show end, which closing waits for
            await bot.close()


async def _serve(database: Path, port: int | None) -> None:
    async with open_demo(database, port) as demo:
        print(f"Play at {demo.preview.url}")
        print('Type /help in the message box. "Viewing as" switches member.')
        print("The demo's chips last until you stop it with Ctrl-C.", flush=True)
        ticker = asyncio.create_task(demo.keep_time())
        try:
            await demo.preview.wait_closed()
        finally:
            ticker.cancel()
            await asyncio.wait([ticker])


def main(port: int | None) -> int:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        with tempfile.TemporaryDirectory(prefix="croupier-demo-") as folder:
            asyncio.run(_serve(Path(folder) / "demo.db", port))
    except KeyboardInterrupt:
        pass
    except (simcord.SetupError, OSError) as error:
        print(f"The demo cannot start: {error}", file=sys.stderr)
        return 1
    return 0
