"""What admins do in the shop: stock it, and see to the rewards that have been ordered."""

from collections.abc import Mapping
from dataclasses import dataclass

from casino import amounts, house_rules, members, proposals, roles
from casino.calendar import DAY, HOUR
from casino.economy import shop as buying
from casino.house import Caller, Casino, only_once
from casino.house_rules import MAX_BALANCE, HouseRules
from casino.refusals import BadRoleLength, NoSale, OwnOrder, TicketNeedsLimit, TooLong, Trouble
from casino.tournaments import times
from games.chips import CHIP, Chips
from games.round import Limits
from storage import admin_log
from storage.admin_log import Deed, Did
from storage.database import Transaction
from storage.economy import shop
from storage.economy.shop import Item, News, Purchase, State, Ware

MOST_ITEMS = 25
ORDERS_NAMED = 3
LONGEST_NAME = 50
_MOST = 1_000_000


@dataclass(frozen=True)
class Stockroom:
    rules: HouseRules
    items: list[Item]
    orders: list[Purchase]  # the oldest few
    order_count: int


async def _stockroom(tx: Transaction) -> Stockroom:
    return Stockroom(
        await house_rules.load(tx),
        await shop.on_sale(tx),
        await shop.orders(tx, ORDERS_NAMED),
        await shop.order_count(tx),
    )


async def look(casino: Casino, server: int) -> Stockroom:
    async with casino.db.transaction(server) as tx:
        return await _stockroom(tx)


def _may_settle(caller: Caller, order: Purchase, *, admin: bool) -> bool:
    """Or staff could take a reward, and pay themselves back for it."""
    return admin or order.buyer.user_id != caller.user_id


async def to_settle(
    casino: Casino, caller: Caller, limit: int, only: int | None = None, *, admin: bool
) -> list[tuple[Purchase, Chips]]:
    """The oldest orders that the caller may settle, or `only` one, with what a refund would pay."""
    async with casino.db.transaction(caller.server) as tx:
        found = [await shop.find(tx, only)] if only else await shop.orders(tx, limit)
        waiting = [order for order in found if order and order.state == State.ORDERED]
        if not waiting:
            raise NoSale(Trouble.SETTLED)
        theirs = [order for order in waiting if _may_settle(caller, order, admin=admin)]
        if not theirs:
            raise OwnOrder
        return [(order, await buying.refund_due(tx, order)) for order in theirs]


def _fill_in(item: Item, typed: Mapping[str, str], currency: str) -> None:
    """From what has been changed in a form. A blank box means no limit."""
    limits = Limits(CHIP, MAX_BALANCE)
    for name, text in typed.items():
        match name:
            case "name":
                item.name = " ".join(text.split())
                if not 0 < len(item.name) <= LONGEST_NAME:
                    raise TooLong(name, LONGEST_NAME)
            case "price" | "covers":
                setattr(item, name, amounts.exact(text, f"`{name}`", limits, currency))
            case "stock" | "per_member":
                least = int(name == "per_member")
                setattr(item, name, amounts.whole(text, name, least, _MOST) if text else None)
            case "length" if text:
                item.seconds = times.length(text)
                if not HOUR <= item.seconds <= 366 * DAY:
                    raise BadRoleLength
            case "on_sale":
                item.on_sale = int(text == "yes")


async def save(
    casino: Casino,
    caller: Caller,
    which: int | Ware,
    typed: Mapping[str, str],
    role_id: int | None = None,
) -> tuple[Item, Did]:
    """Change the item with that id, or add one of that kind."""
    async with casino.db.transaction(caller.server) as tx:
        await only_once(tx, caller)
        room = await _stockroom(tx)
        item = next((one for one in room.items if one.id == which), None)
        if isinstance(which, Ware):
            if len(room.items) >= MOST_ITEMS:
                raise NoSale(Trouble.SHOP_FULL)
            await roles.check_can_hand_out(tx, role_id)
            item = Item(0, which, "", 0, role_id=role_id)
        if item is None:
            raise NoSale(Trouble.GONE)
        did = Did.EDITED if item.id else Did.CREATED
        _fill_in(item, typed, room.rules.currency)
        if item.on_sale and item.mints_without_end:
            raise TicketNeedsLimit(item.price, item.covers)
        await shop.save_item(tx, item)
        did = did if item.on_sale else Did.STOPPED
        admin = await members.staff_account(casino, tx, caller)
        await admin_log.add(tx, admin, Deed.ITEM, did=did, name=item.name, price=item.price)
        return item, did


async def propose_role(
    casino: Casino, caller: Caller, typed: Mapping[str, str], role_id: int
) -> None:
    """Ask before adding it. What was typed wrongly is refused first, while its form is at hand."""
    async with casino.db.transaction(caller.server) as tx:
        _fill_in(Item(0, Ware.ROLE, "", 0), typed, (await house_rules.load(tx)).currency)
        await proposals.propose(casino, tx, caller.interaction_id, typed=typed, role=role_id)


async def accept_role(casino: Casino, server: int, proposal: int) -> tuple[dict[str, str], int]:
    """What was typed, and the role's id, for `save`."""
    async with casino.db.transaction(server) as tx:
        asked = await proposals.accept(tx, proposal)
        return asked["typed"], asked["role"]


async def settle_order(
    casino: Casino, caller: Caller, id: int, *, refund: bool, admin: bool = True
) -> tuple[Purchase, Chips]:
    """Returns the order, and what was paid back."""
    async with casino.db.transaction(caller.server) as tx:
        order, paid = await shop.find(tx, id), 0
        if order is None or order.state != State.ORDERED:
            raise NoSale(Trouble.SETTLED)
        if not _may_settle(caller, order, admin=admin):
            raise OwnOrder
        actor = await members.staff_account(casino, tx, caller)
        if refund:
            paid = await buying.refund(tx, order)
            await shop.set_news(tx, id, News.PAID_BACK if paid else News.CANCELLED)
        else:
            await shop.set_state(tx, id, State.DONE)
            await shop.set_news(tx, id, News.HANDED_OVER)
        await admin_log.add(
            tx, actor, Deed.ORDER, order.buyer, name=order.item.name, refund=refund, paid=paid
        )
        return order, paid
