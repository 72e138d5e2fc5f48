"""The bot, and the way to run it: `python bot.py` and `croupier run` both call `main`."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

import compat
from casino.assembly import build_casino
from casino.house import Casino, SeedSource, fresh_seed
from casino.refusals import Retired
from casino.scheduler import Sleep
from casino.upkeep import backups, health
from cogs.core import discord_internals
from cogs.core.failures import is_outage
from cogs.core.permissions import invite_link
from cogs.core.reply import Reply
from cogs.core.services import Services, Voice
from cogs.core.stopping import cut_off
from cogs.features import all_cogs
from cogs.process import http_trace, install, logs, metrics, start
from cogs.process.emojis import upload_deck
from cogs.process.metrics import Metrics
from cogs.process.registration import register
from cogs.process.web import Web
from cogs.voice.voice_session import installed_voice
from games import GAMES
from games.rulebook import Rulebook
from settings import WHERE_TOKENS_ARE, BadSettings, Settings
from storage.backends import database_at
from storage.database import DatabaseUnusable, TimeSource
from views.home import Links

log = logging.getLogger("croupier")

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_BAD_SHARDS = (4010, 4011)


class Tree(app_commands.CommandTree["Croupier"]):
    async def interaction_check(self, interaction: discord.Interaction["Croupier"]) -> bool:
        """Suggestions do not go through `serve`."""
        services = self.client.services
        services.greet(interaction)
        return interaction.type is not discord.InteractionType.autocomplete or services.take_on()

    async def on_error(
        self, interaction: discord.Interaction["Croupier"], error: app_commands.AppCommandError
    ) -> None:
        """Handlers answer their own errors. This is for commands that never reached one."""

        async def fail(reply: Reply) -> None:
            stale = app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            raise Retired if isinstance(error, stale) else error

        await self.client.services.serve(interaction, fail)


class Croupier(discord_internals.Bot):
    def __init__(
        self,
        casino: Casino,
        voice: Voice | None,
        http_address: tuple[str, int] | None = None,
        **sharding: Any,
    ) -> None:
        kept = (
            Metrics(lambda: casino.scheduler.lag) if http_address and metrics.installed() else None
        )
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Messages come without their text. They tell a table that it is buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True, voice_states=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=http_trace.watch(kept.failed if kept else lambda status: None),
            **sharding,
        )
        self.casino = casino
        self.services = Services(self, casino, voice)
        if kept:
            self.services.answered = kept.answered
        self._http_address, self._web = http_address, Web(self.services, kept)
        self._database_open = self._logging_in = False
        self._background: list[asyncio.Task[None]] = []

    async def login(self, token: str) -> None:
        """What is this machine's own comes first, so that it is found wanting even in an outage."""
        await self._open_database()
        try:
            if self._http_address:
                await self._web.start(*self._http_address)
        except OSError as error:
            raise BadSettings(
                f"Cannot listen on HTTP_ADDRESS ({error.strerror}). Pick another host or port."
            ) from error
        self._logging_in = True
        await super().login(token)

    async def _open_database(self) -> None:
        if not self._database_open:
            await self.casino.db.open()
            self._database_open = True

    async def setup_hook(self) -> None:
        await self._open_database()
        await backups.schedule(self.casino)
        for cog in all_cogs(self.services):
            await self.add_cog(cog)
        self.services.command_ids = await register(self.tree, self.casino.db)
        self._background.append(asyncio.create_task(upload_deck(self, self.services.deck)))
        if self.application:
            await install.put_right(self.application)
        log.info("Invite the bot with %s", invite_link(self))

    async def connect(self, *, reconnect: bool = True) -> None:
        self._background.append(asyncio.create_task(health.look_for_damage(self.casino.db)))
        await start.respect_the_login_limit(self)
        await super().connect(reconnect=reconnect)

    def listener_started(self, event_name: str, task: asyncio.Task[None]) -> None:
        if event_name != "on_interaction":  # which is answered even during a stop
            self.services.listeners.add(task)

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in kinds:
            await self.services.serve(interaction, self.services.route)

    async def close(self) -> None:
        """Finish what is in flight, which discord.py would not wait for."""
        await self.services.close()
        await self.services.gateway.note_stop()
        await cut_off(self._background)
        await self._web.stop()
        await self.casino.db.close()
        await self.services.stop_answering()
        if self._logging_in:  # before that, a sharded client cannot be closed
            await super().close()


class ShardedCroupier(Croupier, commands.AutoShardedBot):
    pass


def create_bot(
    *,
    settings: Settings | None = None,
    clock: TimeSource = lambda: discord.utils.utcnow(),  # looked up late: simcord replaces it
    sleep: Sleep = asyncio.sleep,
    seeds: SeedSource = fresh_seed,
    games: Rulebook = GAMES,
    voice: Voice | None = None,
) -> Croupier:
    """The bot, unconnected. It needs no token, and touches no database until it logs in."""
    settings = settings or Settings.load()
    casino = build_casino(
        database_at(settings.database, clock, settings.shards), games, seeds, sleep
    )
    voice, address = voice or installed_voice(), settings.http_address
    if shards := settings.shards:
        sharding: dict[str, Any] = {"shard_count": shards.total, "shard_ids": list(shards.ids)}
        bot: Croupier = ShardedCroupier(casino, voice, address, **sharding)
    else:
        bot = Croupier(casino, voice, address)
    bot.services.verifier_url = settings.verifier_url
    bot.services.links = Links(privacy=settings.privacy_url, support=settings.support_url)
    bot.services.pictures.on = settings.pictures
    return bot


async def _run(settings: Settings) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    for pause in start.pauses():
        bot = create_bot(settings=settings)
        running = asyncio.create_task(_deal(bot, settings.token, pause))
        stopping = asyncio.create_task(stopped.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if not running.done():
            log.info(
                "Finishing what is in flight. Interrupt again to stop at once, which is safe too"
            )
            for number in _STOP_SIGNALS:
                signal.signal(number, signal.SIG_DFL)
        if not bot.is_ready():
            await cut_off([running])  # still starting, so it must get no further
        await bot.close()
        await cut_off([running])
        with suppress(asyncio.CancelledError):
            await running
        if stopped.is_set():
            break
    log.info("Stopped, with the database closed")


async def _deal(bot: Croupier, token: str, pause: int) -> None:
    """Returns once an outage at the start is worth another try. discord.py sees to later ones."""
    try:
        await bot.start(token)
    except Exception as error:
        if not is_outage(error):
            raise
        log.warning("Cannot reach Discord (%s); trying again in %d s", start.describe(error), pause)
    await asyncio.sleep(pause)


def explain(error: Exception) -> str:
    """Why the bot cannot start, and what to do."""
    if isinstance(error, discord.LoginFailure):
        return f"Discord rejected DISCORD_TOKEN. Put a new one in .env ({WHERE_TOKENS_ARE})."
    if isinstance(error, discord.ConnectionClosed):
        setting = "SHARD_COUNT and SHARD_IDS" if error.code in _BAD_SHARDS else "DISCORD_TOKEN"
        return f"Discord closed the connection (code {error.code}). Check {setting}."
    if is_outage(error):
        return (
            f"Cannot reach Discord ({start.describe(error)}). "
            "Check this machine's network and discordstatus.com."
        )
    if isinstance(error, app_commands.CommandSyncFailure):
        return f"Discord refused the commands. {' '.join(str(error).split())}"
    if isinstance(error, discord.HTTPException):
        return f"Discord refused: {start.describe(error)}. `croupier check --online` may say more."
    return str(error)


def collect_garbage_less_often() -> None:
    """Reading a full arena makes 20,000 objects, which would set off a search of all the rest."""
    gc.freeze()  # the modules, which live for ever
    gc.set_threshold(10_000)


def main() -> int:
    logs.set_up()
    try:
        settings = Settings.load()
        settings.check_token()
        for advice in settings.misnamed.values():
            log.warning("%s", advice)
        collect_garbage_less_often()
        asyncio.run(_run(settings))
    except (BadSettings, DatabaseUnusable, discord.DiscordException) as error:
        print(explain(error), file=sys.stderr)
        return 1
    return 0


compat.install(__name__)

if __name__ == "__main__":
    sys.exit(main())
