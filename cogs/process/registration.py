"""Registers the slash commands with Discord, but only when either side has changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from cogs.core.discord_internals import (
    overwrite_commands,
    registered_commands,
    translated_command_payloads,
)
from cogs.core.failures import INVALID_BODY
from cogs.core.languages import CommandTranslator
from storage import meta
from storage.database import NO_SERVER, Database

log = logging.getLogger(__name__)

_ENTRY_POINT = 4  # a type of command


def is_entry_point(command: Any) -> bool:
    """Discord makes one when Activities are turned on, and refuses a list that leaves it out."""
    return bool(command.get("type") == _ENTRY_POINT)


async def register(tree: app_commands.CommandTree, db: Database) -> dict[str, int]:
    """Returns their ids, by name."""
    client, application_id = tree.client, tree.client.application_id or 0
    await tree.set_translator(translator := CommandTranslator())
    ours = await translated_command_payloads(tree, translator)

    def fingerprint(registered: list[Any]) -> str:
        theirs = sorted(int(command["id"]) for command in registered)
        return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()

    async with db.transaction(NO_SERVER) as tx:
        last = await meta.get(tx, "commands")
    registered = await registered_commands(client, application_id)
    if fingerprint(registered) != last:
        kept = filter(is_entry_point, registered)
        try:
            registered = await overwrite_commands(client, application_id, [*ours, *kept])
        except discord.HTTPException as error:
            if error.code == INVALID_BODY:  # this error names the command
                raise app_commands.CommandSyncFailure(error, [*tree.get_commands()]) from None
            raise
        log.info("Registered %d commands", len(ours))
        async with db.transaction(NO_SERVER) as tx:
            await meta.put(tx, "commands", fingerprint(registered))
    return {one["name"]: int(one["id"]) for one in registered if not is_entry_point(one)}
