"""The real bot and database, on simcord, in a server to play in."""

import asyncio
import copy
import hashlib
import itertools
import json
import logging
import time
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from decimal import Decimal
from unittest.mock import AsyncMock, patch

import discord
import simcord
from simcord.actors import _component_interaction

from bot import create_bot
from casino.upkeep import servers
from casino.upkeep.audit import audit
from cli.demo.locks import count_queueing_as_idle
from cogs.core.pictures import file_name
from settings import Settings
from tests import markdown
from tests.backend import peek
from tests.lounge import Lounge
from tests.refusals import Refusals
from tests.rigging import Rigging
from tests.shown import Shown
from views import routes
from views.locales import code_for


class Player:
    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel
        self.id = actor.id

    async def run(self, command, /, **options):
        options = {name: getattr(value, "actor", value) for name, value in options.items()}
        return self.club.answer(await self.actor.slash(self.channel, command, **options))

    async def press(self, shown, which):
        """Press a live button, under More if need be. Returns the answer, or its form."""
        more = shown.offers(routes.SoloMore, routes.TableMore)
        if more and not shown.has_button(which):
            shown = await self.press(shown, more[0])
        button = shown.button(which)
        assert not button.get("disabled"), f"{which} is disabled in {shown}"
        return await self.send_id(shown, button["custom_id"])

    async def read_rules(self, game):
        """The text of all their pages."""
        page = await self.run("rules", game=game)
        texts = [page.text]
        while next_page := [one for one in page.offers(routes.RulesPage) if one.page == len(texts)]:
            texts.append((await self.press(page, *next_page)).text)
        return "\n".join(texts)

    async def agree(self, asked):
        assert asked.yes, f"nothing is asked in {asked}"
        return await self.press(asked, asked.yes)

    async def send_id(self, shown, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        result = await _component_interaction(self.actor, shown._stored, data)
        return result if result.modal else self.club.answer(result)

    async def submit(self, form, **values):
        for box in (row["component"] for row in form.modal["components"] if "label" in row):
            chosen = values.get(box["custom_id"], [])
            if box["type"] != discord.ComponentType.text_input.value and type(chosen) is not list:
                values[box["custom_id"]] = [chosen]
        return self.club.answer(await self.actor.submit_modal(form, values))

    async def fill(self, shown, which, /, **changes):
        """Open a form, change some of it, and submit it with the rest as it was."""
        form = await self.press(shown, which)
        return await self.submit(form, **self.club.held_by(form) | changes)

    @property
    def balance(self):
        ((hundredths,),) = self.club.sql(
            "SELECT balance FROM accounts a JOIN purses p ON p.account_id = a.id "
            "WHERE user_id = ? AND a.server_id = ? AND tournament_id = 0",
            self.id,
            self.actor.guild.id,
        )
        return Decimal(hundredths) / 100


class Club(logging.Handler):
    def __init__(self, path, pictures):
        super().__init__(logging.ERROR)
        self.path = path
        self._pictures = pictures
        self.scenes = {}  # that have been sent, by the name of their file
        self.rigging = Rigging()
        self.stack = self.rigging.stack
        self.lounge = Lounge(self)
        self.errors = []
        self.refusals = Refusals()
        self.excused = set()
        self.locales = {}  # by user id
        self.shows_take_time = False
        self.clock_error = 0  # seconds by which the bot's machine is fast
        self._seeds = (hashlib.sha256(b"%d" % n).digest() for n in itertools.count())
        self._events = []

    def emit(self, record):
        self.errors.append(self.format(record))

    def new_bot(self, games=None):
        bot = create_bot(
            settings=Settings(database=self.path, pictures=self._pictures),
            clock=lambda: discord.utils.utcnow() + timedelta(seconds=self.clock_error),
            sleep=self._sleep,
            seeds=lambda: next(self._seeds),
            games=games or self.rigging.games,
            voice=self.lounge.voice,
        )
        bot.services.sleep = self._pause
        return bot

    def pictures_on(self):
        """Tests that are not about pictures are quicker without them."""
        self._pictures = self.env.bot.services.pictures.on = True

    def _name_picture(self, scene):
        self.scenes[name := file_name(scene)] = scene
        return name

    async def _sleep(self, seconds):
        """Only `wait` ends this. Left to itself, simcord runs short timers in real time."""
        await self.env.external_wait(asyncio.sleep(seconds), reason="the test's clock")

    async def _pause(self, seconds):
        if self.shows_take_time:
            await self._sleep(seconds)

    async def crash(self):
        """Restart with no warning: whatever was in flight is cut off."""
        await self.env.bot.casino.db.close()
        await self.env.restart_bot(self.new_bot())

    async def furnish(self, env):
        env.backend.subscribers.insert(0, self._localise)
        env.backend.subscribers.append(self._record)
        self.guild = env.create_guild("Club")
        self.channel = self.guild.create_text_channel("casino")
        self.ada, self.bob = self.join("ada"), self.join("bob")
        self.admin = self.join(
            "boss", manage_guild=True, manage_roles=True, manage_messages=True, manage_events=True
        )
        await env.settle()
        (self.greeting,) = self.messages()
        self.delete(self.greeting)

    async def greet_again(self):
        """As if the bot had been removed, and invited back."""
        await servers.removed(self.env.bot.casino, self.guild.id)
        await self.restart()
        return self.messages()[-1]

    def _localise(self, event, payload):
        """To simcord, everyone's Discord is in English."""
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["locale"] = self.locales.get(int(payload["member"]["user"]["id"]), "en-US")

    def _record(self, event, payload):
        if event == "INTERACTION_CREATE":
            self._events.append(copy.deepcopy(payload))

    def join(self, name, guild=None, channel=None, user=None, **permissions):
        guild = guild or self.guild
        roles = []
        if permissions:
            roles.append(guild.create_role(name, permissions=discord.Permissions(**permissions)))
        actor = guild.add_member(user or self.env.create_user(name), roles=roles)
        return Player(self, actor, channel or self.channel)

    def elsewhere(self, player, **permissions):
        """The same person, in another server."""
        guild = self.env.create_guild("Elsewhere")
        channel = guild.create_text_channel("casino")
        return self.join(player.actor.name, guild, channel, player.actor.user, **permissions)

    def held_by(self, form):
        values = {}
        for box in (row["component"] for row in form.modal["components"] if "label" in row):
            if "options" in box:
                values[box["custom_id"]] = [o["value"] for o in box["options"] if o.get("default")]
            elif box.get("default_values"):
                handles = (*self.guild.roles.values(), *self.guild.channels.values())
                ids = [int(one["id"]) for one in box["default_values"]]
                values[box["custom_id"]] = [handle for handle in handles if handle.id in ids]
            elif box.get("value"):
                values[box["custom_id"]] = box["value"]
        return values

    async def speak(self, code):
        """The server, and the Discord of everyone who is in it so far."""
        await self.settings(language=code)
        locale = next(one.value for one in discord.Locale if code_for(one) == code)
        self.locales |= dict.fromkeys(self.env.backend.users, locale)

    def answer(self, result):
        message = (result.followups or [result.response])[-1]
        return message and Shown(self, message.id, message.channel_id, result._interaction)

    def messages(self, channel=None):
        channel = channel or self.channel
        return [Shown(self, message.id, channel.id) for message in channel.history()]

    def delete(self, shown):
        self.env.backend.delete_message(shown.handle.channel_id, shown.id)

    async def confirm(self, player, command, /, **options):
        """Run a command that asks first, and say yes."""
        return await player.agree(await player.run(command, **options))

    async def settings(self, **options):
        with self._saving():
            return await self.admin.run("casino settings", **options)

    async def set_up(self, part, **changes):
        """Fill in a form of `/casino setup`, named as in its route."""
        panel = await self.admin.run("casino setup")
        form = await self.admin.send_id(panel, routes.SetupForm(part.lower()).id())
        with self._saving():
            return await self.admin.submit(form, **self.held_by(form) | changes)

    @contextmanager
    def _saving(self):
        before = self.house_rules(self.guild.id)
        yield
        assert self.house_rules(self.guild.id) != before, "the house rules have not changed"

    def house_rules(self, server):
        stored = self.sql("SELECT rules FROM servers WHERE id = ?", server or 0)
        return json.loads(stored[0][0]) if stored else {}

    def currency(self, server):
        return self.house_rules(server).get("currency", "chips")

    async def any_event_counts(self):
        await self.set_up("Events", title_qualifiers="1", title_rounds="1")

    def pings(self, since=0):
        """Each message that was let ping anyone: its text, and the ids of its users and roles."""
        sent = (call.json for call in self.env.http_requests[since:] if isinstance(call.json, dict))
        return [
            (body["content"], {*map(int, may.get("users", [])), *map(int, may.get("roles", []))})
            for body in sent
            if (may := body.get("allowed_mentions") or {}).get("users") or may.get("roles")
        ]

    async def open_table(self, game, opener=None, **options):
        opener, before = opener or self.ada, len(self.sql("SELECT id FROM tables"))
        answer = await opener.run("table open", game=game, **options)
        assert len(self.sql("SELECT id FROM tables")) == before + 1, answer
        return self.table(opener.channel)

    def table(self, channel=None):
        """The channel's latest table or arena, wherever it has been posted."""
        channel = channel or self.channel
        *_, (message_id,) = self.sql(
            "SELECT message_id FROM tables "
            "WHERE channel_id = ? AND message_id IS NOT NULL ORDER BY id",
            channel.id,
        )
        return Shown(self, message_id, channel.id)

    def poster(self, name="Cup"):
        """The announcement of the latest tournament of that name, or of that series."""
        posted = self.sql(
            "SELECT terms, message_id, channel_id FROM tournaments "
            "WHERE message_id IS NOT NULL ORDER BY id"
        )
        *_, (_, message_id, channel_id) = (
            row for row in posted if json.loads(row[0])["name"] == name
        )
        return Shown(self, message_id, channel_id)

    def admin_log(self):
        """Who did what, the oldest first. Changes to the house rules are left out."""
        return self.sql(
            "SELECT name, deed FROM admin_log LEFT JOIN accounts ON accounts.id = actor_id "
            "WHERE deed <> 'settings' ORDER BY admin_log.id"
        )

    def now(self):
        return int(self.env.now().timestamp())

    @contextmanager
    def slow_network(self, dice):
        """Each call takes its own time to reach Discord, so that calls can overtake each other."""

        def slowed(request):
            async def slow(*args, **kwargs):
                await asyncio.to_thread(time.sleep, dice.random() / 50)
                return await request(*args, **kwargs)

            return slow

        http, hooks = self.env.bot.http, self.env._webhook_adapter
        with (
            patch.object(http, "request", slowed(http.request)),
            patch.object(hooks, "request", slowed(hooks.request)),
        ):
            yield

    async def win(self, player, chips):
        """A round of blackjack that nets this much."""
        self.stack("TS 9H QD 9C" if chips > 0 else "TS 9H 8D KC" if chips else "TS 9H 9D KC")
        await player.press(await player.run("blackjack", bet=str(abs(chips) or 5)), "Stand")

    def sql(self, query, *values):
        return peek(self.path, query, *values)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down_for=0, games=None):
        await self.env.bot.close()
        await self.wait(down_for)
        await self.env.restart_bot(self.new_bot(games))

    @asynccontextmanager
    async def at_once(self):
        """Everything done in this block reaches the bot before it has answered any of it."""
        with patch.object(self.env, "_settle_internal", AsyncMock()):
            yield
        await self.env.settle()

    async def repeat_last_event(self):
        self.env.backend.emit("INTERACTION_CREATE", self._events[-1])
        await self.env.settle()

    @asynccontextmanager
    async def database_busy(self, seconds):
        """What is done in this block waits that long for the database."""
        async with self.at_once(), self.env.bot.casino.db.transaction(self.guild.id):
            yield
            await asyncio.sleep(0.05)
            self.env.backend.advance_clock(seconds)
            await asyncio.sleep(seconds)

    @contextmanager
    def calls(self):
        """Yields a list that ends up holding the Discord calls made in the block."""
        made, start = [], len(self.env.http_requests)
        yield made
        made += self.env.http_requests[start:]

    @contextmanager
    def discord_down(self):
        """Every answer fails, so the interactions of this block are excused from having one."""
        before = set(self.env.backend.interactions)
        self.env.inject_error("*", "*", status=503, times=None)
        yield
        self.env.backend.faults.clear()
        self.excused |= set(self.env.backend.interactions) - before

    def take_errors(self):
        errors, self.errors = self.errors, []
        return errors

    async def check(self):
        await self.env.settle()
        assert not self.errors, "\n".join(self.errors)
        for record in self.env.backend.interactions.values():
            answered = record.responded and not record.loading
            assert answered or record.id in self.excused, f"unanswered: {record}"
        for call in self.env.http_requests:
            body = call.json if isinstance(call.json, dict) else {}
            assert markdown.in_message(body.get("data") or body) <= 180, f"cut off: {body}"
        for channel_id, messages in self.env.backend.messages.items():
            for message_id in messages if self.scenes else ():
                Shown(self, message_id, channel_id).check_picture()
        report = await audit(self.env.bot.casino.db, self.env.bot.casino.games)
        assert not report.faults


@asynccontextmanager
async def open_club(path, pictures=False):
    """On the way out, fails on a logged error, an unanswered interaction, a message that
    Discord's apps would cut off, or unbalanced books.
    """
    count_queueing_as_idle()
    club = Club(path, pictures)
    logging.getLogger().addHandler(club)
    try:
        running = simcord.run(club.new_bot(), settle_timeout=25)  # under any pause of the bot's
        club.env = running._env  # the bot sets its first timer as it boots
        async with running as env:
            try:
                await club.furnish(env)
                naming = patch("cogs.core.pictures.file_name", club._name_picture)
                with club.refusals.listening(), naming:
                    yield club
                await club.check()
            finally:
                try:
                    await club.wait(10)  # closing waits for any show to end
                finally:
                    await env.bot.close()  # or the database's thread would keep pytest running
    finally:
        logging.getLogger().removeHandler(club)
