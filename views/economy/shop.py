"""`/shop`."""

from collections.abc import Collection

from discord import ButtonStyle

from casino.economy.shop import Shelves
from casino.house import Caller
from storage.economy.shop import Item, Purchase, State, Ware
from views import routes
from views.screen import GOLD, Button, Screen, confirm, notice, page, pager
from views.text import chips, count, dotted, inert, lines, money, plain, when
from views.tournaments.terms import length

PAGE = 4


def title(item: Item) -> str:
    return f"**{inert(item.name, 50)}**"


def what(item: Item) -> str:
    if item.kind == Ware.ROLE:
        return f"<@&{item.role_id}> for {length(item.seconds) if item.seconds else 'good'}"
    if item.kind == Ware.TICKET:
        return f"Pays one tournament's buy-in of up to {chips(item.covers)}"
    return "Handed over by staff"


def described(item: Item) -> str:
    left = "" if item.stock is None else f"{item.stock:,} left" if item.stock else "sold out"
    each = f"{item.per_member:,} for each member" if item.per_member else ""
    return lines(dotted(title(item), chips(item.price)), dotted(what(item), left, each))


def _own(shelves: Shelves) -> str:
    tickets = sum(
        one.item.kind == Ware.TICKET and one.state == State.HELD for one in shelves.bought
    )
    orders = sum(one.state == State.ORDERED for one in shelves.bought)
    return lines(
        f"You have {money(shelves.buyer.wallet.balance, shelves.rules.currency)}.",
        f"You hold {count(tickets, 'ticket')}." if tickets else "",
        f"Staff have {count(orders, 'order')} of yours to hand over." if orders else "",
    )


def shop(shelves: Shelves, roles: Collection[int], number: int) -> Screen:
    if not shelves.items:
        return notice(
            lines(
                "Nothing is on sale yet. An admin stocks the shop with `/casino shop`.",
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
    back, on = (
        routes.ShopPage(to).id(owner) if 0 <= to * PAGE < len(shelves.items) else None
        for to in (number - 1, number + 1)
    )
    embed = page("Shop", "\n\n".join([*map(described, shown), _own(shelves)]), GOLD)
    return Screen(embed, [*rows, pager(back, on, ("Previous", "Next"))], private=True)


def ask(caller: Caller, shelves: Shelves, item: Item) -> Screen:
    price, left = (
        money(item.price, shelves.rules.currency),
        shelves.buyer.wallet.balance - item.price,
    )
    text = f"{title(item)} costs {price}, which leaves you {chips(left)}.\n{what(item)}."
    return confirm(text, "Buy", routes.ConfirmPurchase, caller)


def bought(purchase: Purchase) -> Screen:
    item = purchase.item
    if purchase.state == State.REFUNDED:
        return notice(
            f"I could not give you <@&{item.role_id}>, so your {chips(purchase.price)} have "
            "come back. Tell an admin."
        )
    if purchase.state == State.GIVING:
        return notice(
            "Discord has not answered. I will keep trying to give you the role, or else "
            "pay you back."
        )
    if item.kind == Ware.ROLE:
        until = f"until {when(purchase.ends_at, 'f')}" if purchase.ends_at else "for good"
        return notice(f"<@&{item.role_id}> is yours {until}.")
    if item.kind == Ware.TICKET:
        return notice(
            "You have a ticket. It pays by itself when you join an event with a buy-in of "
            f"up to {chips(item.covers)}."
        )
    return notice(
        f"You have ordered {title(item)}. Staff see it in `/casino shop`, and hand it over."
    )
