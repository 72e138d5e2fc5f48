"""The application's settings in the Developer Portal, which decide what its Add App link adds."""

import logging
from collections.abc import Iterator

import discord

from cogs.core.discord_internals import set_guild_install
from cogs.core.failures import UNREACHABLE
from cogs.core.permissions import PERMISSIONS

log = logging.getLogger(__name__)

SCOPES = ["bot", "applications.commands"]
PUBLIC = (
    "Public Bot is on, so anyone can add this bot to a server. To keep it to yours, set "
    "Installation > Install Link to None in the Developer Portal, and then turn off "
    "Bot > Public Bot."
)
_WITHOUT_THE_BOT = (
    "The Add App link installs the commands without the bot. In the Developer Portal, add the "
    "bot scope under Installation > Default Install Settings > Guild Install."
)


def _leaves_out_the_bot(application: discord.AppInfo) -> bool:
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    return install is not None and "bot" not in install.scopes


def faults(application: discord.AppInfo) -> Iterator[str]:
    if _leaves_out_the_bot(application):
        yield _WITHOUT_THE_BOT
    if application.bot_require_code_grant:
        yield "No invite link can work. In the Portal, turn off Bot > Requires OAuth2 Code Grant."
    if application.interactions_endpoint_url:
        yield (
            "Commands go to a web address, and not to this bot. In the Portal, empty "
            "General Information > Interactions Endpoint URL."
        )


async def put_right(application: discord.AppInfo) -> None:
    """A link that is turned off, or that already adds the bot, is left as it is."""
    if _leaves_out_the_bot(application):
        try:
            application = await set_guild_install(application, SCOPES, PERMISSIONS)
        except UNREACHABLE as error:
            log.warning("Could not change the install settings: %s", error)
        else:
            log.info("Set the Add App link to install the bot with its commands")
    for fault in faults(application):
        log.warning("%s", fault)
    if application.bot_public:
        log.info("%s", PUBLIC)
