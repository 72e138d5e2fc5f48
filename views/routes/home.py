"""Routes of Home and the lobby."""

from views.routes.route import Route


class Rules(Route, name="rules"):
    game: str


class Lobby(Route, name="lobby"):
    to: str  # a game, or another part of the casino


class Home(Route, name="home"): ...


class HomeMore(Route, name="home-more"): ...
