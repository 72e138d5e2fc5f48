"""Sees Discord's answers before discord.py does, which retries some of them out of sight."""

from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from cogs.core.failures import TOO_MANY_EDITS
from cogs.core.impatience import impatient


def watch(failed: Callable[[str], None]) -> aiohttp.TraceConfig:
    async def answered(_: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
        response = call.response
        if response.status >= 400:
            failed(str(response.status))
        if impatient.get() and (response.status == 429 or response.status >= 500):
            raise discord.HTTPException(response, await response.text())
        if response.status == 429 and call.method == "PATCH" and "/channels/" in call.url.path:
            with suppress(ValueError, aiohttp.ContentTypeError):
                body = await response.json()
                if body.get("code") == TOO_MANY_EDITS:  # a new message is quicker than waiting
                    raise discord.HTTPException(response, body)

    async def broke(_: object, __: object, call: aiohttp.TraceRequestExceptionParams) -> None:
        if isinstance(call.exception, OSError | aiohttp.ClientError):
            failed("unreachable")

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(answered)
    trace.on_request_exception.append(broke)
    return trace
