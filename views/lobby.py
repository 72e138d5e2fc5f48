"""The lobby: a lasting message in a channel."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.language import in_public, marktr, tr
from games.rulebook import Rulebook
from storage.tables import Table
from views import routes
from views.screen import Button, Screen, fixed_notice, notice, page
from views.text import lines

_LOBBY = {
    "daily": marktr("Daily bonus"),
    "puzzle": marktr("Puzzle"),
    "missions": marktr("Missions"),
    "shop": marktr("Shop"),
    "tables": marktr("Open tables"),
    "events": marktr("Coming events"),
}


@in_public()
def lobby(games: Rulebook, rules: HouseRules) -> Screen:
    """Only the house rules can change it."""
    text = tr("Pick a game to see your own table. Nothing is staked until you deal.")
    tables = [
        Button(game.title, routes.Lobby(game.name).id(), ButtonStyle.primary)
        for game in games
        if game.name not in rules.closed_games
    ]
    others = [
        Button(tr(label), routes.Lobby(to).id())
        for to, label in _LOBBY.items()
        if getattr(rules, to, True)
    ]
    return Screen(
        page(tr("The casino"), text),
        [tables[:5], *(others[at : at + 2] for at in range(0, len(others), 2))],
    )


LOBBY_NOT_POSTED = fixed_notice("Discord did not take the lobby. Try again in a moment.")
LOBBY_POSTED = fixed_notice("The lobby is posted. Pin it, to keep it within reach.")


def open_tables(games: Rulebook, server: int, tables: Sequence[Table]) -> Screen:
    def row(table: Table) -> str:
        link = f"https://discord.com/channels/{server}/{table.channel_id}/{table.message_id}"
        return tr(
            "{event} in {channel}",
            event=f"[{games[table.game].title}]({link})",
            channel=f"<#{table.channel_id}>",
        )

    return notice(
        lines(*map(row, tables[:10])) or tr("No table is open. `/table open` starts one.")
    )
