"""The log: short in an outage, and never holding a token."""

import logging
import re

import discord

from cogs.core.discord_internals import silence_voice_warnings
from cogs.core.failures import UNREACHABLE

_OUTAGES = (*UNREACHABLE, discord.ConnectionClosed)


def _shorten_outages(record: logging.LogRecord) -> bool:
    """A traceback for each attempt to reach Discord would say no more than one line."""
    if record.exc_info and isinstance(error := record.exc_info[1], _OUTAGES):
        why = error if isinstance(error, discord.DiscordException) else type(error).__name__
        record.msg, record.args, record.exc_info = f"{record.getMessage()} ({why})", (), None
    return True


def _drop_voice_losses(record: logging.LogRecord) -> bool:
    """discord.py lets its voice task die of a lost connection, which the session has logged."""
    lost = record.exc_info and isinstance(record.exc_info[1], _OUTAGES)
    return not (lost and "Voice websocket poller" in record.getMessage())


class Discreet(logging.Formatter):
    """A network error can quote the address that failed, and an interaction's has its token."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+", r"\1…", super().format(record))


def set_up() -> None:
    # Never DEBUG: at that level discord.py logs interaction tokens.
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    for name in ("discord.client", "discord.shard", "casino.scheduler"):
        logging.getLogger(name).addFilter(_shorten_outages)
    logging.getLogger("asyncio").addFilter(_drop_voice_losses)
    silence_voice_warnings()
