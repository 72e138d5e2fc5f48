"""The shop."""

from collections.abc import Collection, Sequence

from discord import ButtonStyle

from casino.economy.shop import Receipt, Shelves
from casino.house import Caller
from casino.language import figure, marktr, tr, trn
from casino.refusals import Trouble
from storage.economy.shop import Item, State, Ware
from views import phone, routes
from views.navigation import back, home
from views.screen import GOLD, Button, Screen, numbered_pager, page
from views.text import (
    chips,
    dotted,
    inert,
    lines,
    money,
    plain,
    sentences,
    short_chips,
    subhead,
    when,
)
from views.tournaments.terms import length

PAGE = 4  # items, or fewer if any page would be too tall
_ROLES_OFF_SALE = 2

_TROUBLES = {
    Trouble.SOLD_OUT: marktr("It has sold out."),
    Trouble.LIMIT: marktr("You have reached its limit."),
    Trouble.HAS_ROLE: marktr("You have this role."),
    Trouble.ROLE_DELETED: marktr("The role has been deleted."),
}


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
        return tr("Pays one buy-in of up to {amount}", amount=chips(item.covers))
    return tr("Handed over by staff")


def _timed_roles(shelves: Shelves) -> dict[int | None, int]:
    """When each ends."""
    return {one.role_id: at for one in shelves.records if (at := shelves.role_ends(one.role_id))}


def _own(shelves: Shelves) -> str:
    """What they have. A role that is still on sale has its end beside its price instead."""
    tickets, orders = len(shelves.held(Ware.TICKET)), len(shelves.held(Ware.REWARD))
    on_sale = {item.role_id for item in shelves.items}
    roles = [(at, role) for role, at in _timed_roles(shelves).items() if role not in on_sale]
    balance = money(shelves.buyer.wallet.balance, shelves.rules.currency)
    text = [tr("You have {amount}.", amount=balance)]
    if tickets:
        text.append(trn("You hold {n} ticket.", "You hold {n} tickets.", tickets))
    if orders:
        text.append(
            trn(
                "Staff have {n} order of yours to hand over.",
                "Staff have {n} orders of yours to hand over.",
                orders,
            )
        )
    for ends_at, role in sorted(roles)[:_ROLES_OFF_SALE]:
        text.append(tr("Your {role} ends {time}.", role=f"<@&{role}>", time=when(ends_at)))
    return lines(*text)


def _why_not(shelves: Shelves, item: Item, roles: Collection[int]) -> str:
    """Why they cannot buy it, or nothing if they can."""
    if trouble := shelves.trouble(item, roles):
        return tr(_TROUBLES[trouble])
    short = item.price - shelves.buyer.wallet.balance
    return tr("You need {amount} more.", amount=chips(short)) if short > 0 else ""


def _page(shelves: Shelves, roles: Collection[int], number: int, size: int) -> Screen:
    owner, total, held = shelves.buyer.user_id, len(shelves.items), _timed_roles(shelves)
    embed, rows = page(tr("Shop"), _own(shelves), GOLD), []
    for item in shelves.items[number * size :][:size]:
        why_not, ends_at = _why_not(shelves, item, roles), held.get(item.role_id)
        left = trn("{n} left", "{n} left", item.stock) if item.stock else ""
        text = lines(
            "" if item.role_id in shelves.deleted_roles else dotted(what(item), left),
            tr("⏳ Yours ends {time}.", time=when(ends_at)) if ends_at else "",
            why_not and f"🔒 {why_not}",
        )
        embed.add_field(
            name=dotted(inert(item.name, 50), chips(item.price)), value=text, inline=False
        )
        label = dotted(plain(item.name, 20), short_chips(item.price))
        style = ButtonStyle.secondary if why_not else ButtonStyle.success
        rows.append([Button(label, routes.Buy(item.id, number).id(owner), style, not why_not)])
    if total > size:
        pages = -(-total // size)
        embed.set_footer(text=tr("Page {page} of {pages}", page=number + 1, pages=pages))
    turning = numbered_pager(number, size, total, lambda to: routes.ShopPage(to).id(owner))
    return Screen(embed, [*rows, [*turning, back()]], private=True)


def shop(shelves: Shelves, roles: Collection[int], number: int) -> Screen:
    if not shelves.items:
        text = lines(tr("Nothing is on sale yet. An admin can stock the shop."), _own(shelves))
        return Screen(page(tr("Shop"), text, GOLD), [[back()]], private=True)
    for size in range(PAGE, 0, -1):
        numbers = range(-(-len(shelves.items) // size))
        pages = [_page(shelves, roles, one, size) for one in numbers]
        if all(map(phone.fits, pages)):
            break
    return pages[min(number, len(pages) - 1)]


def _terms(shelves: Shelves, item: Item) -> Sequence[str]:
    terms = [f"{what(item)}."]
    if (ends_at := shelves.role_ends(item.role_id)) and item.seconds:
        terms.append(tr("That is added to yours, which ends {time}.", time=when(ends_at)))
    if item.kind == Ware.TICKET and shelves.rules.season_reset:
        terms.append(tr("If it is unused when the season ends, it is lost."))
    if item.per_member:
        terms.append(tr("The limit is {number} for each member.", number=figure(item.per_member)))
    return terms


def ask(caller: Caller, shelves: Shelves, item: Item, from_page: int = 0) -> Screen:
    text = lines(
        subhead(tr("Buy “{item}”?", item=inert(item.name, 50))),
        *_terms(shelves, item),
        tr(
            "It costs {price}, which leaves you {amount}.",
            price=money(item.price, shelves.rules.currency),
            amount=chips(shelves.buyer.wallet.balance - item.price),
        ),
    )
    proposal, owner = caller.interaction_id, caller.user_id
    no = routes.Cancel.leading_to(routes.ShopPage(from_page), proposal)
    yes = routes.ConfirmPurchase(proposal)
    row = [
        Button(tr("Cancel"), no.id(owner)),
        Button(dotted(tr("Buy"), short_chips(item.price)), yes.id(owner), ButtonStyle.success),
    ]
    return Screen(page("", text, GOLD), [row], private=True)


def _outcome(receipt: Receipt) -> str:
    purchase, paid_back = receipt.purchase, receipt.paid_back
    item, role = purchase.item, f"<@&{purchase.item.role_id}>"
    if purchase.state == State.REFUNDED and not paid_back:
        return tr(
            "I could not give you {role}, and your balance has been reset since you paid. "
            "Tell an admin.",
            role=role,
        )
    if purchase.state == State.REFUNDED:
        return tr(
            "I could not give you {role}, so your {amount} have come back. Tell an admin.",
            role=role,
            amount=chips(paid_back),
        )
    if purchase.state == State.GIVING:
        return tr(
            "Discord has not answered. I will keep trying to give you the role, or "
            "else pay you back."
        )
    if receipt.ends_at:
        return tr("{role} is yours until {time}.", role=role, time=when(receipt.ends_at, "f"))
    if item.kind == Ware.ROLE:
        return tr("{role} is yours for good.", role=role)
    if item.kind == Ware.TICKET:
        return tr(
            "You have a ticket. It pays by itself when you join an event with a buy-in "
            "of up to {amount}.",
            amount=chips(item.covers),
        )
    return sentences(
        tr("You have ordered {item}. Staff will hand it over.", item=title(item)),
        tr("Home will tell you when they have."),
    )


def bought(receipt: Receipt) -> Screen:
    purchase = receipt.purchase
    balance = tr("Balance {amount}", amount=chips(purchase.buyer.wallet.balance))
    embed = page("", _outcome(receipt), GOLD).set_footer(text=balance)
    row = [back(routes.ShopPage(0)), home()]
    if purchase.item.kind == Ware.TICKET:
        row.insert(0, Button(tr("Events"), routes.Events(0).id()))
    return Screen(embed, [row], private=True)
