"""Registers the slash commands with Discord, but only when either side has changed."""

import hashlib
import json
import logging
from collections.abc import Sequence

from discord import app_commands

from cogs.core.discord_internals import translated_command_payloads
from cogs.core.languages import CommandTranslator
from storage import meta
from storage.database import NO_SERVER, Database

log = logging.getLogger(__name__)


async def register(tree: app_commands.CommandTree, db: Database) -> dict[str, int]:
    """Returns their ids, by name."""

    await tree.set_translator(translator := CommandTranslator())
    ours = await translated_command_payloads(tree, translator)

    def fingerprint(registered: Sequence[app_commands.AppCommand]) -> str:
        theirs = sorted(command.id for command in registered)
        return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()

    async with db.transaction(NO_SERVER) as tx:
        last = await meta.get(tx, "commands")
    if fingerprint(registered := await tree.fetch_commands()) != last:
        registered = await tree.sync()
        log.info("Registered %d commands", len(registered))
        async with db.transaction(NO_SERVER) as tx:
            await meta.put(tx, "commands", fingerprint(registered))
    return {command.name: command.id for command in registered}
