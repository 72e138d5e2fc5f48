"""`/casino report` and `/casino member`."""

from collections.abc import Iterable, Sequence

from casino.admin.member_file import MemberFile
from casino.admin.report import Report
from casino.economy.history import NEWEST
from casino.language import figure, marktr, tr
from games.rulebook import Rulebook
from storage.economy.standings import Span
from storage.ledger import Reason
from storage.supply import Gifts, Movement
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament
from views import routes
from views.admin.log import log_line
from views.economy import shop
from views.navigation import back
from views.screen import GOLD, Button, Field, Form, Screen, page
from views.text import chips, count, dotted, lines, money, name, plain, signed, when
from views.tournaments.terms import title

_LONGEST_FIELD = 1_024
_SOURCES: dict[str, str] = {
    Reason.WELCOME: marktr("New members"),
    Reason.DAILY: marktr("Daily bonuses"),
    Reason.MISSION: marktr("Missions"),
    Reason.PUZZLE: marktr("Puzzles"),
    Reason.GRANT: marktr("Admins"),
    Reason.IMPORT: marktr("Imports"),
    Reason.HOUSE_PRIZE: marktr("House prizes"),
    Reason.TICKET: marktr("Tickets used"),
    Reason.RAKE: marktr("Rake"),
    Reason.PURCHASE: marktr("The shop"),
    Reason.FORFEIT: marktr("Erased members"),
    Reason.RESET: marktr("Season resets"),
}


def _with_parts(screen: Screen, parts: Iterable[tuple[str, Iterable[str]]]) -> Screen:
    for heading, rows in parts:
        shown = list(rows)
        while len(lines(*shown)) > _LONGEST_FIELD:
            shown.pop()
        if shown and screen.embed:
            screen.embed.add_field(name=heading, value=lines(*shown), inline=False)
    return screen


def _gifts(gifts: Sequence[Gifts]) -> Iterable[str]:
    return (f"{name(one.giver)} → {name(one.taker)} · **{chips(one.amount)}**" for one in gifts)


def _game(games: Rulebook, movement: Movement) -> str:
    played = dotted(games[movement.source].title, count(movement.rounds, "round"))
    return tr(
        "{played}: **{amount}**, against {expected} expected",
        played=played,
        amount=signed(movement.amount),
        expected=signed(movement.expected),
    )


def report(games: Rulebook, found: Report) -> Screen:
    sums = {
        tr(label): movement.amount
        for movement in found.movements
        if (label := _SOURCES.get(movement.source))
    }
    sums[tr("The games")] = sum(
        movement.amount for movement in found.movements if movement.source not in _SOURCES
    )
    rows = [(amount, f"{label} **{signed(amount)}**") for label, amount in sums.items()]
    rows.sort(key=lambda row: -abs(row[0]))
    then, now, players = found.supply[0], found.supply[-1], found.players
    text = lines(
        tr(
            "The server holds {amount}. That is **{change}** since {date}.",
            amount=money(now, found.rules.currency),
            change=signed(now - then),
            date=when(found.began, "D"),
        ),
        tr(
            "Players: {day} today, {week} this week and {season} this season.",
            day=figure(players[Span.DAY]),
            week=figure(players[Span.WEEK]),
            season=figure(players[Span.SEASON]),
        ),
    )
    embed = page(tr("Report"), text, GOLD)
    embed.set_footer(
        text=tr(
            "Expected is with the best play. A gift can be innocent: /casino member shows more."
        )
    )
    parts = {
        tr("Came in"): [row for amount, row in rows if amount > 0],
        tr("Went out"): [row for amount, row in rows if amount < 0],
        tr("What players won"): [
            _game(games, movement) for movement in found.movements if movement.source in games
        ],
        tr("Largest one-way gifts, all time"): _gifts(found.gifts),
    }
    return _with_parts(Screen(embed, private=True), parts.items())


def _event(event: Tournament, entrant: Entrant) -> str:
    place = (
        tr("withdrawn")
        if entrant.withdrawn
        else tr("number {place}", place=figure(entrant.place))
        if entrant.place
        else ""
    )
    return dotted(
        title(event.terms),
        place,
        tr("won {amount}", amount=chips(entrant.prize)) if entrant.prize else "",
    )


def member(games: Rulebook, found: MemberFile, owner: int) -> Screen:
    account = found.account
    text = lines(
        tr(
            "{amount}. First seen {time}.",
            amount=money(account.wallet.worth, found.rules.currency),
            time=when(account.opened_at, "D"),
        ),
        tr("They are banned.") if account.banned else "",
    )
    buttons = [
        Button(tr("History"), routes.MemberHistory(account.user_id, "older", NEWEST).id(owner)),
        Button(
            tr("See a round"),
            routes.MemberRoundForm(account.user_id).id(owner),
            enabled=bool(found.rounds),
        ),
    ]
    parts = {
        tr("Games"): [
            dotted(
                games[row.game].title,
                count(row.won + row.lost + row.pushed, "round"),
                f"**{signed(row.net)}**",
            )
            for row in found.games
        ],
        tr("Gifts, on balance"): _gifts(found.gifts),
        tr("Latest events"): [_event(*one) for one in found.events],
        tr("Latest purchases"): [
            dotted(shop.title(one.item), chips(one.price), when(one.at)) for one in found.purchases
        ],
        tr("Latest admin actions"): map(log_line, found.log),
    }
    embed = page("", text).set_author(name=plain(account.name or tr("A member")))
    return _with_parts(Screen(embed, [buttons], private=True), parts.items())


def round_form(games: Rulebook, found: MemberFile, owner: int) -> Form:
    latest = {
        str(one.id): dotted(tr("Round {number}", number=one.id), games[one.game].title)
        for one in found.rounds
    }
    fields = [
        Field("latest", tr("One of their latest"), "", str(found.rounds[0].id), options=latest),
        Field("number", tr("Or any round's number"), tr("History has them all."), required=False),
    ]
    return Form(tr("See a round"), routes.MemberRoundTyped().id(owner), fields)


def desk() -> Screen:
    tools = [
        Button(tr("Setup"), routes.Setup().id()),
        Button(tr("Checkup"), routes.Checkup().id()),
        Button(tr("Shop"), routes.StockPage(0).id()),
    ]
    return Screen(page(tr("The desk"), ""), [tools, [back()]], private=True)
