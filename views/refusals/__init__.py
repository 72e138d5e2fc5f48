"""The words for every refusal: what went wrong, and what to do next."""

from casino import refusals as no
from casino.amounts import MAX_LENGTH
from casino.language import marktr, tr
from casino.refusals import AmountFor, Flaw
from games.chips import Chips
from views.refusals.admin import import_refusal as import_refusal
from views.refusals.admin import of_admins
from views.refusals.admin import permission_name as permission_name
from views.refusals.challenges import of_challenges
from views.refusals.economy import of_members
from views.refusals.play import at_a_table, of_admission, of_voice
from views.refusals.tournaments import of_tournaments
from views.text import (
    chips,
    currency_name,
    inert,
    option_name,
    sentences,
    span,
    spot_name,
    when,
)

TOO_SLOW_FOR_A_FORM = marktr("I was too slow to open the form. Please press that again.")
SORRY_FOR_THE_WAIT = marktr("Sorry for the wait.")
TRY_AGAIN = marktr("Try again")
_FLAWS = {
    Flaw.UNREADABLE: marktr("“{text}” is not an amount that I can read."),
    Flaw.AMBIGUOUS: marktr(
        "“{text}” could mean thousands or decimals. Write it like `1000` or `1.5k`."
    ),
    Flaw.TOO_LONG: marktr("“{text}” is too long: an amount has at most {most} characters."),
    Flaw.TOO_LARGE: marktr("“{text}” is larger than any amount can be."),
    Flaw.NOT_POSITIVE: marktr("“{text}” is not above zero."),
    Flaw.NOT_WHOLE: marktr("“{text}” is not a whole number of {currency}. Try one such as `50`."),
    Flaw.NOT_HALVES: marktr(
        "“{text}” is not in half {currency}. Try an amount such as `2.5` or `10`."
    ),
    Flaw.NOT_EXACT: marktr(
        "“{text}” is not a number of {currency}. Give one such as `500` or `1.5k`."
    ),
    Flaw.OVER_100_PERCENT: marktr(
        "“{text}” is more than everything you have. Try `10%`, `half` or `all`."
    ),
}
_AMOUNTS: dict[str, str] = {
    AmountFor.MOVE: marktr("Insurance"),
    AmountFor.GIFT: marktr("A gift"),
    AmountFor.STAKE: marktr("Stake"),
    AmountFor.BALANCE: marktr("A balance"),
    AmountFor.LIMIT: marktr("A limit"),
    AmountFor.CAP: marktr("The cap"),
}
NOT_SHOWN = marktr(
    "Discord did not take my answer, but nothing is lost. **Home** shows where things stand."
)
UNAVAILABLE = marktr(
    "I cannot write to my books just now, so that was not done and no chips moved. Try "
    "again shortly, and tell the bot's host if it goes on."
)


def _field(label: str) -> str:
    if label.startswith("`"):
        return option_name(label.strip("`"))
    return tr(_AMOUNTS.get(label, "")) or spot_name(label)


def explain(refusal: no.Refusal, currency: str = "chips") -> str:
    currency = currency_name(currency)
    match refusal:
        case no.BadAmount(text, flaw, field):
            why = tr(_FLAWS[flaw], text=inert(text, 20), currency=currency, most=MAX_LENGTH)
            examples = tr("Try `50`, `1,000`, `1.5k`, `10%`, `half` or `all`.")
            if field.startswith("`"):  # a setting, which is no share of anything
                examples = tr("Try `50`, `1,000` or `1.5k`.")
            helps = flaw in (Flaw.UNREADABLE, Flaw.TOO_LONG, Flaw.TOO_LARGE, Flaw.NOT_POSITIVE)
            return sentences(f"**{_field(field)}**:" if field else "", why, examples * helps)
        case no.OutsideLimits(label, amount, limits):
            field = _field(label)
            return tr(
                "{field} must be from **{limits}** here, and that comes to {amount}. Pick "
                "an amount in that range.",
                field=field,
                limits=span(limits),
                amount=chips(amount),
            )
        case no.CannotAfford(price, balance, fee, less_would_do, bonus_at):
            cost = tr(
                "That costs **{price}**, and you have **{balance}**.",
                price=chips(price),
                balance=chips(balance),
            )
            if fee:
                cost = tr(
                    "That costs **{price}** with the {fee} fee, and you have **{balance}**.",
                    price=chips(price),
                    fee=chips(fee),
                    balance=chips(balance),
                )
            return sentences(cost, way_out(less_would_do, bonus_at))
        case no.BetMissing(label):
            return tr(
                "Nothing was dealt: give an amount for **{spot}**, such as `50`.",
                spot=spot_name(label),
            )
        case no.BadHandCount(most):
            return tr(
                "You can play 1 to {most} hands at once. Give a number such as `2`.", most=most
            )
        case no.BadPhrase(longest):
            return tr(
                "A phrase is one line of up to {longest} characters. Yours is unchanged.",
                longest=longest,
            )
        case no.NoFinishedRound(None):
            return tr("You have not finished a round here yet. Play one, then verify it.")
        case no.NoFinishedRound(id):
            return tr(
                "This server has no finished round {number}. The number is at the foot of "
                "each result.",
                number=id,
            )
        case no.NotYours():
            return tr("Those buttons are another member's.")
        case no.NotAPlayer():
            return tr("Bots have no {currency}. Pick a member.", currency=currency)
        case no.OnBreak(until):
            return tr(
                "You are on a break until {time}. Your {currency} will be waiting.",
                time=when(until, "f"),
                currency=currency,
            )
        case no.GiftToSelf():
            return tr(
                "You cannot give {currency} to yourself. Pick another member.", currency=currency
            )
        case no.StillPlaying():
            return tr(
                "You have {currency} in play. Finish your rounds, then try again.",
                currency=currency,
            )
        case no.ServersOnly():
            return tr("Chips belong to a server. Run this in one that I have joined.")
        case no.Retired():
            return tr("That has been retired. **Home** has everything that works now.")
        case no.ShuttingDown():
            return tr("The dealer is changing shifts. Nothing of yours is lost: try again shortly.")
        case no.BeingErased():
            return tr(
                "This server's old data is being erased. Try again in a minute, to start afresh."
            )
        case no.TooFast():
            return tr("That is faster than I can deal. Nothing was done: try again in a moment.")
        case no.AlreadyDone():
            return tr("That has already been done.")
        case no.Lapsed(minutes):
            return tr(
                "That was already answered, or overtaken, or left for {minutes} minutes. "
                "Start again if you still want it.",
                minutes=minutes,
            )
        case no.TooLong(option, longest):
            return tr(
                "{option} must have 1 to {longest} characters.",
                option=option_name(option),
                longest=longest,
            )
    for section in (
        of_admission,
        at_a_table,
        of_voice,
        of_tournaments,
        of_challenges,
        of_members,
        of_admins,
    ):
        if words := section(refusal):
            return words
    raise TypeError(f"no words for {refusal!r}")


def way_out(less_would_do: bool, bonus_at: int | None, *, puzzle: bool = False) -> str:
    """For someone who is short of chips."""
    if bonus_at == 0:
        return (
            tr("Try less, or collect your daily bonus.")
            if less_would_do
            else tr("Your daily bonus is waiting.")
        )
    if less_would_do:
        return tr("Try less.")
    return sentences(
        tr("Your next bonus is due {time}.", time=when(bonus_at)) if bonus_at else "",
        tr("Each day's puzzle pays too, and costs nothing.") if puzzle else "",
    )


def puzzle_pays(amount: Chips) -> str:
    return tr(
        "Today's puzzle costs nothing, and pays **{amount}** for each right answer.",
        amount=chips(amount),
    )


def role_trouble(error: Exception | None) -> str:
    """Why a winner has no role. With no error, it has been deleted."""
    if isinstance(error, no.Refusal):
        return sentences(tr("⚠️ The winner's role could not be handed over."), explain(error))
    if error:
        return tr("⚠️ Discord would not let me hand over the winner's role. Check my permissions.")
    return tr("⚠️ The winner's role no longer exists.")


def fault(reference: str) -> str:
    return tr(
        "Something went wrong on my side. **Home** shows where things stand. "
        "If it keeps happening, give the bot's host this reference: `{reference}`.",
        reference=reference,
    )
