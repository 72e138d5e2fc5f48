"""The report on a server's economy: its headlines, and three parts that are a tap away."""

from enum import StrEnum, auto

from casino.admin.report import DAYS, Receiver, Report
from casino.language import figure, marktr, tr, trn
from games.rulebook import Rulebook
from storage.economy.standings import Span
from storage.ledger import Reason
from storage.supply import Movement
from views import routes
from views.navigation import back
from views.screen import GOLD, Button, Screen, page
from views.text import chips, count, dotted, lines, money, name, paragraphs, signed, subhead, when

_HEADLINE_RECEIVERS = 2
_NAME = 18  # letters
_SOURCES: dict[str, str] = {
    Reason.WELCOME: marktr("New members"),
    Reason.DAILY: marktr("Daily bonuses"),
    Reason.ROLE_BONUS: marktr("Extra bonus for roles"),
    Reason.MISSION: marktr("Missions"),
    Reason.PUZZLE: marktr("Puzzles"),
    Reason.GRANT: marktr("Admins"),
    Reason.DROP: marktr("Drops"),
    Reason.IMPORT: marktr("Imports"),
    Reason.IMPORT_ADDED: marktr("Added by import"),
    Reason.HOUSE_PRIZE: marktr("House prizes"),
    Reason.TICKET: marktr("Tickets used"),
    Reason.RAKE: marktr("Rake"),
    Reason.PURCHASE: marktr("The shop"),
    Reason.FORFEIT: marktr("Erased members"),
    Reason.RESET: marktr("Season resets"),
}


class Part(StrEnum):
    SOURCES = auto()
    GAMES = auto()
    GIFTS = auto()


def _receiver(one: Receiver) -> str:
    return trn(
        "{name} got **{amount}** from {n} member",
        "{name} got **{amount}** from {n} members",
        one.givers,
        name=name(one.name, _NAME),
        amount=chips(one.amount),
    )


def headlines(found: Report) -> Screen:
    then, now, players = found.supply[0], found.supply[-1], found.players
    text = lines(
        subhead(money(now, found.rules.currency)),
        tr(
            "The server's total has changed by **{change}** since {date}.",
            change=signed(now - then),
            date=when(found.began, "d"),
        ),
        tr(
            "Players: {day} today, {week} this week and {season} this season.",
            day=figure(players[Span.DAY]),
            week=figure(players[Span.WEEK]),
            season=figure(players[Span.SEASON]),
        ),
        *(f"🎁 {_receiver(one)}" for one in found.receivers[:_HEADLINE_RECEIVERS]),
    )
    labels = {Part.SOURCES: tr("In and out"), Part.GAMES: tr("Games"), Part.GIFTS: tr("Gifts")}
    parts = [Button(label, routes.Report(part).id()) for part, label in labels.items()]
    return Screen(page(tr("Report"), text, GOLD), [parts, [back(routes.Desk())]], private=True)


def _of_the_days() -> str:
    return trn("The last {n} day", "The last {n} days", DAYS)


def _sources(found: Report) -> Screen:
    sums = {
        tr(label): movement.amount
        for movement in found.movements
        if (label := _SOURCES.get(movement.source))
    }
    sums[tr("The games")] = sum(
        movement.amount for movement in found.movements if movement.source not in _SOURCES
    )
    largest_first = sorted(sums.items(), key=lambda row: -abs(row[1]))
    told = []
    for heading, sign in ((tr("Came in"), 1), (tr("Went out"), -1)):
        if rows := [(label, amount) for label, amount in largest_first if amount * sign > 0]:
            told.append(subhead(f"{heading} {signed(sum(amount for _, amount in rows))}"))
            told += [f"{label} **{signed(amount)}**" for label, amount in rows]
    embed = page(tr("In and out"), lines(*told) or tr("Nothing has moved."), GOLD)
    return Screen(embed.set_footer(text=_of_the_days()), [[back(routes.Report())]], private=True)


def _game(games: Rulebook, movement: Movement) -> str:
    return lines(
        dotted(f"**{games[movement.source].title}**", count(movement.rounds, "round")),
        tr(
            "Players made **{amount}**. With the best play they could expect {expected}.",
            amount=signed(movement.amount),
            expected=signed(movement.expected),
        ),
    )


def _games(games: Rulebook, found: Report) -> Screen:
    played = [_game(games, one) for one in found.movements if one.source in games]
    embed = page(tr("Games"), paragraphs(*played) or tr("Nobody has played."), GOLD)
    return Screen(embed.set_footer(text=_of_the_days()), [[back(routes.Report())]], private=True)


def _gifts(found: Report) -> Screen:
    ranked = list(enumerate(found.receivers, 1))
    told = [f"**{rank}** · {_receiver(one)}" for rank, one in ranked]
    advice = tr("A gift can be innocent. Press a number for that member's file.")
    text = lines(*told, advice) if told else tr("Nobody has come out ahead on gifts.")
    files = [Button(str(rank), routes.MemberFile(one.user_id).id()) for rank, one in ranked]
    buttons = [*files, back(routes.Report())]
    embed = page(tr("Who was given the most"), text, GOLD)
    embed.set_footer(
        text=dotted(
            _of_the_days(),
            tr("Gifts that went both ways cancel out"),
            tr("A stake won in a challenge counts as a gift"),
        )
    )
    return Screen(embed, [buttons[:4], buttons[4:]], private=True)


def part(games: Rulebook, found: Report, which: Part) -> Screen:
    match which:
        case Part.SOURCES:
            return _sources(found)
        case Part.GAMES:
            return _games(games, found)
        case Part.GIFTS:
            return _gifts(found)
