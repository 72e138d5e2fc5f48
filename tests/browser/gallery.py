"""Shows messages on the demo's page, and measures them there."""

import itertools
import json
import os
import re
import shutil
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord
from PIL import Image
from playwright.async_api import async_playwright

from cli.demo.page import show_as_the_demo
from views import phone
from views.locales import code_for
from views.screen import Button, Screen

ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
PHONE, DESKTOP = 390, 900
AT_A_TIME = 50  # simcord's page holds no more

_FRAMING = ".channel-message { padding-block: 10px } .message-header time { display: none }"
_LOADED = """([count, width]) => {
  const images = [...document.querySelectorAll(".channel-message img")];
  return document.querySelectorAll(".channel-message").length === count
    && document.getElementById("channel-timeline").offsetWidth === width
    && images.every(image => image.naturalWidth) && document.fonts.status === "loaded";
}"""
_MEASURE = """messages => messages.map(message => {
  const boxes = selector =>
    [...message.querySelectorAll(selector)].map(one => one.getBoundingClientRect());
  const parts = boxes(".message-content, .embed-card, .component-button");
  const wraps = row => row.lastElementChild.offsetTop > row.firstElementChild.offsetTop;
  return {
    height: Math.ceil(Math.max(...parts.map(box => box.bottom)) - boxes(".message-header")[0].top),
    wrapped: [...message.querySelectorAll(".component-row")].filter(wraps)
      .map(row => [...row.children].map(button => button.textContent)),
    picture: Math.round(boxes(".embed-image")[0]?.width ?? 0),
  };
})"""


@dataclass(frozen=True)
class Exhibit:
    """A message as it stood at one moment, apart from the club that it was in."""

    name: str
    body: str  # its content, embeds and components, as JSON
    files: list[tuple[str, bytes]]
    taken_at: int

    @classmethod
    def of(cls, name, shown, now):
        stored = shown._stored
        body = {"content": stored.content, "embeds": stored.embeds, "components": stored.components}
        text = json.dumps(body)
        for file in stored.attachments:
            text = text.replace(file["url"], f"attachment://{file['filename']}")
        return cls(name, text, shown.files, now)

    @property
    def estimate(self):
        """The height that the bot reckons it to have."""
        body = json.loads(self.body)
        embed = next(map(discord.Embed.from_dict, body["embeds"]), None)
        rows = [
            [Button(button["label"], action="") for button in row["components"]]
            for row in body["components"]
        ]
        pictured = embed and embed.image.url
        return phone.height(Screen(embed, rows, body["content"], scene=pictured))


@dataclass(frozen=True)
class Measured:
    height: int  # from the bot's name to the last button
    wrapped: list[list[str]]  # the labels of each row that takes more than a line
    picture: int  # its width, or 0
    estimate: int  # of its height, by the bot

    @property
    def faults(self):
        faults = ["too tall"] if self.height > phone.TALLEST else []
        return faults + ([f"estimated at {self.estimate}"] if self.estimate < self.height else [])


def _hang(club, channel, exhibit, now):
    backend = club.env.backend
    ids = {emoji.name: emoji.id for emoji in backend.application_emojis.values()}
    text = re.sub(r"<:(\w+):\d+>", lambda found: f"<:{found[1]}:{ids[found[1]]}>", exhibit.body)
    since = now - exhibit.taken_at
    text = re.sub(r"<t:(\d+)", lambda found: f"<t:{int(found[1]) + since}", text)
    files = [
        backend.cdn.store_attachment(backend.snowflake(), channel.id, name, contents, None)
        for name, contents in exhibit.files
    ]
    for file in files:
        text = text.replace(f"attachment://{file['filename']}", file["url"])
    backend.create_message(
        channel.id, backend.bot_user.id, **json.loads(text), attachments=files, broadcast=False
    )


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield await playwright.chromium.launch(executable_path=path, args=[ONLY_LOOPBACK])


async def measure(browser, club, exhibits, language, *, width=PHONE, folder=None):
    """What each comes to, by name. With a folder, it saves a screenshot of each there."""
    measured = {}
    for start in range(0, len(exhibits), AT_A_TIME):
        batch = exhibits[start : start + AT_A_TIME]
        async with _page_of(browser, club, batch, language, width) as page:
            messages = page.locator(".channel-message")
            for number, found in enumerate(await messages.evaluate_all(_MEASURE)):
                name = batch[number].name
                measured[name] = Measured(**found, estimate=batch[number].estimate)
                if folder:
                    await _shoot(messages.nth(number), folder / f"{name}.png")
    return measured


async def _shoot(message, path):
    """Alone on the page, which for its first seconds keeps scrolling to its last message."""
    own = f'[data-message-id="{await message.get_attribute("data-message-id")}"]'
    await message.screenshot(path=path, style=f".channel-message:not({own}) {{ display: none }}")


@asynccontextmanager
async def _page_of(browser, club, exhibits, language, width):
    backend, channel = club.env.backend, club.guild.create_text_channel("gallery")
    backend.bot_user.name = "Croupier"
    apart = 600  # seconds, so that each message has the bot's name above it
    now = club.now() + apart * len(exhibits)
    for exhibit in exhibits:
        backend.advance_clock(apart)
        _hang(club, channel, exhibit, now)
    preview = show_as_the_demo(club.env, channel, [club.ada.actor])
    preview.locale = next(one.value for one in discord.Locale if code_for(one) == language)
    async with preview:
        size = {"width": width, "height": 1400}
        page = await browser.new_page(viewport=size, device_scale_factor=2, bypass_csp=True)
        await page.goto(preview.url)
        await page.add_style_tag(content=_FRAMING)
        await page.wait_for_function(
            _LOADED, arg=[len(exhibits), width], polling=100, timeout=90_000
        )
        yield page
        await page.close()


def sheet(paths, across=4):
    """Screenshots side by side, each row resting on its foot as a chat does."""
    shots = [Image.open(path).convert("RGB") for path in paths]
    rows = [shots[start : start + across] for start in range(0, len(shots), across)]
    heights = [max(shot.height for shot in row) for row in rows]
    width = shots[0].width
    whole = Image.new("RGB", (width * len(rows[0]), sum(heights)), shots[0].getpixel((2, 2)))
    for row, foot in zip(rows, itertools.accumulate(heights), strict=True):
        for column, shot in enumerate(row):
            whole.paste(shot, (column * width, foot - shot.height))
    return whole
