"""`croupier check --online`. It only reads, and takes none of the day's gateway logins."""

from collections.abc import Iterator
from typing import Any

import discord

import bot
from cogs.core import discord_internals
from cogs.core.failures import UNREACHABLE
from cogs.core.permissions import invite_link
from cogs.features import all_cogs
from cogs.process import install
from cogs.process.registration import is_entry_point
from settings import BadSettings, Settings
from views.play.deck import emoji_images


def _paths(command: Any) -> Iterator[str]:
    yield command["name"]
    for option in command.get("options") or ():
        yield from (f"{command['name']} {path}" for path in _paths(option))


async def _ours(settings: Settings) -> set[str]:
    dealer = bot.create_bot(settings=settings)
    for cog in all_cogs(dealer.services):
        await dealer.add_cog(cog)
    commands = discord_internals.command_payloads(dealer.tree)
    return {path for command in commands for path in _paths(command)}


async def check(settings: Settings) -> int:
    discord_internals.silence_voice_warnings()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(settings.token)
            application = await client.application_info()
            registered = await discord_internals.registered_commands(client, application.id)
            uploaded = {emoji.name for emoji in await client.fetch_application_emojis()}
        except (*UNREACHABLE, discord.LoginFailure) as error:
            raise BadSettings(bot.explain(error)) from error
    print(
        f"Discord accepts the token, for {application.name}. Invite it with {invite_link(client)}"
    )
    faults = list(install.faults(application))
    if not faults:
        print("The install settings are right.")
    if application.bot_public:
        print(install.PUBLIC)
    theirs = {path for one in registered if not is_entry_point(one) for path in _paths(one)}
    if await _ours(settings) == theirs:
        print("The commands are registered.")
    else:
        faults.append(
            "Discord does not have this release's commands. Start the bot, or restart it."
        )
    if missing := sum(image.emoji_name not in uploaded for image in emoji_images()):
        faults.append(
            f"{missing} card emojis are not uploaded. Leave the bot running until they are."
        )
    else:
        print("The deck is uploaded.")
    for fault in faults:
        print(f"To mend: {fault}")
    return 1 if faults else 0
