"""The buttons that keep a screen from being a dead end."""

from casino.language import tr
from views import routes
from views.screen import Button


def home() -> Button:
    """On a public screen it opens a private Home for whoever presses it."""
    return Button(tr("Home"), routes.Home().id())


def back(to: routes.Route | None = None) -> Button:
    """To the screen above this one, which is Home unless another is named."""
    return Button(tr("Back"), (to or routes.Home()).id())
