"""Breaks, exports and erasure."""

from casino.economy.privacy import BREAKS, HASH_KEPT_DAYS, Belongings
from casino.house import Caller
from casino.language import marktr, tr, trn
from casino.tournaments.ending import CORRECTION_DAYS
from games.chips import Chips
from storage.privacy import ErasedMember
from views import routes
from views.navigation import back, home
from views.screen import GREY, RED, Button, Screen, confirm, page
from views.text import and_more, lines, money, sentences, when

_LENGTHS = {
    "a day": marktr("A day"),
    "a week": marktr("A week"),
    "a month": marktr("A month"),
    "a year": marktr("A year"),
}


def breaks() -> Screen:
    text = tr(
        "A break shuts you out of games, bonuses and gifts here. You keep your balance. "
        "Nothing starts until you confirm it."
    )
    lengths = [Button(tr(_LENGTHS[length]), routes.AskBreak(length).id()) for length in BREAKS]
    embed = page(tr("How long a break?"), text, GREY)
    return Screen(embed, [lengths[:2], lengths[2:], [back(routes.HomeMore())]], private=True)


def own_data() -> Screen:
    text = lines(
        tr(
            "I keep your Discord id and name, your balance, and what you have played, "
            "earned, given and bought in this server."
        ),
        tr("**Export** sends you all of it as a file."),
        tr("**Erase** shows what you would lose, and asks first."),
    )
    buttons = [
        Button(tr("Export"), routes.ExportData().id()),
        Button(tr("Erase"), routes.AskErasure().id()),
        back(routes.HomeMore()),
    ]
    return Screen(page(tr("Your data"), text, GREY), [buttons], private=True)


def ask_break(caller: Caller, until: int) -> Screen:
    text = tr(
        "This shuts you out of games, bonuses and gifts here until **{time}**. **Nobody "
        "can shorten it**, not even an admin. You keep your balance, and may finish a "
        "round already dealt. You are withdrawn from any tournament.",
        time=when(until, "f"),
    )
    text = sentences(text, tr("If you are playing a challenge, you lose it and its stake."))
    asked = confirm("", tr("Take the break"), routes.ConfirmBreak, caller, back=routes.TakeBreak())
    return Screen(page(tr("Take a break?"), text, RED), asked.rows, private=True)


def on_break(until: int) -> Screen:
    text = tr("You are on a break until {time}. Take care.", time=when(until, "f"))
    return Screen(page("", text, GREY), [[home()]], private=True)


def _losses(forfeit: str, own: Belongings) -> list[str]:
    """Items of a list."""
    losses = [forfeit, tr("your record and achievements")]
    if own.roles:
        roles = and_more([f"<@&{role}>" for role in own.roles], 2)
        losses.append(trn("the role {roles}", "the roles {roles}", len(own.roles), roles=roles))
    if own.tickets:
        losses.append(trn("{n} unused ticket", "{n} unused tickets", own.tickets))
    if own.orders:
        losses.append(
            trn("{n} order not yet handed over", "{n} orders not yet handed over", own.orders)
        )
    if own.events:
        losses.append(trn("your place in {n} event", "your places in {n} events", own.events))
    return losses


def ask_erasure(
    caller: Caller, forfeit: Chips, currency: str = "chips", own: Belongings | None = None
) -> Screen:
    own = own or Belongings()
    text = lines(
        tr("**It cannot be undone.** You lose:"),
        *(f"• {loss}" for loss in _losses(money(forfeit, currency), own)),
        tr("Your name and id are erased here. Your rounds stay in the books, under no name."),
    )
    small_print = tr(
        "A scrambled form of your id is kept for {days} days, or as long as a break or a "
        "ban lasts. If you return while it is kept, you get no starting balance and no "
        "second daily bonus, and the break or ban, today's gift count and any loss "
        "this season still stand.",
        days=HASH_KEPT_DAYS,
    )
    if own.entries_kept:
        entries = trn(
            "It also stays with your entry in {n} event until {days} days after the finish: "
            "you cannot enter again, and can still be disqualified.",
            "It also stays with your entries in {n} events until {days} days after each finish: "
            "you cannot enter them again, and can still be disqualified.",
            own.entries_kept,
            days=CORRECTION_DAYS,
        )
        small_print = sentences(small_print, entries)
    embed = page(tr("Erase your data?"), text, RED).set_footer(text=small_print)
    asked = confirm("", tr("Erase me"), routes.ConfirmErasure, caller, back=routes.OwnData())
    return Screen(embed, asked.rows, private=True)


def erased(erased: ErasedMember, *, has_entries: bool = False) -> Screen:
    date = when(erased.keep_until, "D")
    text = tr("You are erased. The last trace of you is deleted on {date}.", date=date)
    if erased.banned:
        text = tr(
            "You are erased. The last trace of you is deleted on {date}, or when your ban is "
            "lifted if that is later.",
            date=date,
        )
    if has_entries:
        longer = tr(
            "If an event that you entered ends later, it stays until {days} days after that.",
            days=CORRECTION_DAYS,
        )
        text = sentences(text, longer)
    return Screen(page("", text, GREY), [[back(routes.OwnData())]], private=True)


def exported(data: bytes, number: int) -> Screen:
    text = (
        tr("Here is all that I keep about you in this server.")
        if number == 1
        else tr("Part {number}.", number=number)
    )
    file = f"croupier-data-{number}.json", data
    return Screen(content=text, rows=[[back(routes.OwnData())]], private=True, file=file)
