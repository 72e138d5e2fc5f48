"""`/casino report`, `member`, `grant` and `lobby`, and the lobby's buttons."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands

from casino import amounts, house_rules
from casino.admin import configure, grants, member_file, report
from casino.economy import history, wallet
from casino.house import Member
from casino.play import tables
from casino.refusals import BotLacks
from casino.tournaments import entrants
from cogs.core.failures import UNREACHABLE
from cogs.core.late_redraws import Redraw
from cogs.core.options import WHY, player
from cogs.core.permissions import ADMIN, check_can_run_table
from cogs.core.pictures import contents
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.economy.goals import show_missions, show_puzzle
from cogs.economy.shop import show_shop
from cogs.play.solo import show_table
from cogs.tournaments.events import WHICH, Suggestions, suggestions
from storage.deadlines import Deadline, Kind
from storage.rounds import Message
from views import charts, routes
from views.admin import desk as screens
from views.admin import moderation
from views.economy import wallet as wallet_screens
from views.tournaments import events


class DeskCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.MemberHistory, self._their_history)
        services.routes.add(routes.MemberRoundForm, self._ask_which_round)
        services.routes.add(routes.MemberRoundTyped, self._show_round)
        services.routes.add(routes.ConfirmGrant, self._confirm_grant)
        services.routes.add(routes.Lobby, self._from_the_lobby)
        services.late_redraws.on(Kind.LOBBY_REDRAW, self._lobby_as_it_stands)

    @app_commands.command(description="See where the server's chips have come from and gone")
    async def report(self, interaction: discord.Interaction) -> None:
        async def answer(reply: Reply) -> None:
            found = await report.of(self.casino, reply.require(ADMIN).server)
            screen = screens.report(self.casino.games, found)
            await reply.send(await asyncio.to_thread(charts.charted, screen, found.supply))

        await self.serve(interaction, answer)

    @app_commands.command(description="See one member's games, gifts, events and admin actions")
    @app_commands.describe(member="Whom")
    async def member(self, interaction: discord.Interaction, member: discord.User) -> None:
        async def answer(reply: Reply) -> None:
            found = await member_file.of(self.casino, reply.require(ADMIN).server, player(member))
            await reply.send(screens.member(self.casino.games, found, interaction.user.id))

        await self.serve(interaction, answer)

    async def _their_history(self, reply: Reply, route: routes.MemberHistory) -> None:
        caller, whose, older = reply.require(ADMIN), route.user_id, route.side == "older"
        found = await history.statement(self.casino, caller, route.start, older=older, of=whose)
        screen = wallet_screens.history(self.casino.games, caller.user_id, found, whose)
        await (reply.send if route.start == history.NEWEST else reply.show)(screen)

    async def _ask_which_round(self, reply: Reply, route: routes.MemberRoundForm) -> None:
        caller = reply.require(ADMIN)
        found = await member_file.of(self.casino, caller.server, Member(route.user_id, ""))
        await reply.ask(screens.round_form(self.casino.games, found, caller.user_id))

    async def _show_round(self, reply: Reply, route: routes.MemberRoundTyped) -> None:
        number = amounts.whole(
            reply.typed.get("number") or reply.typed["latest"], "round", 1, 2**53
        )
        await self.services.routes.follow(reply, routes.Verify(number))

    @app_commands.command(description="Give chips to all the entrants of an event")
    @app_commands.describe(tournament=WHICH, amount="How many for each", reason=WHY)
    async def grant(
        self, interaction: discord.Interaction, tournament: str, amount: str, reason: str
    ) -> None:
        async def answer(reply: Reply) -> None:
            made = await grants.propose(
                self.casino, reply.require(ADMIN), tournament, amount, reason
            )
            await reply.send(moderation.grant(reply.caller, made, done=False))

        await self.serve(interaction, answer)

    @grant.autocomplete("tournament")
    async def suggest_event(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggestions(self, interaction, typed)

    async def _confirm_grant(self, reply: Reply, route: routes.ConfirmGrant) -> None:
        made = await grants.confirm(self.casino, reply.require(ADMIN), route.proposal)
        await reply.show(moderation.grant(reply.caller, made, done=True))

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
