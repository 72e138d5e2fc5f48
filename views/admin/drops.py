"""Drops as admins see them: those that are open, and the way to a new one."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.economy.drops import MOST_OPEN
from casino.house import Caller
from casino.language import figure, marktr, tr, trn
from storage.economy.drops import Drop, Terms
from views import phone, routes
from views.economy.drops import paid_out
from views.navigation import back
from views.screen import Button, Field, Form, Screen, confirm, in_rows, page, role_field
from views.text import chips, dotted, lines, paragraphs, sentences, subhead

BOXES = {"amount": marktr("Amount"), "places": marktr("Places")}


def summary(terms: Terms) -> str:
    """For the log."""
    return dotted(
        tr("{amount} each", amount=chips(terms.amount)),
        trn("{n} place", "{n} places", terms.places) if terms.places else "",
        f"<@&{terms.role_id}>" if terms.role_id else "",
        f"<#{terms.channel_id}>",
    )


def _line(number: int, drop: Drop, *, in_full: bool) -> str:
    terms = drop.terms
    taken = tr("{count} collected", count=figure(drop.taken))
    if terms.places:
        taken = tr(
            "{count} of {places} collected", count=figure(drop.taken), places=figure(terms.places)
        )
    each = tr("{amount} each", amount=f"**{chips(terms.amount)}**")
    where = dotted(f"<#{terms.channel_id}>", f"<@&{terms.role_id}>" if terms.role_id else "")
    return lines(dotted(f"**{number}**", each, taken), where if in_full else "")


def listing(drops: Sequence[Drop], news: str = "") -> Screen:
    numbered = list(enumerate(drops, 1))
    about = tr(
        "None is open. A drop is a button in this channel that pays each member once, until its "
        "places or its day run out."
    )
    buttons = [
        Button(tr("Stop {number}", number=number), routes.StopDrop(drop.id).id())
        for number, drop in numbered
    ]
    if len(drops) < MOST_OPEN:
        buttons.append(Button(tr("New drop"), routes.DropForm().id(), ButtonStyle.primary))
    buttons.append(back(routes.Desk()))

    def drawn(in_full: bool) -> Screen:
        listed = lines(*(_line(number, drop, in_full=in_full) for number, drop in numbered))
        embed = page(tr("Drops"), paragraphs(news, listed) or about)
        return Screen(embed, in_rows(buttons), private=True)

    return phone.first_that_fits(map(drawn, (True, False)))


def opened(drops: Sequence[Drop], *, posted: bool) -> Screen:
    late = tr("⚠️ Discord has not taken the drop's message yet. I keep trying.")
    return listing(drops, subhead(tr("✅ Posted")) if posted else late)


def stopped(drops: Sequence[Drop], drop: Drop) -> Screen:
    return listing(drops, lines(subhead(tr("That drop is closed")), paid_out(drop)))


def form() -> Form:
    fields = [
        Field("amount", tr(BOXES["amount"]), tr("Each member gets this many, once.")),
        Field("places", tr(BOXES["places"]), tr("Leave it empty for no limit."), required=False),
        role_field("role", tr("Role"), tr("With none, everyone may."), None),
    ]
    return Form(tr("New drop"), routes.DropTyped().id(), fields)


def ask_about_large(caller: Caller, terms: Terms) -> Screen:
    each = tr("That is a large drop: each member gets **{amount}**.", amount=chips(terms.amount))
    in_all = tr("It has no limit of places.")
    if terms.places:
        in_all = tr("It pays up to {total} in all.", total=chips(terms.amount * terms.places))
    text = sentences(each, in_all)
    return confirm(text, tr("Post it"), routes.ConfirmDrop, caller, back=routes.Drops())
