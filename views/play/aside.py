"""A private message that is opened beside a game, such as a hint. The game's own stays as it is."""

from casino.language import tr
from views import navigation, routes
from views.screen import Button


def back() -> Button:
    """To the game, by taking this message out of its way."""
    return navigation.back(routes.Dismiss())


def rules(game: str, *, of_private: bool) -> Button:
    return Button(tr("Rules"), (routes.RulesAside if of_private else routes.Rules)(game).id())


def standings(tournament_id: int, *, of_private: bool) -> Button:
    route = routes.StandingsAside if of_private else routes.Standings
    return Button(tr("Standings"), route(f"#{tournament_id}").id())


def way_out() -> list[Button]:
    return [back(), navigation.home()]
