"""Routes of Home, the guide and the lobby."""

from views.routes.route import Page, Route


class Home(Route, name="home"): ...


class HomeMore(Route, name="home-more"): ...


class Rules(Route, name="rules"):
    """With the limits of the event or the challenge that it is opened from, if any."""

    game: str
    min_bet: int | None = None
    max_bet: int | None = None


class RulesPage(Page, name="rules-page"):
    game: str | None = None  # or else the first that is open
    page: int | None = None
    min_bet: int | None = None
    max_bet: int | None = None


class OddsPage(Route, name="odds-page"):
    game: str | None = None


class ChartPage(Route, name="chart"):
    game: str


class OpenTables(Route, name="tables"):
    page: int | None = None


class NewTableForm(Route, name="new-table"): ...


class NewTableTyped(Route, name="new-table-typed"): ...


class CallDealer(Route, name="voice-join"): ...


class DismissDealer(Route, name="voice-leave"): ...


class Lobby(Route, name="lobby"):
    """Opens a part of the casino in a new message, and leaves the one that was pressed."""

    to: str  # a game, or another part of the casino


class FirstTable(Route, name="first-table"):
    """The member's table at the first game that is open."""


class PostLobby(Route, name="post-lobby"): ...
