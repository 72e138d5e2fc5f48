"""The admins' desk: what is waiting for them, and the way to each of their tools."""

from discord import ButtonStyle

from casino.admin.desk import Overview
from casino.language import tr, trn
from views import routes
from views.admin import season
from views.home import orders_to_hand_over
from views.navigation import back
from views.screen import FELT, GOLD, Button, Screen, in_rows, page
from views.text import dotted, lines, subhead


def _tool(label: str, route: routes.Route, *, waiting: int = 0) -> Button:
    return Button(label, route.id(), ButtonStyle.primary if waiting else ButtonStyle.secondary)


def _records() -> list[Button]:
    return [
        _tool(tr("Report"), routes.Report()),
        _tool(tr("Member"), routes.PickMember()),
        _tool(tr("Log"), routes.LogLines()),
    ]


def _staffs_tools(found: Overview) -> list[list[Button]]:
    return [_records(), [_tool(tr("Orders"), routes.StockPage(0), waiting=found.orders), back()]]


def _admins_tools(found: Overview, faults: int) -> list[list[Button]]:
    return [
        [
            _tool(tr("Setup"), routes.Setup()),
            _tool(tr("Checkup"), routes.Checkup(), waiting=faults),
            _tool(tr("Shop"), routes.StockPage(0), waiting=found.orders),
        ],
        _records(),
        [_tool(tr("Drops"), routes.Drops()), _tool(tr("More"), routes.DeskMore()), back()],
    ]


def desk(found: Overview, faults: int, *, is_admin: bool = True) -> Screen:
    """`faults` is how many things the checkup finds to mend."""
    to_mend = trn(
        "🔧 The checkup finds **{n} thing** to mend.",
        "🔧 The checkup finds **{n} things** to mend.",
        faults,
    )
    waiting = lines(orders_to_hand_over(found.orders), to_mend if faults else "")
    players = trn(
        "👥 {n} member has played today, outside events and challenges.",
        "👥 {n} members have played today, outside events and challenges.",
        found.players_today,
    )
    text = lines(
        subhead(tr("Waiting for you") if waiting else tr("Nothing is waiting")),
        waiting,
        f"🏁 {season.when_it_ends(found.season)}" if is_admin or found.season.ends_at else "",
        season.tickets_lost(found.season) if found.season.ends_at else "",
        players if found.players_today else "",
    )
    rows = _admins_tools(found, faults) if is_admin else _staffs_tools(found)
    return Screen(page(tr("The desk"), text, GOLD if waiting else FELT), rows, private=True)


def more() -> Screen:
    """The tools that are seldom wanted, each with what it is for."""
    tools = [
        (_tool(tr("Season"), routes.Season()), tr("end it now")),
        (_tool(tr("Grant"), routes.GrantForm()), tr("pay every entrant of an event")),
        (_tool(tr("Lobby"), routes.PostLobby()), tr("post members' buttons here")),
        (_tool(tr("Import"), routes.ImportChoice()), tr("balances from a file")),
        (_tool(tr("Export"), routes.Export()), tr("balances as a file")),
    ]
    text = lines(*(dotted(f"**{tool.label}**", use) for tool, use in tools))
    rows = in_rows([*(tool for tool, _ in tools), back(routes.Desk())])
    return Screen(page(dotted(tr("The desk"), tr("More")), text), rows, private=True)
