"""`/casino report`, `/casino member` and the lobby."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from casino.admin.member_file import MemberFile
from casino.admin.report import Report
from casino.economy.history import NEWEST
from casino.house_rules import HouseRules
from games.rulebook import Rulebook
from storage.economy.standings import Span
from storage.events.tournaments import Entrant, Tournament
from storage.flows import Flow, Gifts
from storage.ledger import Reason
from storage.tables import Table
from views import routes
from views.admin.moderation import log_line
from views.economy import shop
from views.screen import GOLD, Button, Field, Form, Screen, notice, page
from views.text import chips, count, dotted, lines, money, name, plain, signed, when
from views.tournaments.terms import title

_LONGEST_FIELD = 1_024
_SOURCES: dict[str, str] = {
    Reason.WELCOME: "New members",
    Reason.DAILY: "Daily bonuses",
    Reason.MISSION: "Missions",
    Reason.PUZZLE: "Puzzles",
    Reason.GRANT: "Admins",
    Reason.IMPORT: "Imports",
    Reason.HOUSE_PRIZE: "House prizes",
    Reason.TICKET: "Tickets used",
    Reason.RAKE: "Rake",
    Reason.PURCHASE: "The shop",
    Reason.FORFEIT: "Erased members",
    Reason.RESET: "Season resets",
}
_LOBBY = {
    "daily": "Daily bonus",
    "puzzle": "Puzzle",
    "missions": "Missions",
    "shop": "Shop",
    "tables": "Open tables",
    "events": "Coming events",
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


def _game(games: Rulebook, flow: Flow) -> str:
    played = dotted(games[flow.source].title, count(flow.rounds, "round"))
    return f"{played}: **{signed(flow.amount)}**, against {signed(flow.expected)} expected"


def report(games: Rulebook, found: Report) -> Screen:
    sums = {label: flow.amount for flow in found.flows if (label := _SOURCES.get(flow.source))}
    sums["The games"] = sum(flow.amount for flow in found.flows if flow.source not in _SOURCES)
    rows = [(amount, f"{label} **{signed(amount)}**") for label, amount in sums.items()]
    rows.sort(key=lambda row: -abs(row[0]))
    then, now, players = found.supply[0], found.supply[-1], found.players
    text = lines(
        f"The server holds {money(now, found.rules.currency)}. That is "
        f"**{signed(now - then)}** since {when(found.began, 'D')}.",
        f"Players: {players[Span.DAY]:,} today, {players[Span.WEEK]:,} this week and "
        f"{players[Span.SEASON]:,} this season.",
    )
    embed = page("Report", text, GOLD)
    embed.set_footer(
        text="Expected is with the best play. A gift can be innocent: /casino member shows more."
    )
    parts = {
        "Came in": [row for amount, row in rows if amount > 0],
        "Went out": [row for amount, row in rows if amount < 0],
        "What players won": [_game(games, flow) for flow in found.flows if flow.source in games],
        "Largest one-way gifts, all time": _gifts(found.gifts),
    }
    return _with_parts(Screen(embed, private=True), parts.items())


def _event(event: Tournament, entrant: Entrant) -> str:
    place = (
        "withdrawn" if entrant.withdrawn else f"number {entrant.place:,}" if entrant.place else ""
    )
    return dotted(title(event.terms), place, f"won {chips(entrant.prize)}" if entrant.prize else "")


def member(games: Rulebook, found: MemberFile, owner: int) -> Screen:
    account = found.account
    text = lines(
        f"{money(account.wallet.worth, found.rules.currency)}. First seen "
        f"{when(account.opened_at, 'D')}.",
        "They are banned." if account.banned else "",
        f"They are on a break until {when(account.break_until, 'f')}."
        if account.break_until > found.now
        else "",
    )
    buttons = [
        Button("History", routes.MemberHistory(account.user_id, "older", NEWEST).id(owner)),
        Button(
            "See a round",
            routes.MemberRoundForm(account.user_id).id(owner),
            enabled=bool(found.rounds),
        ),
    ]
    parts = {
        "Games": [
            dotted(
                games[row.game].title,
                count(row.won + row.lost + row.pushed, "round"),
                f"**{signed(row.net)}**",
            )
            for row in found.games
        ],
        "Gifts, on balance": _gifts(found.gifts),
        "Latest events": [_event(*one) for one in found.events],
        "Latest purchases": [
            dotted(shop.title(one.item), chips(one.price), when(one.at)) for one in found.purchases
        ],
        "Latest admin actions": map(log_line, found.log),
    }
    embed = page("", text).set_author(name=plain(account.name or "A member"))
    return _with_parts(Screen(embed, [buttons], private=True), parts.items())


def round_form(games: Rulebook, found: MemberFile, owner: int) -> Form:
    latest = {str(one.id): dotted(f"Round {one.id}", games[one.game].title) for one in found.rounds}
    fields = [
        Field("latest", "One of their latest", "", str(found.rounds[0].id), options=latest),
        Field("number", "Or any round's number", "History has them all.", required=False),
    ]
    return Form("See a round", routes.MemberRoundTyped().id(owner), fields)


def lobby(games: Rulebook, rules: HouseRules) -> Screen:
    """It holds nothing that can go out of date."""
    text = "Pick a game to see your own table. Nothing is staked until you deal."
    tables = [
        Button(game.title, routes.Lobby(game.name).id(), ButtonStyle.primary)
        for game in games
        if game.name not in rules.closed_games
    ]
    others = [
        Button(label, routes.Lobby(to).id())
        for to, label in _LOBBY.items()
        if getattr(rules, to, True)
    ]
    return Screen(page("The casino", text), [tables[:5], others[:-2], others[-2:]])


LOBBY_NOT_POSTED = notice("Discord did not take the lobby. Try again in a moment.")
LOBBY_POSTED = notice("The lobby is posted. Pin it, to keep it within reach.")


def open_tables(games: Rulebook, server: int, tables: Sequence[Table]) -> Screen:
    def row(table: Table) -> str:
        link = f"https://discord.com/channels/{server}/{table.channel_id}/{table.message_id}"
        return f"[{games[table.game].title}]({link}) in <#{table.channel_id}>"

    return notice(lines(*map(row, tables[:10])) or "No table is open. `/table open` starts one.")
