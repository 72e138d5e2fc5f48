"""The demo's voice channel: a page that plays the dealer's clips, since simcord has no sound."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
import simcord
from aiohttp import web

from cogs.core.services import Voice
from views import clips, dealer
from views.clips import Speech

_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width">
<title>Croupier's voice</title>
<body style="font: 1.1rem system-ui; max-width: 32rem; margin: 2rem auto; padding: 0 1rem">
<h1>The lounge</h1>
<p>Press Listen, leave this tab open, and type <code>/voice join</code> in the demo.</p>
<button style="font: inherit; padding: .5rem 1.5rem">Listen</button>
<ol reversed></ol>
<script>
const button = document.querySelector("button"), sound = new Audio();
button.onclick = () => {
  button.disabled = true;
  button.textContent = "Listening";
  new WebSocket(`ws://${location.host}/calls`).onmessage = event => {
    const {line, clip} = JSON.parse(event.data), item = document.createElement("li");
    item.textContent = line;
    document.querySelector("ol").prepend(item);
    sound.src = `/clips/${clip}`;
    sound.play();
  };
};
</script>
"""


class Loudspeaker:
    url: str

    def __init__(self) -> None:
        self._listeners: set[web.WebSocketResponse] = set()
        self._clips = {clips.clip(line).name: clips.clip(line) for line in dealer.script()}

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        server = web.ServerRunner(web.Server(self._handle), shutdown_timeout=0.1)
        await server.setup()
        try:
            await web.TCPSite(server, "127.0.0.1", 0).start()
            self.url = f"http://127.0.0.1:{server.addresses[0][1]}"
            yield
        finally:
            await server.cleanup()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if clip := self._clips.get(request.path.removeprefix("/clips/")):
            return web.Response(body=clip.read_bytes(), content_type="audio/ogg")
        if request.path != "/calls":
            return web.Response(text=_PAGE, content_type="text/html")
        listener = web.WebSocketResponse()
        await listener.prepare(request)
        self._listeners.add(listener)
        try:
            await listener.receive()  # until the tab is closed
        finally:
            self._listeners.discard(listener)
        return listener

    async def say(self, line: str) -> None:
        for listener in list(self._listeners):
            with suppress(ConnectionError):
                await listener.send_json({"line": line, "clip": clips.clip(line).name})

    def voice(self, env: Callable[[], simcord.Env]) -> Voice:
        """A voice client that needs no voice server, and so no voice extra."""
        speaker = self

        class DemoVoice(discord.VoiceClient):
            def __init__(self, client: discord.Client, channel: Any) -> None:
                discord.VoiceProtocol.__init__(self, client, channel)
                self._saying: asyncio.Task[None] | None = None

            def _sit(self, channel_id: int | None) -> None:
                env().backend.set_voice_state(self.guild.id, self.guild.me.id, channel_id)

            async def connect(self, **_: Any) -> None:
                self._sit(self.channel.id)

            async def disconnect(self, **_: Any) -> None:
                if self._saying:
                    self._saying.cancel()
                self.cleanup()
                self._sit(None)

            async def on_voice_state_update(self, data: Any) -> None:
                """Nobody in the demo can move the dealer."""

            def is_connected(self) -> bool:
                return self.guild.voice_client is self

            def play(self, source: Any, *, after: Any = None, **_: Any) -> None:
                self._saying = asyncio.create_task(self._say(source, after))

            async def _say(self, speech: Speech, after: Callable[[None], None]) -> None:
                await speaker.say(speech.line)
                frames = sum(1 for _ in iter(speech.read, b""))
                await env().external_wait(asyncio.sleep(frames / 50), reason="speaking")
                after(None)

        return DemoVoice
