"""`/casino shop`."""

import discord
from discord import app_commands

from casino.admin import stock
from casino.admin.stock import Stockroom
from casino.refusals import NoSale, NotInvited, Trouble
from cogs.core.permissions import ADMIN, check_can_sell
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.economy.shop import Item, Ware
from views import routes
from views.admin import stock as screens


def _meant(room: Stockroom, which: str) -> Item | Ware:
    if not which.isdigit():
        return Ware(which)
    if item := next((item for item in room.items if item.id == int(which)), None):
        return item
    raise NoSale(Trouble.GONE)


def _role(reply: Reply, role_id: int) -> discord.Role:
    guild, admin = reply.interaction.guild, reply.interaction.user
    role = guild.get_role(role_id) if guild else None
    if role is None or not isinstance(admin, discord.Member):
        raise NotInvited
    check_can_sell(role, admin)
    return role


class StockCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.StockPage, self._show_stock)
        services.routes.add(routes.ItemForm, self._open_item)
        services.routes.add(routes.ItemTyped, self._save_item)
        services.routes.add(routes.OrdersForm, self._open_orders)
        services.routes.add(routes.OrdersTyped, self._settle_order)

    @app_commands.command(description="Stock the shop, and see to its orders")
    async def shop(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_stock, routes.StockPage(0))

    async def _stockroom(self, reply: Reply) -> Stockroom:
        return await stock.look(self.casino, reply.require(ADMIN).server)

    async def _show_stock(self, reply: Reply, route: routes.StockPage) -> None:
        await reply.show(
            screens.panel(await self._stockroom(reply), reply.caller.user_id, route.page)
        )

    async def _open_item(self, reply: Reply, route: routes.ItemForm) -> None:
        which = _meant(await self._stockroom(reply), route.which)
        await reply.ask(screens.item_form(which, reply.caller.user_id))

    async def _save_item(self, reply: Reply, route: routes.ItemTyped) -> None:
        which = _meant(await self._stockroom(reply), route.which)
        typed, role_id = screens.item_form(which, 0).changes(reply.typed, route.held), None
        if isinstance(which, Ware):  # a box that holds only spaces is refused, not skipped
            typed = {
                "name": "",
                "price": "",
                **({"covers": ""} if which is Ware.TICKET else {}),
                **typed,
            }
        if which is Ware.ROLE:
            role = _role(reply, int(typed.pop("role")))
            typed["name"], role_id = role.name[: stock.LONGEST_NAME], role.id
        elif isinstance(which, Item) and which.role_id and typed.get("on_sale") != "no":
            _role(reply, which.role_id)  # whoever sets its price decides who can have it
        room = await stock.save(
            self.casino,
            reply.caller,
            which.id if isinstance(which, Item) else which,
            typed,
            role_id,
        )
        await reply.show(screens.panel(room, reply.caller.user_id))

    async def _open_orders(self, reply: Reply, route: routes.OrdersForm) -> None:
        if not (room := await self._stockroom(reply)).orders:
            raise NoSale(Trouble.SETTLED)
        await reply.ask(screens.orders_form(room, reply.caller.user_id))

    async def _settle_order(self, reply: Reply, route: routes.OrdersTyped) -> None:
        id, refund = int(reply.typed["order"]), reply.typed["outcome"] == "refund"
        room = await stock.settle_order(self.casino, reply.require(ADMIN), id, refund=refund)
        await reply.show(screens.panel(room, reply.caller.user_id))
