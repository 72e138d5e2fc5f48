"""simcord's page, with the demo's controls, its repairs and the verifier."""

import io
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from importlib import resources
from typing import Any, ClassVar

import simcord
from aiohttp import web
from PIL import Image, UnidentifiedImageError
from simcord.preview import Preview, _markdown
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._server import PreviewServer

from cogs.process.web import verifier
from views.play.deck import emoji_images

_ADDED = {"/preview.css": "demo.css", "/app.js": "demo.js"}
_TIME_DRAWN = "parent.append(time);"
_simcords_quotes = _markdown._discord_multiline_quotes


def _discords_quotes(text: str) -> str:
    """A quote ends with its line. simcord's would run on into the next."""
    return re.sub(r"^> .*\n(?!>)", r"\g<0>\n", _simcords_quotes(text), flags=re.MULTILINE)


class Page(PreviewServer):
    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | {"/demo": "", "/verify": ""}
    grant: Callable[[str], Awaitable[Mapping[str, object]]] | None = None

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__(preview, port)
        for part in ("embed_description", "embed_field_value"):  # as Discord draws them
            _markdown._FIELD_POLICIES[part] |= {"commands": True, "mentions": True}
        _markdown._discord_multiline_quotes = _discords_quotes

    async def _static(self, request: Any) -> Any:
        if request.path == "/verify":
            return await verifier(request)
        if request.path == "/demo":
            if not self.grant or not self._authorized(request):
                raise web.HTTPUnauthorized
            return web.json_response(await self.grant(request.query_string))
        response = await super()._static(request)
        if name := _ADDED.get(request.path):
            ours = (resources.files("cli.demo") / name).read_text("utf-8")
            response.text += f"\n{{\n{ours}}}" if name.endswith(".js") else ours
        elif request.path == "/text.js":  # what demo.js needs to keep a countdown running
            marked = response.text.replace(
                _TIME_DRAWN, f"time.dataset.style = style; {_TIME_DRAWN}"
            )
            response.text = f"{marked}\nexport {{ renderTimestamp }};"
        return response


class _QuickImages(MediaWorker):
    """simcord vets each image in a process of its own, and drops those past the eighth in line.

    A table needs dozens at once, and the demo's come from the bot or from whoever runs it.
    """

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        try:
            image = Image.open(io.BytesIO(blob), formats=("PNG", "JPEG", "WEBP"))
        except UnidentifiedImageError:
            return await super().validate(key, blob, media_time=media_time)
        kind = str(image.format)
        return MediaInfo(
            kind,
            *image.size,
            frames=1,
            decoded_bytes=0,
            normalized=blob,
            content_type=Image.MIME[kind],
            capture=blob,
            poster=blob,
        )


def show_as_the_demo(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    viewers: Sequence[simcord.MemberActor],
    port: int | None = None,
) -> Preview:
    ids = {emoji.name: emoji.id for emoji in env.backend.application_emojis.values()}
    address = "https://cdn.simcord.invalid/emojis/{}.png"
    cards = {address.format(ids[i.emoji_name]): (f"{i.name}.png", i.png) for i in emoji_images()}
    preview: Preview = env.preview(
        channel, viewers=viewers, layout="channel", assets=cards, port=port
    )
    preview._server = Page(preview, port or 0)
    preview._media_worker = _QuickImages()
    return preview
