"""`/casino lobby`, and keeping the lobby true to the house rules."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from casino import admission, house_rules
from casino.admin import configure
from casino.refusals import BotLacks
from cogs.admin.access import Duty, admit
from cogs.core.failures import UNREACHABLE
from cogs.core.late_redraws import Redraw
from cogs.core.permissions import channels_to_name, check_can_run_table
from cogs.core.pictures import contents
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.deadlines import Deadline, Kind
from storage.rounds import Message
from views import lobby as screens
from views import routes


class LobbyCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.PostLobby, self._post_lobby)
        services.late_redraws.on(Kind.LOBBY_REDRAW, self._lobby_as_it_stands)

    @app_commands.command(description="Post a lasting message with a button for everything")
    async def lobby(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._post_lobby, routes.PostLobby())

    async def _post_lobby(self, reply: Reply, route: routes.PostLobby) -> None:
        caller, client = admit(reply, Duty.RULES), self.services.client
        rules, here = await house_rules.of(self.casino.db, caller.server), caller.channels[0]
        admission.check_channel(rules, caller)
        check_can_run_table(reply.interaction)
        try:
            posted = await client.get_partial_messageable(here).send(
                **contents(screens.lobby(self.casino.games, rules))
            )
        except discord.Forbidden as error:
            raise BotLacks(["view_channel"], here) from error
        except UNREACHABLE:
            await reply.show(screens.not_posted())
            return
        was = await configure.move_lobby(self.casino, caller.server, here, posted.id, by=caller)
        await reply.show(screens.posted())
        if was:
            with suppress(*UNREACHABLE):  # one that stays behind still works
                await client.get_partial_messageable(was[0]).get_partial_message(was[1]).delete()

    async def _lobby_as_it_stands(self, deadline: Deadline) -> Redraw | None:
        rules = await house_rules.of(self.casino.db, deadline.server)
        if not rules.lobby:
            return None
        message = Message(*rules.lobby)
        channel = self.services.client.get_channel(message.channel_id)
        here = {message.channel_id, getattr(channel, "parent_id", None)}
        # A thread that has been archived is not known, and nor is the channel that it is in.
        allowed = not (rules.channels and channel and here.isdisjoint(rules.channels))
        guild = self.services.client.get_guild(deadline.server)
        named = replace(rules, channels=tuple(channels_to_name(guild, rules.channels)))
        return Redraw(message, screens.lobby(self.casino.games, named, play_is_allowed=allowed))
