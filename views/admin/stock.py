"""`/casino shop`."""

from casino.admin.stock import Stockroom
from storage.economy.shop import Item, Purchase, Ware
from views import routes
from views.economy import shop
from views.screen import GOLD, Button, Field, Form, Screen, page, pager, yes_or_no
from views.text import chips, count, dotted, lines, name, plain, when

PAGE = 3
_ORDERS, _MOST_OPTIONS = 5, 25
_ADD = {Ware.ROLE: "Add a role", Ware.TICKET: "Add a ticket", Ware.REWARD: "Add a reward"}
NO_VALUE = (
    "What you sell must have no real-world value: no money, gift cards, subscriptions or goods."
)


def panel(room: Stockroom, owner: int, number: int = 0) -> Screen:
    number = max(min(number, (len(room.items) - 1) // PAGE), 0)
    shown = room.items[number * PAGE :][:PAGE]
    orders = (
        f"{name(one.buyer.name)} bought {shop.title(one.item)} {when(one.at)}"
        for one in room.orders[:_ORDERS]
    )
    text = "\n\n".join(
        filter(
            None,
            (
                f"⚠️ {NO_VALUE}",
                "" if room.rules.shop else "The shop is closed. `/casino setup` opens it.",
                *map(shop.described, shown),
                lines(f"### {count(len(room.orders), 'order')} to hand over", *orders)
                if room.orders
                else "",
            ),
        )
    )
    adding = [Button(label, routes.ItemForm(kind).id(owner)) for kind, label in _ADD.items()]
    settle = Button("Orders", routes.OrdersForm().id(owner), enabled=bool(room.orders))
    changing = [
        Button(f"Change {plain(item.name, 30)}", routes.ItemForm(str(item.id)).id(owner))
        for item in shown
    ]
    back, on = (
        routes.StockPage(to).id(owner) if 0 <= to * PAGE < len(room.items) else None
        for to in (number - 1, number + 1)
    )
    rows = [adding[:2], [*adding[2:], settle], changing, pager(back, on, ("Previous", "Next"))]
    return Screen(page("The shop's stock", text, GOLD), rows, private=True)


def _limits(item: Item | None) -> list[Field]:
    stock, each = (
        "" if held is None else str(held)
        for held in ((item.stock, item.per_member) if item else (None, None))
    )
    return [
        Field("price", "Price", "", chips(item.price) if item else ""),
        Field("stock", "How many there are", "Left empty, there is no end of them.", stock, False),
        Field("per_member", "Most for each member", "Left empty, there is no limit.", each, False),
    ]


def item_form(which: Item | Ware, owner: int) -> Form:
    if isinstance(which, Item):
        fields = [
            Field("name", "Name", "", which.name),
            *_limits(which),
            yes_or_no("on_sale", "Is it on sale?", "No takes it off for good.", True),
        ]
        return Form("Change an item", routes.ItemTyped(str(which.id)).id(owner), fields)
    first = {
        Ware.ROLE: [
            Field(
                "role", "Role", "One that you could give, with no power to moderate.", picks="role"
            ),
            Field("length", "Held for", "Such as 7d. Left empty, it is for good.", required=False),
        ],
        Ware.TICKET: [
            Field("name", "Name", ""),
            Field("covers", "Largest buy-in that it pays", "The house puts that in the pool."),
        ],
        Ware.REWARD: [Field("name", "What it is", "It must have no real-world value.")],
    }
    return Form(_ADD[which], routes.ItemTyped(which).id(owner), [*first[which], *_limits(None)])


def _order(order: Purchase) -> str:
    return dotted(plain(order.buyer.name or "A member"), plain(order.item.name, 50), f"#{order.id}")


def orders_form(room: Stockroom, owner: int) -> Form:
    orders = {str(order.id): _order(order) for order in room.orders[:_MOST_OPTIONS]}
    outcomes = {"done": "It has been handed over", "refund": "Pay the member back"}
    fields = [
        Field("order", "Which order?", "", options=orders),
        Field("outcome", "What now?", "", "done", options=outcomes),
    ]
    return Form("Orders", routes.OrdersTyped().id(owner), fields)
