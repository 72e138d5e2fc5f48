"""`croupier demo`: the real bot on simcord's offline Discord, played from a browser."""

import asyncio
import itertools
import signal
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, cast

import discord
import simcord
from simcord.preview import Preview

from bot import create_bot
from cli.demo import teams
from cli.demo.clock import Clock
from cli.demo.guests import BACK_ROOM, CROWD, Guests
from cli.demo.locks import count_queueing_as_idle
from cli.demo.loudspeaker import Loudspeaker
from cli.demo.page import Page, show_as_the_demo
from cli.demo.typed_commands import take_typed_commands
from settings import Settings
from views.locales import LANGUAGES, code_for, names

TICK = 0.2
SKIPS = {"minute": timedelta(minutes=1), "hour": timedelta(hours=1), "day": timedelta(days=1)}
_GUEST_TICKS = 3
_PLAIN_ROLES = ("VIP", "Champion")  # to sell in the shop, or to award
_EVENT: dict[str, Any] = {"game": "blackjack", "house_prize": "500"}
_EVENTS: dict[str, dict[str, Any]] = {
    "event": {"name": "Demo Cup", "format": "live", "rounds": 5},
    "arena": {"name": "Games Night", "format": "arena", "rounds": 5, "max_entrants": CROWD + 1},
    "teams": {"name": "Team Night", "format": "arena", "rounds": 5, "max_entrants": CROWD + 1},
}


class Demo:
    def __init__(
        self, env: simcord.Env, preview: Preview, speaker: Loudspeaker, guests: Guests | None = None
    ) -> None:
        self.env, self.preview, self.speaker = env, preview, speaker
        self._guests, self._guests_play = guests, False
        self._guests_sent_away = False
        bot: Any = env.bot
        assert preview.channel.guild
        self._clock = Clock(env, bot.casino, preview.channel.guild.id)
        env.backend.subscribers.insert(0, self._set_locale)
        self._turn = asyncio.Lock()  # simcord fails a click that arrives during a tick
        self._act = preview._action
        preview._action = self._click  # type: ignore[method-assign]

    def _set_locale(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload["locale"] = self.preview.locale

    async def _switch(self, code: str) -> None:
        """The server's language, and that of everyone's Discord."""
        player, admin, *_ = cast(Sequence[simcord.MemberActor], self.preview.viewers)
        self.preview.locale = next(one.value for one in discord.Locale if code_for(one) == code)
        await admin.slash(self.preview.channel, "casino settings", language=code)
        await player.slash(self.preview.channel, "help")

    async def _skip(self, length: timedelta) -> str:
        """Unless they have been sent away, the guests come for any event on the calendar."""
        if await self._clock.events() and not self._guests_sent_away:
            self._guests_play = True
        guests = self._guests if self._guests_play else None
        begun = await self._clock.skip(length, guests, [one.id for one in self.preview.viewers])
        now = f"{self.env.now():%a %d %b, %H:%M} UTC"
        if begun:
            return f"The clock stopped at {now}: it is your time to play in {begun.terms.name}."
        return f"It is now {now}."

    async def _click(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            if "published_revision" in body:  # as on Discord, a click on a stale page still counts
                body = {**body, "published_revision": self.preview._get_page(context_id).revision}
            return await self._act(context_id, body)

    async def grant(self, wish: str) -> dict[str, object]:
        """What a button of the page's toolbar asks for."""
        player, admin, *_ = cast(Sequence[simcord.MemberActor], self.preview.viewers)
        note = ""
        async with self._turn:
            if wish in SKIPS:
                note = await self._skip(SKIPS[wish])
            elif wish in LANGUAGES:
                await self._switch(wish)
            elif wish in _EVENTS:
                terms = _EVENT | _EVENTS[wish]
                announced = await admin.slash(self.preview.channel, "host create", **terms)
                if wish == "teams":
                    await teams.name_teams(admin, announced.response)
                self._guests_play, note = True, "Press Join. It starts when the table is full."
            elif wish == "guests" and self._guests:
                self._guests_play, note = not self._guests_play, "The guests sit out."
                self._guests_sent_away = not self._guests_play
                if self._guests_play:
                    await self._guests.arrive(player)
                    note = (
                        "Guests join any event, challenge or drop, and bet at a table when you do."
                    )
        return {
            "note": note,
            "guests": self._guests_play,
            "language": code_for(self.preview.locale),
            "languages": names(),
        }

    async def keep_time(self) -> None:
        """Push the demo's clock along with the real one, and let the guests play."""
        shown, refreshed = len(self.env.http_requests), self.env.now()
        for tick in itertools.count():
            await asyncio.sleep(TICK)
            async with self._turn:
                await self._clock.catch_up()
                if self._guests and tick % _GUEST_TICKS == 0:
                    await self._guests.act(only_challenges=not self._guests_play)
                # The page redraws only when told to, countdowns included.
                stale = self.env.now() - refreshed >= timedelta(seconds=1)
                if stale or len(self.env.http_requests) != shown:
                    await self.preview.refresh()
                    shown, refreshed = len(self.env.http_requests), self.env.now()


async def _choose_staff_role(admin: simcord.MemberActor, role: simcord.RoleHandle) -> None:
    setup: Any = (await admin.slash(admin.guild.channels[BACK_ROOM], "casino setup")).response
    await admin.click(setup, label="Access")
    await admin.submit_modal(await admin.click(setup, label="Staff"), {"staff_role": [role]})


@asynccontextmanager
async def open_demo(database: Path, port: int | None = None) -> AsyncIterator[Demo]:
    async def sleep(seconds: float) -> None:
        # Otherwise the page would freeze while a short timer ran, and miss what it shows.
        await env.external_wait(asyncio.sleep(seconds), reason="the demo's clock")

    speaker, back_then = Loudspeaker(), timedelta()
    bot = create_bot(
        settings=Settings(database=database),
        clock=lambda: discord.utils.utcnow() - back_then,
        sleep=sleep,
        voice=speaker.voice(lambda: env),
    )
    count_queueing_as_idle()
    running = simcord.run(bot, settle_timeout=30)
    env = running._env  # needed before the bot boots, to start its calendar from today
    env.backend.advance_clock((datetime.now(UTC) - env.now()).total_seconds())
    async with speaker.serving(), running:
        try:
            env.backend.bot_user.name = "Croupier"
            guild = env.create_guild("Croupier demo")
            channel = guild.create_text_channel("casino")
            admins = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
            for name in _PLAIN_ROLES:  # each is made below the admins', so they can hand it out
                guild.create_role(name, mentionable=True)
            boosters, staff = map(guild.create_role, ("Booster", "Staff"))
            members = [
                guild.add_member(env.create_user("player"), roles=[boosters]),
                guild.add_member(env.create_user("admin"), roles=[admins]),
                guild.add_member(env.create_user("staff"), roles=[staff]),
            ]
            guests, lounge = Guests(bot.casino, channel, env), guild.create_voice_channel("lounge")
            teams.deal_roles(env, guild, guests.user_ids, viewers=[one.id for one in members])
            await env.settle()
            back_then = timedelta(days=1)  # a newcomer may not give
            await guests.open_accounts(*members)
            back_then = timedelta()
            await _choose_staff_role(members[1], staff)
            for member in members:
                await member.join_voice(lounge)
                take_typed_commands(member, env)
            preview = show_as_the_demo(env, channel, members, port)
            page = cast(Page, preview._server)
            async with preview:
                if preview._python:
                    preview._python.target_id = None  # or a reload would open at that message
                demo = Demo(env, preview, speaker, guests)
                page.grant, bot.services.verifier_url = demo.grant, f"{preview._origin}/verify"
                yield demo
        finally:
            await env.advance_time(10)  # lets a show end, which closing waits for
            await bot.close()


async def _serve(database: Path, port: int | None) -> None:
    async with open_demo(database, port) as demo:
        print(f"Play at {demo.preview.url}")
        print(
            'Tap Play or Home. The toolbar has guests, the clock and the language; "Viewing as" '
            "switches member."
        )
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
