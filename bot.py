"""The bot, and the way to run it: `python bot.py` and `croupier run` both call `main`."""

import asyncio
import logging
import re
import signal
import sys
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

import old_names
from casino.house import Casino, SeedSource, fresh_seed
from casino.refusals import Retired
from casino.scheduler import Sleep
from casino.upkeep import backups
from cogs.core.emojis import upload_deck
from cogs.core.registration import register
from cogs.core.reply import UNREACHABLE, Reply
from cogs.core.services import Services, Voice
from cogs.features import all_cogs
from cogs.voice.voice_session import installed_voice
from games import GAMES
from games.rulebook import Rulebook
from settings import WHERE_TOKENS_ARE, BadSettings, Settings
from storage.backends import database_at
from storage.database import DatabaseUnusable, TimeSource
from storage.deadlines import Kind

log = logging.getLogger("croupier")

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_OUTAGES = (*UNREACHABLE, discord.ConnectionClosed)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    connect=True,
    speak=True,
)


class Tree(app_commands.CommandTree["Croupier"]):
    async def on_error(
        self, interaction: discord.Interaction["Croupier"], error: app_commands.AppCommandError
    ) -> None:
        """Handlers answer their own errors. This is for commands that never reached one."""

        async def fail(reply: Reply) -> None:
            stale = app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            raise Retired if isinstance(error, stale) else error

        await self.client.services.serve(interaction, fail)


class Croupier(commands.Bot):
    def __init__(self, casino: Casino, voice: Voice | None, **sharding: Any) -> None:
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
            **sharding,
        )
        self.casino = casino
        self.services = Services(self, casino, voice)
        self._uploading: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await self.casino.db.open()
        await backups.schedule(self.casino)
        for cog in all_cogs(self.services):
            await self.add_cog(cog)
        await register(self.tree, self.casino.db)
        self._uploading = asyncio.create_task(upload_deck(self, self.services.deck))
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot with %s", invite)

    async def connect(self, *, reconnect: bool = True) -> None:
        try:
            await super().connect(reconnect=reconnect)
        except AttributeError as error:
            # When its very first attempt fails, discord.py tries to resume a socket it never had.
            if self.ws is not None:
                raise
            raise ConnectionError("the gateway did not answer") from error

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in kinds:
            await self.services.serve(interaction, self.services.route)

    async def close(self) -> None:
        """Finish what is in flight, which discord.py would not wait for."""
        if self._uploading:
            self._uploading.cancel()
        await self.services.close()
        await self.casino.db.close()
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
    casino = Casino(database_at(settings.database, clock, settings.shards), games, seeds, sleep)
    casino.scheduler.on(Kind.BACKUP, partial(backups.back_up, casino))
    voice = voice or installed_voice()
    if shards := settings.shards:
        return ShardedCroupier(casino, voice, shard_count=shards.total, shard_ids=list(shards.ids))
    return Croupier(casino, voice)


async def _run(settings: Settings) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    bot = create_bot(settings=settings)
    running = asyncio.create_task(bot.start(settings.token))
    running.add_done_callback(lambda _: stopped.set())
    await stopped.wait()
    if not running.done():
        log.info("Finishing what is in flight. Interrupt again to stop at once, which is safe too")
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
    if not bot.is_ready():
        running.cancel()  # still starting, so nothing is in flight
        await asyncio.wait([running])
    await bot.close()
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running
    log.info("Stopped, with the database closed")


def _shorten_outages(record: logging.LogRecord) -> bool:
    """discord.py logs a traceback for each attempt to reconnect. One line says as much."""
    if record.exc_info and isinstance(record.exc_info[1], _OUTAGES):
        record.msg, record.exc_info = f"Cannot reach Discord. {record.msg}", None
    return True


def _drop_voice_losses(record: logging.LogRecord) -> bool:
    """discord.py lets its voice task die of a lost connection, which the session has logged."""
    lost = record.exc_info and isinstance(record.exc_info[1], _OUTAGES)
    return not (lost and "Voice websocket poller" in record.getMessage())


class Discreet(logging.Formatter):
    """A network error can quote the address that failed, and an interaction's has its token."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+", r"\1…", super().format(record))


def main() -> int:
    # Never DEBUG: at that level discord.py logs interaction tokens.
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord.client").addFilter(_shorten_outages)
    logging.getLogger("asyncio").addFilter(_drop_voice_losses)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        settings = Settings.load()
        settings.check_token()
        asyncio.run(_run(settings))
    except (BadSettings, DatabaseUnusable) as error:
        problem = str(error)
    except discord.LoginFailure:
        problem = f"Discord rejected DISCORD_TOKEN. Put a new one in .env ({WHERE_TOKENS_ARE})."
    except discord.ConnectionClosed as error:
        problem = f"Discord closed the connection (code {error.code}). Check DISCORD_TOKEN."
    except UNREACHABLE as error:
        problem = (
            f"Cannot reach Discord ({getattr(error, 'status', type(error).__name__)}). "
            "Check this machine's network and discordstatus.com, then start again."
        )
    else:
        return 0
    print(problem, file=sys.stderr)
    return 1


old_names.add_to(__name__)

if __name__ == "__main__":
    sys.exit(main())
