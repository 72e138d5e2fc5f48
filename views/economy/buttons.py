"""Buttons that several of a member's screens share."""

from collections.abc import Collection

from discord import ButtonStyle

from casino.house_rules import HouseRules
from casino.language import tr
from games import GAMES
from views import routes
from views.navigation import play
from views.screen import Button


def games(rules: HouseRules, only: Collection[str] | None = None) -> list[Button]:
    """To the member's table at each game that is open."""
    return [
        play(game)
        for game in GAMES
        if game.name not in rules.closed_games and (only is None or game.name in only)
    ]


def puzzle(rules: HouseRules) -> list[Button]:
    return [Button(tr("Puzzle"), routes.OpenPuzzle().id())] if rules.puzzle else []


def missions(rules: HouseRules) -> list[Button]:
    return [Button(tr("Missions"), routes.Missions().id())] if rules.missions else []


def give(rules: HouseRules, to: int | None = None) -> list[Button]:
    return [Button(tr("Give"), routes.Give(to).id())] if rules.give_cap else []


def tab(label: str, action: str, *, showing: bool) -> Button:
    """One of several views of a screen. The one that shows is lit, and cannot be pressed."""
    if showing:
        return Button(label, routes.Nowhere(label).id(), ButtonStyle.primary, enabled=False)
    return Button(label, action)
