"""A member's balance, bonus, gifts and history."""

import discord
from discord import app_commands

from casino import home
from casino.economy import history, wallet
from casino.refusals import CannotReceive, Retired
from cogs.core.options import picked, player
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.economy import wallet as screens


class WalletCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.HistoryPage, self.show_history)
        services.routes.add(routes.CollectBonus, self._collect)
        services.routes.add(routes.Give, self._ask_gift)
        services.routes.add(routes.GiveTyped, self._give_typed)
        services.routes.add(routes.PickRound, self._ask_which_round)
        services.routes.add(routes.RoundPicked, self._verify)

    @app_commands.command(description="See your chips, or another member's")
    @app_commands.describe(member="Whose chips; yours if left out")
    async def balance(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async def answer(reply: Reply) -> None:
            whose = player(member or interaction.user)
            rules, purse = await wallet.balance(self.casino, reply.caller, whose)
            own = whose.user_id == interaction.user.id
            waiting = await home.waiting_for(self.casino, reply.caller) if own else None
            await reply.send(screens.balance(rules, whose, purse, own=own, waiting=waiting))

        await self.serve(interaction, answer)

    @app_commands.command(description="Collect your daily bonus")
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._collect, routes.CollectBonus())

    async def _collect(self, reply: Reply, route: routes.CollectBonus) -> None:
        await reply.show(screens.daily(await wallet.daily(self.casino, reply.caller)))

    @app_commands.command(description="Give chips to another member")
    @app_commands.describe(member="Who gets them", amount="How many: 50, 10%, half or max")
    async def give(
        self, interaction: discord.Interaction, member: discord.Member | discord.User, amount: str
    ) -> None:
        async def answer(reply: Reply) -> None:
            taker = player(member)
            if not isinstance(member, discord.Member):
                raise CannotReceive(taker.name)
            rules, given = await wallet.give(self.casino, reply.caller, taker, amount)
            await reply.send(screens.gift(rules, reply.caller, taker, given))

        await self.serve(interaction, answer)

    async def _ask_gift(self, reply: Reply, route: routes.Give) -> None:
        most = await wallet.most_to_give(self.casino, reply.caller)
        await reply.ask(screens.gift_form(most, route.user_id))

    async def _give_typed(self, reply: Reply, route: routes.GiveTyped) -> None:
        caller, taker = reply.caller, picked(reply, "member", CannotReceive)
        rules, given = await wallet.give(self.casino, caller, taker, reply.typed.get("amount", ""))
        _, purse = await wallet.balance(self.casino, caller, caller)
        await reply.show(screens.given(rules, taker, given, purse.balance))
        await reply.send(screens.gift(rules, caller, taker, given))

    @app_commands.command(description="Page through your rounds, bonuses and gifts")
    async def history(self, interaction: discord.Interaction) -> None:
        await self.serve(
            interaction, self.show_history, routes.HistoryPage("older", history.NEWEST)
        )

    async def show_history(self, reply: Reply, route: routes.HistoryPage) -> None:
        found = await history.statement(
            self.casino, reply.caller, route.start, older=route.side == "older"
        )
        await reply.show(screens.history(self.casino.games, reply.caller.user_id, found))

    async def _ask_which_round(self, reply: Reply, route: routes.PickRound) -> None:
        found = await history.statement(self.casino, reply.caller, route.before, older=True)
        if (form := screens.round_form(self.casino.games, found)) is None:  # erased since
            raise Retired
        await reply.ask(form)

    async def _verify(self, reply: Reply, route: routes.RoundPicked) -> None:
        await self.services.routes.follow(reply, routes.RoundCheck(int(reply.typed["round"])))
