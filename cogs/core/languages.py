"""Which language a task speaks, and the commands in each member's own."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Part

from casino import house_rules
from casino.house_rules import HouseRules
from casino.language import ENGLISH, Audience, Language, audience
from storage.database import Database
from views.locales import language_for

CONTEXTS = {
    Part.command_name: "command",
    Part.group_name: "command",
    Part.parameter_name: "option",
    Part.choice_name: "choice",
}


class Languages:
    """Remembers each server's, so that a click needs no more of the database."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._known: dict[int, Language] = {}

    def note(self, server: int, rules: HouseRules) -> None:
        self._known[server] = language_for(rules.language) or ENGLISH

    async def address(self, server: int, locale: discord.Locale | None = None) -> None:
        """For the rest of this task. With no locale, everything is in the server's language."""
        if server and server not in self._known:
            stored = language_for(await house_rules.language_of(self._db, server))
            self._known.setdefault(server, stored or ENGLISH)  # a change may have come meanwhile
        self.address_from_memory(server, locale)

    def address_from_memory(self, server: int, locale: discord.Locale | None) -> None:
        shared = self._known.get(server, ENGLISH)
        audience.set(Audience(language_for(locale) or shared, shared))


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        catalogue = (language_for(locale) or ENGLISH).catalogue
        words = catalogue.pgettext(CONTEXTS.get(context.location, "description"), string.message)
        return None if words == string.message else words
