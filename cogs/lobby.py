"""`/casino lobby`, and the lobby's buttons."""

from contextlib import suppress

import discord
from discord import app_commands

from casino import house_rules
from casino.admin import configure
from casino.economy import wallet
from casino.play import tables
from casino.refusals import BotLacks
from casino.tournaments import entrants
from cogs.core.failures import UNREACHABLE
from cogs.core.late_redraws import Redraw
from cogs.core.permissions import ADMIN, check_can_run_table
from cogs.core.pictures import contents
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.economy.goals import show_missions, show_puzzle
from cogs.economy.shop import show_shop
from cogs.play.solo import show_table
from storage.deadlines import Deadline, Kind
from storage.rounds import Message
from views import lobby as screens
from views import routes
from views.economy import wallet as wallet_screens
from views.tournaments import events


class LobbyCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Lobby, self._from_the_lobby)
        services.late_redraws.on(Kind.LOBBY_REDRAW, self._lobby_as_it_stands)

    @app_commands.command(description="Post a lasting message with a button for everything")
    async def lobby(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            caller, client = reply.require(ADMIN), self.services.client
            check_can_run_table(interaction)
            rules, here = await house_rules.of(self.casino.db, caller.server), caller.channels[0]
            try:
                posted = await client.get_partial_messageable(here).send(
                    **contents(screens.lobby(self.casino.games, rules))
                )
            except discord.Forbidden as error:
                raise BotLacks(["view_channel"], here) from error
            except UNREACHABLE:
                await reply.send(screens.LOBBY_NOT_POSTED)
                return
            was = await configure.move_lobby(self.casino, caller.server, here, posted.id)
            await reply.send(screens.LOBBY_POSTED)
            if was:
                with suppress(*UNREACHABLE):  # one that stays behind still works
                    await (
                        client.get_partial_messageable(was[0]).get_partial_message(was[1]).delete()
                    )

        await self.serve(interaction, answer)

    async def _lobby_as_it_stands(self, deadline: Deadline) -> Redraw | None:
        rules = await house_rules.of(self.casino.db, deadline.server)
        if not rules.lobby:
            return None
        return Redraw(Message(*rules.lobby), screens.lobby(self.casino.games, rules))

    async def _from_the_lobby(self, reply: Reply, route: routes.Lobby) -> None:
        reply.clicked = None  # the lobby stays as it is
        casino, server = self.casino, reply.caller.server
        match route.to:
            case "daily":
                await reply.send(wallet_screens.daily(await wallet.daily(casino, reply.caller)))
            case "tables":
                await reply.send(
                    screens.open_tables(
                        casino.games, server, await tables.open_here(casino, server)
                    )
                )
            case "events":
                await reply.send(events.listing(await entrants.listing(casino, server, 0)))
            case "puzzle":
                await show_puzzle(self.services, reply)
            case "missions":
                await show_missions(self.services, reply)
            case "shop":
                await show_shop(self.services, reply)
            case game:
                await show_table(self.services, reply, game)
