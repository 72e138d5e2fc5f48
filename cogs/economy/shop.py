"""`/shop`."""

from functools import partial

import discord
from discord import app_commands

from casino.economy import shop
from cogs.core.permissions import is_deleted
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.economy import shop as screens


async def show_shop(services: Services, reply: Reply, number: int = 0) -> None:
    shelves = await shop.look(services.casino, reply.caller, partial(is_deleted, reply.interaction))
    await reply.show(screens.shop(shelves, reply.caller.roles, number))


class ShopCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(
            routes.ShopPage, lambda reply, route: show_shop(services, reply, route.page)
        )
        services.routes.add(routes.Buy, self._ask)
        services.routes.add(routes.ConfirmPurchase, self._buy)

    @app_commands.command(name="shop", description="Spend your chips on roles, tickets and rewards")
    async def open_shop(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, lambda reply: show_shop(self.services, reply))

    async def _ask(self, reply: Reply, route: routes.Buy) -> None:
        deleted = partial(is_deleted, reply.interaction)
        shelves, item = await shop.propose(self.casino, reply.caller, route.item, deleted)
        await reply.show(screens.ask(reply.caller, shelves, item, route.page or 0))

    async def _buy(self, reply: Reply, route: routes.ConfirmPurchase) -> None:
        deleted = partial(is_deleted, reply.interaction)
        purchase, member_role = await shop.buy(self.casino, reply.caller, route.proposal, deleted)
        receipt, server = shop.Receipt(purchase), reply.caller.server
        if member_role:
            await self.services.member_roles.change_now(server, member_role)
            receipt = await shop.role_receipt(self.casino, server, purchase)
        await reply.show(screens.bought(receipt))
