"""A member's chips: the balance, the daily bonus, gifts and the statement."""

from casino.economy.history import Statement
from casino.economy.wallet import Bonus
from casino.house import Member
from casino.house_rules import HouseRules
from games.chips import Chips
from games.rulebook import Rulebook
from storage.ledger import Line, Purse, Reason
from storage.rounds import Status
from views import routes
from views.screen import Screen, notice, page, pager
from views.text import chips, currency_name, lines, money, name, signed, when

_REASONS: dict[str, str] = {
    Reason.WELCOME: "Starting {}",
    Reason.DAILY: "Daily bonus",
    Reason.IMPORT: "Imported",
    Reason.MISSION: "Mission",
    Reason.PUZZLE: "Puzzle",
    Reason.CORRECTION: "Tournament prize corrected",
    Reason.BUY_IN: "Tournament buy-in",
    Reason.BUY_IN_BACK: "Buy-in returned",
    Reason.PRIZE: "Tournament prize",
    Reason.RESET: "New season",
}
_STATES = {
    Status.BETTING: ", not yet dealt",
    Status.OPEN: ", in play",
    Status.SETTLED: "",
    Status.VOID: ", void",
}


def balance(rules: HouseRules, whose: Member, wallet: Purse, *, own: bool) -> Screen:
    who = "You have" if own else f"**{name(whose.name)}** has"
    in_play = f", and {chips(wallet.in_play)} in play" if wallet.in_play else ""
    return notice(f"🪙 {who} {money(wallet.balance, rules.currency)}{in_play}.")


def daily(bonus: Bonus) -> Screen:
    account = bonus.account
    streak = f" That is {account.streak} days in a row." if account.streak > 1 else ""
    daily = [f"`/{part}`" for part in ("puzzle", "missions") if getattr(bonus.rules, part)]
    more = f"\nAlso today: {', '.join(daily)}." if daily else ""
    return notice(
        f"🪙 Here is your daily bonus: {money(bonus.amount, bonus.rules.currency)}.{streak}\n"
        f"You have **{chips(account.wallet.balance)}**. "
        f"The next is due {when(account.daily_due_at)}.{more}"
    )


def gift(rules: HouseRules, giver: Member, taker: Member, amount: Chips) -> Screen:
    sum_given = money(amount, rules.currency)
    return Screen(content=f"🎁 **{name(giver.name)}** gave **{name(taker.name)}** {sum_given}.")


def _what(games: Rulebook, line: Line, currency: str) -> str:
    if line.game:
        state = _STATES[Status(line.status or "")]
        return f"{games[line.game].title}, round {line.ref}{state}"
    if line.reason == Reason.GIFT:
        return f"Gift {'from' if line.amount > 0 else 'to'} {name(line.other_name or '')}"
    if line.reason == Reason.PURCHASE:
        return "Refund from the shop" if line.amount > 0 else "Bought in the shop"
    if line.reason == Reason.GRANT:
        return "Added by an admin" if line.amount > 0 else "Removed by an admin"
    return _REASONS[line.reason].format(currency_name(currency))


def history(games: Rulebook, owner: int, statement: Statement, of: int = 0) -> Screen:
    """With `of`, it is that user's, for an admin."""
    if not statement.lines:
        return notice("Nothing yet. Try `/daily`, or `/blackjack bet:50`.")
    text = lines(
        *(
            f"**{signed(line.amount)}** {_what(games, line, statement.currency)} · {when(line.at)}"
            for line in statement.lines
        )
    )
    embed = page("Their history" if of else "Your history", text).set_footer(
        text="/fair round checks any finished round."
    )
    newer, older = (
        None
        if start is None
        else (routes.MemberHistory(of, side, start) if of else routes.HistoryPage(side, start)).id(
            owner
        )
        for side, start in (("newer", statement.newer), ("older", statement.older))
    )
    return Screen(embed, [pager(newer, older, ("Newer", "Older"))], private=True)
