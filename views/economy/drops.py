"""A drop as members see it: its public message, and what a press brings."""

from math import ceil

from discord import ButtonStyle

from casino.economy.drops import Collected
from casino.language import figure, in_public, tr, trn
from storage.economy.drops import Drop, Status
from views import routes
from views.economy import buttons
from views.navigation import home
from views.screen import GOLD, GREY, Button, Screen, page
from views.text import chips, lines, money, short_chips, subhead, when

_SQUARES = 10


def _squares(left: int, places: int) -> str:
    """One for each place, or for each tenth of many. The last goes out with the last place."""
    squares = min(places, _SQUARES)
    lit = ceil(squares * left / places)
    return "🟨" * lit + "⬛" * (squares - lit)


def paid_out(drop: Drop) -> str:
    if not drop.taken:
        return tr("Nobody has collected it.")
    return trn("**{n}** member has collected it.", "**{n}** members have collected it.", drop.taken)


def _room(drop: Drop) -> str:
    if not (places := drop.terms.places):
        return paid_out(drop) if drop.taken else tr("Be the first to collect it.")
    left = places - drop.taken
    told = tr("Places left: **{left}** of {places}", left=figure(left), places=figure(places))
    return lines(_squares(left, places), told)


def _how_it_ended(drop: Drop) -> str:
    if drop.status is Status.EMPTY:
        return tr("Every place is taken.")
    return tr("This drop is over.") if drop.status is Status.OVER else tr("This drop was stopped.")


@in_public()
def message(drop: Drop, currency: str) -> Screen:
    terms = drop.terms
    each = tr("{amount} each", amount=money(terms.amount, currency))
    for_whom = tr("For {role}", role=f"<@&{terms.role_id}>") if terms.role_id else ""
    if drop.status is Status.OPEN:
        closes = tr("It closes {time}.", time=when(drop.ends_at))
        embed = page("", lines(subhead(f"🪂 {each}"), for_whom, _room(drop), closes), GOLD)
        label = tr("Collect {amount}", amount=short_chips(terms.amount))
        row = [Button(label, routes.CollectDrop(drop.id).id(), ButtonStyle.success), home()]
    else:
        embed = page("", lines(subhead(_how_it_ended(drop)), each, for_whom, paid_out(drop)), GREY)
        row = [home()]
    return Screen(embed.set_author(name=tr("A drop")), [row])


def collected(found: Collected) -> Screen:
    text = lines(
        subhead(tr("🪂 You collect {amount}", amount=money(found.amount, found.rules.currency))),
        tr("Balance {amount}", amount=chips(found.balance)),
    )
    return Screen(page("", text, GOLD), [buttons.games(found.rules), [home()]], private=True)
