"""`/casino shop`."""

import math
from collections.abc import Collection, Sequence

from discord import ButtonStyle

from casino.admin.stock import ORDERS_NAMED, Stockroom
from casino.house import Caller
from casino.language import figure, marktr, tr, trn
from games.chips import Chips
from storage.admin_log import Did
from storage.economy.shop import Item, Purchase, State, Ware
from views import phone, routes
from views.economy import shop
from views.navigation import back
from views.screen import (
    GOLD,
    Button,
    Field,
    Form,
    Screen,
    confirm,
    digest,
    numbered_pager,
    page,
    yes_or_no,
)
from views.text import and_more, chips, dotted, inert, lines, name, plain, subhead

PAGE = 3
MOST_OPTIONS = 25
_NAME, _SHORT_TITLE = 14, 18  # letters
_ADD = {
    Ware.ROLE: marktr("Add role"),
    Ware.TICKET: marktr("Add ticket"),
    Ware.REWARD: marktr("Add reward"),
}
BOXES = {
    "name": marktr("Name"),
    "price": marktr("Price"),
    "stock": marktr("How many there are"),
    "per_member": marktr("Most for each member"),
    "covers": marktr("Largest buy-in that it pays"),
}
_SAVED = {
    Did.CREATED: marktr("✅ {item} is on sale at {price}."),
    Did.EDITED: marktr("✅ {item} is saved, at {price}."),
    Did.STOPPED: marktr("✅ {item} is off sale."),
}
NO_VALUE = marktr(
    "What you sell must have no real-world value: no money, gift cards, subscriptions or goods."
)


def _short_title(item: Item) -> str:
    return f"**{inert(item.name, _SHORT_TITLE)}**"


def saved(item: Item, did: Did) -> str:
    return tr(_SAVED[did], item=_short_title(item), price=chips(item.price))


def unchecked(role_ids: Sequence[int], hidden_channels: int) -> str:
    return trn(
        "There is {n} channel that I cannot see, so I cannot check what members with {roles} may "
        "do there.",
        "There are {n} channels that I cannot see, so I cannot check what members with {roles} may "
        "do there.",
        hidden_channels,
        roles=and_more([f"<@&{id}>" for id in role_ids], 3),
    )


def ask_about_role(caller: Caller, role_id: int, hidden_channels: int) -> Screen:
    text = lines(
        subhead(tr("Is this role safe to sell?")),
        unchecked([role_id], hidden_channels),
        tr(
            "Look at the permissions of your private channels first. Whoever buys the role can "
            "read and moderate whatever it can."
        ),
    )
    return confirm(text, tr("Sell it"), routes.ConfirmRoleSale, caller, back=routes.StockPage(0))


def settled(order: Purchase, paid: Chips) -> str:
    values = {"item": _short_title(order.item), "name": name(order.buyer.name, _NAME)}
    if order.state != State.REFUNDED:
        return tr("✅ {item} is handed over to {name}.", **values)
    if paid:
        return tr("✅ {name} has **{amount}** back for {item}.", **values, amount=chips(paid))
    if order.buyer.user_id is None:
        return tr(
            "✅ {item} is cancelled. Its buyer is erased, so nothing was paid back.", **values
        )
    return tr(
        "✅ {item} is cancelled. It was bought before a reset, so nothing was paid back.", **values
    )


def _orders(room: Stockroom, listed: int) -> str:
    if not room.orders:
        return ""
    rest = room.order_count - listed
    return lines(
        subhead(trn("{n} order to hand over", "{n} orders to hand over", room.order_count)),
        *(
            dotted(name(one.buyer.name, _NAME), inert(one.item.name, _SHORT_TITLE))
            for one in room.orders[:listed]
        ),
        trn("…and {n} more", "…and {n} more", rest) if listed and rest > 0 else "",
    )


def _kind(item: Item) -> str:
    if item.kind == Ware.TICKET:
        return tr("Ticket for up to {amount}", amount=chips(item.covers))
    return tr("Reward") if item.kind == Ware.REWARD else shop.what(item)


def _item(number: int, item: Item, deleted_roles: Collection[int], *, brief: bool) -> str:
    terms = [] if brief else [_kind(item)]
    if item.stock is not None:
        terms.append(trn("{n} left", "{n} left", item.stock) if item.stock else tr("sold out"))
    if item.per_member and not brief:
        terms.append(tr("{number} for each member", number=figure(item.per_member)))
    if item.role_id in deleted_roles:
        terms = [tr("⚠️ Its role has been deleted.")]
    title = _short_title(item) if brief else shop.title(item)
    heading = dotted(str(number), title, chips(item.price))
    return lines(heading, f"> {dotted(*terms)}" if terms else "")


def _buttons(room: Stockroom, number: int, shown: Sequence[tuple[int, Item]]) -> list[list[Button]]:
    orders = Button(tr("Orders"), routes.OrdersForm().id(), ButtonStyle.primary)
    turning = numbered_pager(number, PAGE, len(room.items), lambda to: routes.StockPage(to).id())
    return [
        [orders] if room.orders else [],
        [
            Button(tr("Change {number}", number=place), routes.ItemForm(str(item.id)).id())
            for place, item in shown
        ],
        [Button(tr(label), routes.ItemForm(kind).id()) for kind, label in _ADD.items()],
        [*turning, back(routes.Desk())],
    ]


def page_of(room: Stockroom, item: Item) -> int:
    """The one that lists it, or the first if it is off sale."""
    return next((at // PAGE for at, one in enumerate(room.items) if one.id == item.id), 0)


def panel(room: Stockroom, number: int, deleted_roles: Collection[int], done: str = "") -> Screen:
    """`done` tells what the admin has just done."""
    pages = max(math.ceil(len(room.items) / PAGE), 1)
    number = min(max(number, 0), pages - 1)
    shown = list(enumerate(room.items, 1))[number * PAGE :][:PAGE]
    on_sale = trn("{n} item on sale", "{n} items on sale", len(room.items))
    footer = tr("Page {number} of {pages}", number=number + 1, pages=pages) if pages > 1 else None

    def draw(orders: int, *, brief: bool) -> Screen:
        text = lines(
            done,
            _orders(room, orders),
            subhead(on_sale if shown else tr("Nothing is on sale")),
            "" if room.rules.shop else tr("⚠️ The shop is closed. Setup opens it."),
            *(_item(place, item, deleted_roles, brief=brief) for place, item in shown),
            "" if shown else tr(NO_VALUE),
        )
        embed = page(tr("The shop's stock"), text, GOLD).set_footer(text=footer)
        return Screen(embed, _buttons(room, number, shown), private=True)

    forms = ((ORDERS_NAMED, False), (ORDERS_NAMED, True), (1, True), (0, True))
    return phone.first_that_fits(draw(orders, brief=brief) for orders, brief in forms)


def orders_only(room: Stockroom, done: str = "") -> Screen:
    """For staff, who do not stock the shop."""
    text = lines(done, _orders(room, ORDERS_NAMED) or subhead(tr("Nothing is waiting")))
    settle = Button(tr("Settle one"), routes.OrdersForm().id(), ButtonStyle.primary)
    row = [*([settle] if room.orders else []), back(routes.Desk())]
    return Screen(page(tr("Orders"), text, GOLD), [row], private=True)


def _limits(item: Item | None) -> list[Field]:
    stock, each = (
        "" if held is None else str(held)
        for held in ((item.stock, item.per_member) if item else (None, None))
    )
    return [
        Field("price", tr(BOXES["price"]), "", chips(item.price) if item else ""),
        Field(
            "stock",
            tr(BOXES["stock"]),
            tr("Left empty, there is no end of them."),
            stock,
            False,
        ),
        Field(
            "per_member",
            tr(BOXES["per_member"]),
            tr("Left empty, there is no limit."),
            each,
            False,
        ),
    ]


def item_form(which: Item | Ware, owner: int) -> Form:
    if isinstance(which, Item):
        fields = [
            Field("name", tr(BOXES["name"]), "", which.name),
            *_limits(which),
            yes_or_no("on_sale", tr("Is it on sale?"), tr("No takes it off for good."), True),
        ]
        return Form(
            tr("Change an item"), routes.ItemTyped(str(which.id), digest(fields)).id(owner), fields
        )
    first = {
        Ware.ROLE: [
            Field(
                "role",
                tr("Role"),
                tr("One that you could give, with no power to moderate."),
                picks="role",
            ),
            Field(
                "length",
                tr("Held for"),
                tr("Such as 7d or 1 month. Left empty, it is for good."),
                required=False,
            ),
        ],
        Ware.TICKET: [
            Field("name", tr(BOXES["name"]), ""),
            Field("covers", tr(BOXES["covers"]), tr("The house puts that in the pool.")),
        ],
        Ware.REWARD: [Field("name", tr(BOXES["name"]), tr("Staff hand it over."))],
    }
    warning = tr(NO_VALUE) if which is Ware.REWARD else ""  # the other forms are full
    fields = [*first[which], *_limits(None)]
    return Form(tr(_ADD[which]), routes.ItemTyped(which).id(owner), fields, warning)


def _order(order: Purchase, refund: Chips) -> str:
    return dotted(
        plain(order.buyer.name or tr("A member"), 24),
        plain(order.item.name, 36),
        chips(refund) if refund else tr("no refund"),
    )


def orders_form(orders: Sequence[tuple[Purchase, Chips]]) -> Form:
    """Each order comes with what a refund would pay."""
    options = {str(order.id): _order(order, refund) for order, refund in orders}
    outcomes = {"done": tr("It has been handed over"), "refund": tr("Cancel it, and pay it back")}
    no_refund = tr("Nothing is paid back after a reset of the balances, or an erasure.")
    fields = [
        Field("order", tr("Which order?"), "", next(iter(options)), options=options),
        Field("outcome", tr("What now?"), no_refund, "done", options=outcomes),
    ]
    return Form(tr("Orders"), routes.OrdersTyped().id(), fields)
