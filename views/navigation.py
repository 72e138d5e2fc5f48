"""The buttons that keep a screen from being a dead end."""

from discord import ButtonStyle

from casino.language import tr
from games.chips import Chips
from games.round import Game
from views import routes
from views.screen import Button, Screen
from views.text import short_chips


def home() -> Button:
    """On a public screen it opens a private Home for whoever presses it."""
    return Button(tr("Home"), routes.Home().id())


def back(to: routes.Route | None = None) -> Button:
    """To the screen above this one, which is Home unless another is named."""
    return Button(tr("Back"), (to or routes.Home()).id())


def leading_home(text: str) -> Screen:
    return Screen(content=text, rows=[[home()]], private=True)


def button(label: str, to: routes.Route) -> Button:
    return Button(label, to.id())


def short_name(game: Game) -> str:
    """For a row of buttons, which has no room for titles."""
    return game.name.capitalize()


def play(game: Game) -> Button:
    """Shows whoever presses it their own table. Nothing is staked."""
    return Button(short_name(game), routes.Lobby(game.name).id(), ButtonStyle.primary)


def collect(bonus: Chips) -> Button:
    label = tr("Collect {amount}", amount=short_chips(bonus))
    return Button(label, routes.CollectBonus().id(), ButtonStyle.success)
