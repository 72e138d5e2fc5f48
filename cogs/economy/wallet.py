"""`/balance`, `/daily`, `/give` and `/history`."""

import discord
from discord import app_commands

from casino.economy import history, wallet
from casino.refusals import CannotReceive
from cogs.core.options import player
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.economy import wallet as screens


class WalletCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.HistoryPage, self.show_history)
        services.routes.add(routes.CollectBonus, self._collect)

    @app_commands.command(description="See your chips, or another member's")
    @app_commands.describe(member="Whose chips; yours if left out")
    async def balance(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async def answer(reply: Reply) -> None:
            whose = player(member or interaction.user)
            rules, purse = await wallet.balance(self.casino, reply.caller, whose)
            own = whose.user_id == interaction.user.id
            await reply.send(screens.balance(rules, whose, purse, own=own))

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
