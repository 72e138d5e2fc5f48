"""A private message that is opened beside a game, such as a hint. The game's own stays as it is."""

from casino.house_rules import HouseRules
from casino.language import tr
from games.round import Game
from views import navigation, routes
from views.screen import Button


def back() -> Button:
    """To the game, by taking this message out of its way."""
    return navigation.back(routes.Dismiss())


def rules(game: Game, house: HouseRules, *, has_own_limits: bool, of_private: bool) -> Button:
    """An event or a challenge has its own limits, which the button takes along."""
    limits = house.limits(game, game.spots[0]) if has_own_limits else ()
    route = routes.RulesAside if of_private else routes.Rules
    return Button(tr("Rules"), route(game.name, *limits).id())


def standings(tournament_id: int, *, of_private: bool) -> Button:
    route = routes.StandingsAside if of_private else routes.Standings
    return Button(tr("Standings"), route(f"#{tournament_id}").id())


def way_out() -> list[Button]:
    return [back(), navigation.home()]
