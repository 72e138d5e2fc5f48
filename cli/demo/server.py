"""`croupier demo`: the real bot on simcord's offline Discord, played from a browser."""

import asyncio
import signal
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

from bot import create_bot
from cli.demo.loudspeaker import Loudspeaker
from settings import Settings
from views.play.deck import emoji_images

TICK = 0.2


class _QuickImages(MediaWorker):
    """simcord vets each image in a process of its own, and drops those past the eighth in line.

    A table needs dozens at once, and ours are trusted.
    """

    def __init__(self) -> None:
        super().__init__()
        self._ours = {image.png for image in emoji_images()}

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        if blob in self._ours:
            return _process_media(blob, media_time)
        return await super().validate(key, blob, media_time=media_time)


class Demo:
    def __init__(self, env: simcord.Env, preview: Preview, speaker: Loudspeaker) -> None:
        self.env, self.preview, self.speaker = env, preview, speaker
        self._turn = asyncio.Lock()  # simcord fails a click that arrives during a tick
        self._act = preview._action
        preview._action = self._click  # type: ignore[method-assign]
        preview._media_worker = _QuickImages()

    async def _click(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            if "published_revision" in body:  # as on Discord, a click on a stale page still counts
                body = {**body, "published_revision": self.preview._get_page(context_id).revision}
            return await self._act(context_id, body)

    async def keep_time(self) -> None:
        """simcord's clock stands still unless it is pushed, so push it along with the real one."""
        shown, refreshed = len(self.env.http_requests), self.env.now()
        while True:
            await asyncio.sleep(TICK)
            async with self._turn:
                await _catch_up(self.env)
                # The page redraws only when told to, countdowns included.
                if (
                    len(self.env.http_requests) != shown
                    or (self.env.now() - refreshed).seconds >= 2
                ):
                    await self.preview.refresh()
                    shown, refreshed = len(self.env.http_requests), self.env.now()


async def _catch_up(env: simcord.Env) -> None:
    await env.advance_time(max((datetime.now(UTC) - env.now()).total_seconds(), 0))


@asynccontextmanager
async def open_demo(database: Path, port: int | None = None) -> AsyncIterator[Demo]:
    async def sleep(seconds: float) -> None:
        # Otherwise the page would freeze while a short timer ran, and miss what it shows.
        await env.external_wait(asyncio.sleep(seconds), reason="the demo's clock")

    speaker = Loudspeaker()
    voice = speaker.voice(lambda: env)
    bot = create_bot(settings=Settings(database=database), sleep=sleep, voice=voice)
    running = simcord.run(bot)
    env = running._env  # needed before the bot boots, to start its calendar from today
    env.backend.advance_clock((datetime.now(UTC) - env.now()).total_seconds())
    async with speaker.serving(), running:
        try:
            env.backend.bot_user.name = "Croupier"
            guild = env.create_guild("Croupier demo")
            channel = guild.create_text_channel("casino")
            admins = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
            members = [
                guild.add_member(env.create_user("player")),
                guild.add_member(env.create_user("admin"), roles=[admins]),
            ]
            await env.settle()
            lounge = guild.create_voice_channel("lounge")
            for member in members:
                await member.join_voice(lounge)
            await members[0].slash(channel, "blackjack")
            emojis = {emoji.name: emoji.id for emoji in env.backend.application_emojis.values()}
            assets = {
                f"https://cdn.simcord.invalid/emojis/{emojis[image.emoji_name]}.png": (
                    f"{image.name}.png",
                    image.png,
                )
                for image in emoji_images()
            }
            async with env.preview(
                channel, viewers=members, layout="channel", assets=assets, port=port
            ) as preview:
                yield Demo(env, preview, speaker)
        finally:
            await env.advance_time(10)  # lets a show end, which closing waits for
            await bot.close()


async def _serve(database: Path, port: int | None) -> None:
    async with open_demo(database, port) as demo:
        print(f"Play at {demo.preview.url}")
        print('Type /help in the message box. "Viewing as" switches member.')
        print(f"To hear /voice join, open {demo.speaker.url} as well.")
        print("The demo's chips last until you stop it with Ctrl-C.", flush=True)
        ticker = asyncio.create_task(demo.keep_time())
        try:
            await demo.preview.wait_closed()
        finally:
            ticker.cancel()
            await asyncio.wait([ticker])


def main(port: int | None) -> int:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job is born deaf to it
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
