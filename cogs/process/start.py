"""Waiting out an outage at the start, and telling whoever hosts what Discord said."""

import asyncio
import logging
from collections.abc import Iterator

import discord

from cogs.core.discord_internals import login_limit

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 5, 300  # seconds: at most 300 tries in a day
SPARE_LOGINS = 100  # of Discord's 1,000 a day, past which it resets the token


def pauses() -> Iterator[int]:
    pause = FIRST_PAUSE
    while True:
        yield pause
        pause = min(2 * pause, LONGEST_PAUSE)


def describe(error: BaseException) -> str:
    """In Discord's own words, where it gave any. The client's might quote an address."""
    if isinstance(error, discord.HTTPException):
        call = f"{error.response.method} {error.response.url.path}"
        words = " ".join(error.text.split())[:600]
        return f"{error.status} to {call}, code {error.code}: {words or 'no reason given'}"
    return type(error).__name__


async def respect_the_login_limit(client: discord.Client) -> None:
    """Whatever keeps restarting the bot, it must not cost the token."""
    try:
        limit = await login_limit(client)
    except discord.GatewayNotFound:
        return
    if limit.remaining < SPARE_LOGINS:
        left_after_this_start = limit.remaining - (client.shard_count or 1)
        seconds = limit.resets_in / max(left_after_this_start, 1)
        log.warning("Discord allows %d more logins today; waiting %d s", limit.remaining, seconds)
        await asyncio.sleep(seconds)
