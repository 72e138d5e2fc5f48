"""The words for every refusal: what went wrong, and what to do next."""

from casino import refusals as no
from casino.amounts import MAX_LENGTH
from casino.refusals import Flaw
from views.text import chips, inert, span

_EXAMPLES = "Try `50`, `1,000`, `1.5k`, `10%`, `half` or `all`."
_FLAWS = {
    Flaw.UNREADABLE: f"is not an amount that I can read. {_EXAMPLES}",
    Flaw.AMBIGUOUS: "could mean thousands or decimals. Write it like `1000` or `1.5k`.",
    Flaw.TOO_LONG: f"is too long: an amount has at most {MAX_LENGTH} characters. {_EXAMPLES}",
    Flaw.NOT_POSITIVE: f"is not above zero. {_EXAMPLES}",
    Flaw.NOT_WHOLE: "is not a whole number of chips. Try one such as `50`.",
    Flaw.NOT_HALVES: "is not in half chips. Try an amount such as `2.5` or `10`.",
    Flaw.OVER_100_PERCENT: "is more than everything you have. Try `10%`, `half` or `all`.",
}


def explain(refusal: no.Refusal) -> str:
    match refusal:
        case no.BadAmount(text, flaw):
            return f"“{inert(text, 20)}” {_FLAWS[flaw]}"
        case no.OutsideLimits(label, amount, limits):
            return (
                f"{label} must be from **{span(limits)}** here, and that comes to "
                f"{chips(amount)}. Pick an amount in that range."
            )
        case no.CannotAfford(price, balance, fee):
            with_fee = f" with the {chips(fee)} fee" if fee else ""
            return (
                f"That costs **{chips(price)}**{with_fee}, and you have **{chips(balance)}**. "
                "Try something smaller."
            )
        case no.BetMissing(label):
            return f"Nothing was dealt: give an amount for **{label}**, such as `50`."
        case no.BadHandCount(most):
            return f"You can play 1 to {most} hands at once. Give a number such as `2`."
        case no.BadPhrase(longest):
            return f"A phrase is one line of up to {longest} characters. Yours is unchanged."
        case no.NoFinishedRound(None):
            return "You have not finished a round here yet. Play one, then verify it."
        case no.NoFinishedRound(id):
            return f"This server has no finished round {id}. The number is under each result."
        case no.NotYours():
            return "Those buttons are another member's. `/help` shows how to get your own."
        case no.NotAPlayer():
            return "Bots have no chips. Pick a member."
        case no.ServersOnly():
            return "Chips belong to a server. Run this in one that I have joined."
        case no.Retired():
            return "That has been retired. `/help` lists the commands that work now."
        case no.ShuttingDown():
            return (
                "The dealer is changing shifts. Your chips and cards are safe: try again shortly."
            )
    raise TypeError(f"no words for {refusal!r}")


def fault(reference: str) -> str:
    return (
        "Something went wrong on my side. Run the command again to see where things stand. "
        f"If it keeps happening, give the bot's host this reference: `{reference}`."
    )


NOT_SHOWN = (
    "Discord did not take my answer, but nothing is lost. "
    "Run the game's command with no bet to see your table."
)
