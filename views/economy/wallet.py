"""A member's chips: the balance, the daily bonus, gifts and the statement."""

from casino.economy.history import NEWEST, Statement
from casino.economy.wallet import Bonus
from casino.home import Waiting
from casino.house import Member
from casino.house_rules import HouseRules
from casino.language import in_public, marktr, tr, trn
from games.chips import CHIP, Chips
from games.rulebook import Rulebook
from storage.ledger import Line, Purse, Reason
from storage.rounds import Status
from views import routes
from views.economy import buttons
from views.navigation import back, collect, home
from views.refusals import puzzle_pays
from views.screen import BY_AGE, GOLD, Button, Field, Form, Screen, page, pager
from views.text import (
    chips,
    currency_name,
    dotted,
    inert,
    lines,
    money,
    name,
    signed,
    subhead,
    when,
)

_REASONS: dict[str, str] = {
    Reason.WELCOME: marktr("Starting {currency}"),
    Reason.DAILY: marktr("Daily bonus"),
    Reason.ROLE_BONUS: marktr("Extra bonus for a role"),
    Reason.DROP: marktr("A drop"),
    Reason.IMPORT: marktr("Imported"),
    Reason.IMPORT_ADDED: marktr("Added by import"),
    Reason.MISSION: marktr("Mission"),
    Reason.PUZZLE: marktr("Puzzle"),
    Reason.CORRECTION: marktr("Tournament prize corrected"),
    Reason.BUY_IN: marktr("Tournament buy-in"),
    Reason.BUY_IN_BACK: marktr("Buy-in returned"),
    Reason.PRIZE: marktr("Tournament prize"),
    Reason.RESET: marktr("New season"),
}
_OF_CHALLENGES: dict[str, str] = {
    Reason.CHALLENGE_STAKE: marktr("Stake against {name}"),
    Reason.CHALLENGE_BACK: marktr("Stake against {name} returned"),
    Reason.CHALLENGE_WON: marktr("Challenge won against {name}"),
}
_STATES = {
    Status.BETTING: marktr("{game}, round {number}, not yet dealt"),
    Status.OPEN: marktr("{game}, round {number}, in play"),
    Status.SETTLED: marktr("{game}, round {number}"),
    Status.VOID: marktr("{game}, round {number}, void"),
}


def balance(
    rules: HouseRules, whose: Member, wallet: Purse, *, own: bool, waiting: Waiting | None = None
) -> Screen:
    amount, staked = money(wallet.balance, rules.currency), chips(wallet.in_play)
    in_play = tr("Another {amount} in play", amount=staked) if wallet.in_play else ""
    if not own:
        has = tr("🪙 {name} has {amount}.", name=f"**{name(whose.name)}**", amount=amount)
        profile = Button(tr("Profile"), routes.Me(whose.user_id).id())
        row = [profile, *buttons.give(rules, whose.user_id), back()]
        return Screen(page("", lines(has, in_play), GOLD), [row], private=True)
    text = [subhead(tr("🪙 You have {amount}.", amount=amount)), in_play]
    next_steps = []
    if waiting and waiting.bonus:
        text.append(tr("🎁 Your bonus of {amount} is ready.", amount=chips(waiting.bonus)))
        next_steps.append(collect(waiting.bonus))
    if waiting and waiting.is_broke and waiting.puzzle_pays:
        text.append(f"🧩 {puzzle_pays(waiting.puzzle_pays)}")
        next_steps += buttons.puzzle(rules)
    if waiting and waiting.may_play and not waiting.is_broke and not next_steps:
        next_steps = buttons.games(rules)
    history = Button(tr("History"), routes.HistoryPage("older", NEWEST).id())
    give = buttons.give(rules) if waiting and not waiting.no_gifts else []
    rows = [next_steps, [history, *give, back()]]
    return Screen(page("", lines(*text), GOLD), rows, private=True)


def daily(bonus: Bonus) -> Screen:
    rules, account = bonus.rules, bonus.account
    streak = trn("That is {n} day in a row.", "That is {n} days in a row.", account.streak)
    role = tr(
        "Your role {role} adds {amount}.", role=f"<@&{bonus.role_id}>", amount=chips(bonus.added)
    )
    text = lines(
        subhead(tr("🎁 You collect {amount}", amount=money(bonus.amount, rules.currency))),
        role if bonus.added else "",
        streak if account.streak > 1 else "",
        tr(
            "You have **{amount}**. The next is due {time}.",
            amount=chips(account.wallet.balance),
            time=when(account.daily_due_at),
        ),
    )
    rows = [buttons.games(rules), [*buttons.puzzle(rules), *buttons.missions(rules), back()]]
    return Screen(page("", text, GOLD).set_author(name=tr("Daily bonus")), rows, private=True)


def gift_form(most: Chips, to: int | None) -> Form:
    hint = tr(
        "Up to {amount} today. The channel will see your gift.", amount=chips(most // CHIP * CHIP)
    )
    fields = [
        Field("member", tr("Who gets it"), "", str(to or ""), picks="member"),
        Field("amount", tr("A gift"), hint),
    ]
    return Form(tr("Give to a member"), routes.GiveTyped().id(), fields)


def given(rules: HouseRules, taker: Member, amount: Chips, left: Chips) -> Screen:
    """For the screen from which the gift was made."""
    text = lines(
        tr(
            "🎁 You gave {amount} to **{taker}**.",
            taker=name(taker.name),
            amount=money(amount, rules.currency),
        ),
        tr("Balance {amount}", amount=chips(left)),
    )
    return Screen(page("", text, GOLD), [[*buttons.give(rules), back()]], private=True)


@in_public()
def gift(rules: HouseRules, giver: Member, taker: Member, amount: Chips) -> Screen:
    text = tr(
        "🎁 **{giver}** gave {amount} to **{taker}**.",
        giver=name(giver.name),
        taker=name(taker.name),
        amount=money(amount, rules.currency),
    )
    return Screen(content=text, rows=[[home()]])


def _what(games: Rulebook, line: Line, currency: str) -> str:
    if line.game:
        return tr(_STATES[Status(line.status or "")], game=games[line.game].title, number=line.ref)
    if line.reason == Reason.GIFT:
        who = name(line.other_name or "", 24)
        return (
            tr("Gift from {name}", name=who) if line.amount > 0 else tr("Gift to {name}", name=who)
        )
    if line.reason in _OF_CHALLENGES:
        return tr(_OF_CHALLENGES[line.reason], name=name(line.other_name or "", 24))
    if line.reason == Reason.PURCHASE:
        item = inert(line.other_name or "", 24)
        return (
            tr("Refund for {item}", item=item)
            if line.amount > 0
            else tr("Bought {item}", item=item)
        )
    if line.reason == Reason.GRANT:
        return tr("Added by an admin") if line.amount > 0 else tr("Removed by an admin")
    return tr(_REASONS[line.reason], currency=currency_name(currency))


def _finished(statement: Statement) -> list[Line]:
    return [line for line in statement.lines if line.status in (Status.SETTLED, Status.VOID)]


def history(games: Rulebook, owner: int, statement: Statement, of: int = 0) -> Screen:
    """With `of`, it is that user's, for an admin."""

    def to(side: str, start: int | None) -> str | None:
        if start is None:
            return None
        route = routes.MemberHistory(of, side, start) if of else routes.HistoryPage(side, start)
        return route.id(owner)

    text = lines(
        *(
            f"**{signed(line.amount)}** {_what(games, line, statement.currency)} · {when(line.at)}"
            for line in statement.lines
        )
    )
    last_row = [back(routes.MemberFile(of) if of else routes.Me())]
    if _finished(statement) and not of:
        which = routes.PickRound(statement.lines[0].id + 1)
        last_row.insert(0, Button(tr("Verify"), which.id(owner)))
    turning = pager(to("newer", statement.newer), to("older", statement.older), BY_AGE)
    embed = page(tr("Their history") if of else tr("Your history"), text or tr("Nothing yet."))
    return Screen(embed, [[*turning, *last_row]], private=True)


def round_form(games: Rulebook, statement: Statement) -> Form | None:
    """Asks which of that page's rounds to verify, if it has any."""
    rounds = {
        str(line.ref): dotted(_what(games, line, statement.currency), signed(line.amount))
        for line in _finished(statement)
    }
    if not rounds:
        return None
    field = Field("round", tr("Round"), "", next(iter(rounds)), options=rounds)
    return Form(tr("Which round?"), routes.RoundPicked().id(), [field])
