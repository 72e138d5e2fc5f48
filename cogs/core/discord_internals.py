"""All that we use of discord.py beyond its documented API.

Any minor release may change these, so pyproject.toml holds it below the next one. Before raising
that limit, check this module against the new source, and run the tests in tests/cli.
"""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.ext import commands
from discord.http import Route

_RESUMABLE = 4000  # a close code


class Socket:
    """One shard's connection to the gateway."""

    def __init__(self, client: discord.Client, shard: int) -> None:
        self._socket: Any = client._get_websocket(shard_id=shard)

    @property
    def has_heartbeat(self) -> bool:
        """False before the first connection, and on simcord."""
        return hasattr(self._socket, "_keep_alive")

    def heard_within(self, seconds: float) -> bool:
        beats = self._socket._keep_alive
        return bool(beats) and time.perf_counter() - beats._last_recv < seconds

    async def answers(self, *, quiet_seconds: float, patience: float) -> bool:
        """If the gateway has been quiet for that long, send a heartbeat and await any word."""

        def quiet() -> bool:
            return bool(self._socket._keep_alive) and not self.heard_within(quiet_seconds)

        with suppress(OSError, discord.ConnectionClosed):  # a timeout is an OSError
            async with asyncio.timeout(patience):
                if quiet():
                    await self._socket.send_heartbeat(self._socket._keep_alive.beat())
                while quiet():  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        return self.heard_within(quiet_seconds)

    async def reconnect(self) -> None:
        await self._socket.close(_RESUMABLE)


class Bot(commands.Bot):
    """discord.py's bot, with a hook for its listeners' tasks and a clear error for an outage."""

    def listener_started(self, event_name: str, task: asyncio.Task[None]) -> None:
        """Called with the task in which a listener handles an event."""

    def _schedule_event(
        self, coro: Any, event_name: str, *args: Any, **kwargs: Any
    ) -> asyncio.Task[None]:
        task = super()._schedule_event(coro, event_name, *args, **kwargs)
        self.listener_started(event_name, task)
        return task

    async def connect(self, *, reconnect: bool = True) -> None:
        try:
            await super().connect(reconnect=reconnect)
        except AttributeError as error:
            # When its very first attempt fails, discord.py tries to resume a socket it never had.
            if self.ws is not None:
                raise
            raise ConnectionError("the gateway did not answer") from error


class KeptFile(NamedTuple):
    """Stands for an `Attachment` in an edit, where discord.py asks it only for its JSON."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "filename": self.filename}


class LoginLimit(NamedTuple):
    remaining: int
    resets_in: float  # seconds


async def login_limit(client: discord.Client) -> LoginLimit:
    *_, limit = await client.http.get_bot_gateway()
    return LoginLimit(remaining=limit["remaining"], resets_in=limit["reset_after"] / 1000)


async def registered_commands(client: discord.Client, application_id: int) -> list[Any]:
    """As Discord has them, in JSON, with their translations."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def overwrite_commands(
    client: discord.Client, application_id: int, payloads: list[Any]
) -> list[Any]:
    """Unlike `tree.sync`, this can keep a command that the tree does not have."""
    return await client.http.bulk_upsert_global_commands(application_id, payloads)


async def set_guild_install(
    application: discord.AppInfo, scopes: list[str], permissions: discord.Permissions
) -> discord.AppInfo:
    """Unlike `AppInfo.edit`, this sends any user install back, without which Discord drops it."""
    guild_install = {"oauth2_install_params": {"scopes": scopes, "permissions": permissions.value}}
    installs = {**application._integration_types_config, "0": guild_install}
    edited = await application._state.http.edit_application_info(
        reason=None, payload={"integration_types_config": installs}
    )
    return discord.AppInfo(application._state, edited)


def command_payloads(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """A tree's commands in the same JSON, in English."""
    return [command.to_dict(tree) for command in tree.get_commands()]


async def translated_command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[dict[str, Any]]:
    """What `tree.sync` would send."""
    return [await one.get_translated_payload(tree, translator) for one in tree.get_commands()]


def roles_as_sent(member: discord.Member) -> list[int]:
    """Their ids. `Member.roles` leaves out those that discord.py has not been told of."""
    return list(member._roles)


def can_encrypt(voice: discord.VoiceClient) -> bool:
    """Until it has the call's keys, discord.py sends frames that nobody can hear."""
    link: Any = getattr(voice, "_connection", None)
    return not getattr(link, "dave_protocol_version", 0) or link.can_encrypt


def silence_voice_warnings() -> None:
    """Or a client warns, as it is made, that the voice extra is missing."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def uploaded(interaction: discord.Interaction, ids: Iterable[str]) -> list[discord.Attachment]:
    """The files of a form. discord.py builds them only for a form that it holds in memory."""
    data: Any = interaction.data
    files = data["resolved"]["attachments"]
    return [discord.Attachment(data=files[id], state=interaction._state) for id in ids]
