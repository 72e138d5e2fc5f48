import pytest

from games import GAMES
from games.round import Move
from tests.releases.archive import RELEASES, recorded, releases_with
from views import routes
from views.play.baccarat import BaccaratView
from views.play.blackjack import BlackjackView
from views.play.deck import Deck

KINDS = {
    kind.name: kind
    for kind in vars(routes).values()
    if isinstance(kind, type) and getattr(kind, "name", "")
}


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_id_is_read_and_built_again_unchanged(release):
    forms = recorded(release, "forms") if release in releases_with("forms") else {}
    for id in (*recorded(release, "buttons"), *forms, "hint:7:12:sure"):
        name, owner, *details = id.split(":")
        assert KINDS[name].parse(details).id(int(owner)) == id


def test_a_handler_is_given_numbers_as_numbers():
    assert routes.Join.parse(["#3", "500"]) == routes.Join("#3", 500)


async def test_every_route_has_one_handler_and_cannot_be_given_another(club):
    router = club.env.bot.services.routes
    assert set(router) == set(KINDS) - {routes.Nowhere.name}
    with pytest.raises(ValueError, match="'deal' has a handler already"):
        router.add(routes.Deal, print)
    with pytest.raises(ValueError, match="'deal' has a handler already"):
        router |= {"deal": print}


@pytest.mark.parametrize(
    ("view", "labels"), [(BaccaratView, ["Raise 5"]), (BlackjackView, ["Hit", "Stand", "Raise 5"])]
)
def test_only_the_blackjack_games_always_show_hit_and_stand(view, labels):
    first, _ = view(GAMES["baccarat"], Deck()).move_buttons({Move("raise"): 500}, 500, str)
    assert [button.label for button in first] == labels


@pytest.mark.parametrize("route", [routes.Join(None, 5), routes.Join("a:b")])
def test_an_id_that_would_be_misread_is_not_built(route):
    with pytest.raises(ValueError, match="read back"):
        route.id()


def test_a_field_that_would_come_back_as_something_else_is_refused():
    with pytest.raises(TypeError, match="only int and str"):

        class Sure(routes.Route, name="sure"):
            sure: bool
