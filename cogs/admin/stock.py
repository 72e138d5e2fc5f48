"""`/casino shop`."""

import discord
from discord import app_commands

from casino.admin import stock
from casino.admin.stock import Stockroom
from casino.refusals import NoSale, NotInvited, RoleDeleted, Trouble
from cogs.admin.access import Duty, admit, may
from cogs.core.forms import naming_boxes
from cogs.core.permissions import check_can_sell, count_hidden, is_deleted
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


def _role(reply: Reply, role_id: int, item: str = "") -> discord.Role:
    """One that this admin may sell."""
    guild, admin = reply.interaction.client.get_guild(reply.caller.server), reply.interaction.user
    if guild is None or guild.unavailable or not isinstance(admin, discord.Member):
        raise NotInvited
    if (role := guild.get_role(role_id)) is None:
        raise RoleDeleted(item or str(role_id))
    check_can_sell(role, admin)
    return role


async def _show(reply: Reply, room: Stockroom, number: int, done: str = "") -> None:
    if not may(reply.interaction, Duty.STOCK):
        await reply.show(screens.orders_only(room, done))
        return
    deleted = {
        id for one in room.items if (id := one.role_id) and is_deleted(reply.interaction, id)
    }
    await reply.show(screens.panel(room, number, deleted, done))


class StockCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.StockPage, self._show_stock)
        services.routes.add(routes.ItemForm, self._open_item)
        services.routes.add(routes.ItemTyped, self._save_item)
        services.routes.add(routes.ConfirmRoleSale, self._sell_role)
        services.routes.add(routes.OrdersForm, self._open_orders)
        services.routes.add(routes.OrdersTyped, self._settle_order)

    @app_commands.command(description="Stock the shop, and see to its orders")
    async def shop(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_stock, routes.StockPage(0))

    async def _stockroom(self, reply: Reply, duty: Duty) -> Stockroom:
        return await stock.look(self.casino, admit(reply, duty).server)

    async def _show_stock(self, reply: Reply, route: routes.StockPage) -> None:
        await _show(reply, await self._stockroom(reply, Duty.ORDERS), route.page)

    async def _open_item(self, reply: Reply, route: routes.ItemForm) -> None:
        which = _meant(await self._stockroom(reply, Duty.STOCK), route.which)
        await reply.ask(screens.item_form(which, reply.caller.user_id))

    async def _save_item(self, reply: Reply, route: routes.ItemTyped) -> None:
        which = _meant(await self._stockroom(reply, Duty.STOCK), route.which)
        typed = screens.item_form(which, 0).changes(reply.typed, route.held)
        if isinstance(which, Ware):  # a box that holds only spaces is refused, not skipped
            typed = {
                "name": "",
                "price": "",
                **({"covers": ""} if which is Ware.TICKET else {}),
                **typed,
            }
        with naming_boxes(screens.BOXES):
            if which is Ware.ROLE:
                await self._add_role(reply, typed)
            elif isinstance(which, Ware):
                await self._save(reply, which, typed)
            else:
                if which.role_id and typed.get("on_sale") != "no":
                    _role(reply, which.role_id, which.name)  # its price decides who can have it
                await self._save(reply, which.id, typed)

    async def _add_role(self, reply: Reply, typed: dict[str, str]) -> None:
        """Only the admin can know what it may do in the channels that are hidden from the bot."""
        role = _role(reply, int(typed.pop("role")))
        typed["name"] = role.name[: stock.LONGEST_NAME]
        if hidden := count_hidden(role.guild):
            await stock.propose_role(self.casino, reply.caller, typed, role.id)
            await reply.show(screens.ask_about_role(reply.caller, role.id, hidden))
        else:
            await self._save(reply, Ware.ROLE, typed, role.id)

    async def _sell_role(self, reply: Reply, route: routes.ConfirmRoleSale) -> None:
        server = admit(reply, Duty.STOCK).server
        typed, role_id = await stock.accept_role(self.casino, server, route.proposal)
        role = _role(reply, role_id, typed["name"])
        await self._save(reply, Ware.ROLE, typed, role.id)

    async def _save(
        self, reply: Reply, which: int | Ware, typed: dict[str, str], role_id: int | None = None
    ) -> None:
        item, did = await stock.save(self.casino, reply.caller, which, typed, role_id)
        room = await self._stockroom(reply, Duty.STOCK)
        await _show(reply, room, screens.page_of(room, item), screens.saved(item, did))

    async def _open_orders(self, reply: Reply, route: routes.OrdersForm) -> None:
        caller, admin = admit(reply, Duty.ORDERS), reply.is_admin
        orders = await stock.to_settle(
            self.casino, caller, screens.MOST_OPTIONS, route.order, admin=admin
        )
        await reply.ask(screens.orders_form(orders))

    async def _settle_order(self, reply: Reply, route: routes.OrdersTyped) -> None:
        caller, admin = admit(reply, Duty.ORDERS), reply.is_admin
        id, refund = int(reply.typed["order"]), reply.typed["outcome"] == "refund"
        order, paid = await stock.settle_order(self.casino, caller, id, refund=refund, admin=admin)
        await _show(
            reply, await self._stockroom(reply, Duty.ORDERS), 0, screens.settled(order, paid)
        )
