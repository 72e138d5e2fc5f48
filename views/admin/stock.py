"""`/casino shop`."""

from casino.admin.stock import Stockroom
from casino.language import marktr, tr, trn
from storage.economy.shop import Item, Purchase, Ware
from views import routes
from views.economy import shop
from views.play.game import GAP
from views.screen import (
    GOLD,
    Button,
    Field,
    Form,
    Screen,
    digest,
    numbered_pager,
    page,
    yes_or_no,
)
from views.text import chips, dotted, lines, name, plain, subhead, when

PAGE = 3
_ORDERS, _MOST_OPTIONS = 5, 25
_ADD = {
    Ware.ROLE: marktr("Add a role"),
    Ware.TICKET: marktr("Add a ticket"),
    Ware.REWARD: marktr("Add a reward"),
}
NO_VALUE = marktr(
    "What you sell must have no real-world value: no money, gift cards, subscriptions or goods."
)


def panel(room: Stockroom, owner: int, number: int = 0) -> Screen:
    number = max(min(number, (len(room.items) - 1) // PAGE), 0)
    shown = room.items[number * PAGE :][:PAGE]
    orders = (
        tr(
            "{name} bought {item} {time}",
            name=name(one.buyer.name),
            item=shop.title(one.item),
            time=when(one.at),
        )
        for one in room.orders[:_ORDERS]
    )
    text = f"\n{GAP}\n".join(
        filter(
            None,
            (
                f"⚠️ {tr(NO_VALUE)}",
                "" if room.rules.shop else tr("The shop is closed. `/casino setup` opens it."),
                *map(shop.described, shown),
                lines(
                    subhead(
                        trn("{n} order to hand over", "{n} orders to hand over", len(room.orders))
                    ),
                    *orders,
                )
                if room.orders
                else "",
            ),
        )
    )
    adding = [Button(tr(label), routes.ItemForm(kind).id(owner)) for kind, label in _ADD.items()]
    settle = Button(tr("Orders"), routes.OrdersForm().id(owner), enabled=bool(room.orders))
    changing = [
        Button(
            tr("Change {name}", name=plain(item.name, 30)), routes.ItemForm(str(item.id)).id(owner)
        )
        for item in shown
    ]
    turning = numbered_pager(
        number, PAGE, len(room.items), lambda to: routes.StockPage(to).id(owner)
    )
    rows = [adding[:2], [*adding[2:], settle], changing, turning]
    return Screen(page(tr("The shop's stock"), text, GOLD), rows, private=True)


def _limits(item: Item | None) -> list[Field]:
    stock, each = (
        "" if held is None else str(held)
        for held in ((item.stock, item.per_member) if item else (None, None))
    )
    return [
        Field("price", tr("Price"), "", chips(item.price) if item else ""),
        Field(
            "stock",
            tr("How many there are"),
            tr("Left empty, there is no end of them."),
            stock,
            False,
        ),
        Field(
            "per_member",
            tr("Most for each member"),
            tr("Left empty, there is no limit."),
            each,
            False,
        ),
    ]


def item_form(which: Item | Ware, owner: int) -> Form:
    if isinstance(which, Item):
        fields = [
            Field("name", tr("Name"), "", which.name),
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
                tr("Such as 7d. Left empty, it is for good."),
                required=False,
            ),
        ],
        Ware.TICKET: [
            Field("name", tr("Name"), ""),
            Field(
                "covers", tr("Largest buy-in that it pays"), tr("The house puts that in the pool.")
            ),
        ],
        Ware.REWARD: [Field("name", tr("What it is"), tr("It must have no real-world value."))],
    }
    return Form(tr(_ADD[which]), routes.ItemTyped(which).id(owner), [*first[which], *_limits(None)])


def _order(order: Purchase) -> str:
    return dotted(
        plain(order.buyer.name or tr("A member")), plain(order.item.name, 50), f"#{order.id}"
    )


def orders_form(room: Stockroom, owner: int) -> Form:
    orders = {str(order.id): _order(order) for order in room.orders[:_MOST_OPTIONS]}
    outcomes = {"done": tr("It has been handed over"), "refund": tr("Pay the member back")}
    fields = [
        Field("order", tr("Which order?"), "", options=orders),
        Field(
            "outcome",
            tr("What now?"),
            tr("Nothing is paid back across a reset of the balances."),
            "done",
            options=outcomes,
        ),
    ]
    return Form(tr("Orders"), routes.OrdersTyped().id(owner), fields)
