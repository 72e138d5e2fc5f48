"""`/shop`."""

from collections.abc import Collection

from discord import ButtonStyle

from casino.economy.shop import Shelves
from casino.house import Caller
from casino.language import figure, tr, trn
from storage.economy.shop import Item, Purchase, State, Ware
from views import routes
from views.play.game import GAP
from views.screen import GOLD, Button, Screen, confirm, notice, numbered_pager, page
from views.text import chips, dotted, inert, lines, money, plain, when
from views.tournaments.terms import length

PAGE = 4


def title(item: Item) -> str:
    return f"**{inert(item.name, 50)}**"


def what(item: Item) -> str:
    if item.kind == Ware.ROLE:
        return (
            tr("{role} for {length}", role=f"<@&{item.role_id}>", length=length(item.seconds))
            if item.seconds
            else tr("{role} for good", role=f"<@&{item.role_id}>")
        )
    if item.kind == Ware.TICKET:
        return tr("Pays one tournament's buy-in of up to {amount}", amount=chips(item.covers))
    return tr("Handed over by staff")


def described(item: Item) -> str:
    left = (
        ""
        if item.stock is None
        else trn("{n} left", "{n} left", item.stock)
        if item.stock
        else tr("sold out")
    )
    each = tr("{number} for each member", number=figure(item.per_member)) if item.per_member else ""
    return lines(dotted(title(item), chips(item.price)), dotted(what(item), left, each))


def _own(shelves: Shelves) -> str:
    tickets = sum(
        one.item.kind == Ware.TICKET and one.state == State.HELD for one in shelves.bought
    )
    orders = sum(one.state == State.ORDERED for one in shelves.bought)
    return lines(
        tr(
            "You have {amount}.", amount=money(shelves.buyer.wallet.balance, shelves.rules.currency)
        ),
        trn("You hold {n} ticket.", "You hold {n} tickets.", tickets) if tickets else "",
        trn(
            "Staff have {n} order of yours to hand over.",
            "Staff have {n} orders of yours to hand over.",
            orders,
        )
        if orders
        else "",
    )


def shop(shelves: Shelves, roles: Collection[int], number: int) -> Screen:
    if not shelves.items:
        return notice(
            lines(
                tr("Nothing is on sale yet. An admin stocks the shop with `/casino shop`."),
                _own(shelves),
            )
        )
    number, owner = min(number, (len(shelves.items) - 1) // PAGE), shelves.buyer.user_id
    shown = shelves.items[number * PAGE :][:PAGE]
    rows = [
        [
            Button(
                dotted(plain(item.name, 40), chips(item.price)),
                routes.Buy(item.id).id(owner),
                ButtonStyle.success,
                enabled=item.price <= shelves.buyer.wallet.balance
                and not shelves.trouble(item, roles),
            )
        ]
        for item in shown
    ]
    turning = numbered_pager(
        number, PAGE, len(shelves.items), lambda to: routes.ShopPage(to).id(owner)
    )
    embed = page(tr("Shop"), f"\n{GAP}\n".join([*map(described, shown), _own(shelves)]), GOLD)
    return Screen(embed, [*rows, turning], private=True)


def ask(caller: Caller, shelves: Shelves, item: Item) -> Screen:
    price, left = (
        money(item.price, shelves.rules.currency),
        shelves.buyer.wallet.balance - item.price,
    )
    text = lines(
        tr(
            "{item} costs {price}, which leaves you {amount}.",
            item=title(item),
            price=price,
            amount=chips(left),
        ),
        f"{what(item)}.",
    )
    return confirm(text, tr("Buy"), routes.ConfirmPurchase, caller)


def bought(purchase: Purchase) -> Screen:
    item = purchase.item
    if purchase.state == State.REFUNDED:
        return notice(
            tr(
                "I could not give you {role}, so your {amount} have come back. Tell an admin.",
                role=f"<@&{item.role_id}>",
                amount=chips(purchase.price),
            )
        )
    if purchase.state == State.GIVING:
        return notice(
            tr(
                "Discord has not answered. I will keep trying to give you the role, or "
                "else pay you back."
            )
        )
    if item.kind == Ware.ROLE:
        role, until = f"<@&{item.role_id}>", purchase.ends_at
        return notice(
            tr("{role} is yours until {time}.", role=role, time=when(until, "f"))
            if until
            else tr("{role} is yours for good.", role=role)
        )
    if item.kind == Ware.TICKET:
        return notice(
            tr(
                "You have a ticket. It pays by itself when you join an event with a buy-in "
                "of up to {amount}.",
                amount=chips(item.covers),
            )
        )
    return notice(
        tr(
            "You have ordered {item}. Staff see it in `/casino shop`, and hand it over.",
            item=title(item),
        )
    )
