"""A member's chips: the balance, the daily bonus, gifts and the statement."""

from casino.economy.history import Statement
from casino.economy.wallet import Bonus
from casino.house import Member
from casino.house_rules import HouseRules
from casino.language import in_public, marktr, tr, trn
from games.chips import Chips
from games.rulebook import Rulebook
from storage.ledger import Line, Purse, Reason
from storage.rounds import Status
from views import routes
from views.screen import BY_AGE, Screen, notice, page, pager
from views.text import chips, currency_name, lines, money, name, sentences, signed, when

_REASONS: dict[str, str] = {
    Reason.WELCOME: marktr("Starting {currency}"),
    Reason.DAILY: marktr("Daily bonus"),
    Reason.IMPORT: marktr("Imported"),
    Reason.MISSION: marktr("Mission"),
    Reason.PUZZLE: marktr("Puzzle"),
    Reason.CORRECTION: marktr("Tournament prize corrected"),
    Reason.BUY_IN: marktr("Tournament buy-in"),
    Reason.BUY_IN_BACK: marktr("Buy-in returned"),
    Reason.PRIZE: marktr("Tournament prize"),
    Reason.RESET: marktr("New season"),
}
_STATES = {
    Status.BETTING: marktr("{game}, round {number}, not yet dealt"),
    Status.OPEN: marktr("{game}, round {number}, in play"),
    Status.SETTLED: marktr("{game}, round {number}"),
    Status.VOID: marktr("{game}, round {number}, void"),
}


def balance(rules: HouseRules, whose: Member, wallet: Purse, *, own: bool) -> Screen:
    amount, staked = money(wallet.balance, rules.currency), chips(wallet.in_play)
    if own:
        return notice(
            tr("🪙 You have {amount}, and {staked} in play.", amount=amount, staked=staked)
            if wallet.in_play
            else tr("🪙 You have {amount}.", amount=amount)
        )
    who = f"**{name(whose.name)}**"
    return notice(
        tr("🪙 {name} has {amount}, and {staked} in play.", name=who, amount=amount, staked=staked)
        if wallet.in_play
        else tr("🪙 {name} has {amount}.", name=who, amount=amount)
    )


def daily(bonus: Bonus) -> Screen:
    account = bonus.account
    streak = trn("That is {n} day in a row.", "That is {n} days in a row.", account.streak)
    commands = ", ".join(
        f"`/{part}`" for part in ("puzzle", "missions") if getattr(bonus.rules, part)
    )
    paid = tr(
        "🪙 Here is your daily bonus: {amount}.", amount=money(bonus.amount, bonus.rules.currency)
    )
    return notice(
        lines(
            sentences(paid, streak if account.streak > 1 else ""),
            tr(
                "You have **{amount}**. The next is due {time}.",
                amount=chips(account.wallet.balance),
                time=when(account.daily_due_at),
            ),
            tr("Also today: {commands}.", commands=commands) if commands else "",
        )
    )


@in_public()
def gift(rules: HouseRules, giver: Member, taker: Member, amount: Chips) -> Screen:
    return Screen(
        content=tr(
            "🎁 **{giver}** gave **{taker}** {amount}.",
            giver=name(giver.name),
            taker=name(taker.name),
            amount=money(amount, rules.currency),
        )
    )


def _what(games: Rulebook, line: Line, currency: str) -> str:
    if line.game:
        return tr(_STATES[Status(line.status or "")], game=games[line.game].title, number=line.ref)
    if line.reason == Reason.GIFT:
        who = name(line.other_name or "")
        return (
            tr("Gift from {name}", name=who) if line.amount > 0 else tr("Gift to {name}", name=who)
        )
    if line.reason == Reason.PURCHASE:
        return tr("Refund from the shop") if line.amount > 0 else tr("Bought in the shop")
    if line.reason == Reason.GRANT:
        return tr("Added by an admin") if line.amount > 0 else tr("Removed by an admin")
    return tr(_REASONS[line.reason], currency=currency_name(currency))


def history(games: Rulebook, owner: int, statement: Statement, of: int = 0) -> Screen:
    """With `of`, it is that user's, for an admin."""
    if not statement.lines:
        return notice(tr("Nothing yet. Try `/daily`, or `/blackjack bet:50`."))
    text = lines(
        *(
            f"**{signed(line.amount)}** {_what(games, line, statement.currency)} · {when(line.at)}"
            for line in statement.lines
        )
    )
    embed = page(tr("Their history") if of else tr("Your history"), text).set_footer(
        text=tr("/fair round checks any finished round.")
    )
    newer, older = (
        None
        if start is None
        else (routes.MemberHistory(of, side, start) if of else routes.HistoryPage(side, start)).id(
            owner
        )
        for side, start in (("newer", statement.newer), ("older", statement.older))
    )
    return Screen(embed, [pager(newer, older, BY_AGE)], private=True)
