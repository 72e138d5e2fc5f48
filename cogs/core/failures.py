"""How a call to Discord fails."""

import aiohttp
import discord

UNREACHABLE = (discord.HTTPException, OSError, aiohttp.ClientError)
"""What a call raises when Discord, or the way to it, fails. A timeout is an OSError."""

MESSAGE_GONE = 10008
TOO_LATE = 10062
TOO_MANY_EDITS = 30046
ALREADY_ANSWERED = 40060
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005


def is_outage(error: BaseException) -> bool:
    """Or else Discord has refused, and would again."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, UNREACHABLE)


def is_about_the_message(error: BaseException) -> bool:
    """Whether the call would have failed whatever it carried."""
    codes = (ALREADY_ANSWERED, TOO_MANY_EDITS, THREAD_ARCHIVED, THREAD_LOCKED)
    return isinstance(error, discord.HTTPException) and (error.status == 404 or error.code in codes)
