from games import GAMES, coach
from games.chips import CHIP
from games.shuffle import Seeds
from games.twenty_one import TwentyOne
from tests.recipes.project import Project

IMPORT = "from games.highcard import HighCard\n"
MOVES = """
    "raise": marktr("Raise"),
    "fold": marktr("Fold"),"""
LINES = """
RAISE_OR_FOLD = marktr("Raise or fold?")
SHOWDOWN = marktr("Cards up.")"""
# A card beats 4 of the other 51 for each rank below it. Raise when that is over a quarter of them.
RETURNS = """

def high_card_returns(game):
    wins = [4 * below / 51 for below in range(13)]
    net = sum(max(4 * chance - 2, -1) for chance in wins) / 13
    return [odds.Return("Ante", 1 + net, None)]
"""
# `make odds`, without the half minute that the other games take.
MAKE_ODDS = "from scripts import analyse; analyse.main([analyse.HighCard])"


def add_high_card(project):
    project.copy("tests/recipes/high_card/engine.py", to="games/highcard.py")
    project.insert("games/__init__.py", IMPORT, after="import Blackjack\n")
    project.insert("games/__init__.py", "    HighCard,\n", after="    Baccarat,\n")

    project.copy("tests/recipes/high_card/view.py", to="views/play/highcard.py")
    project.insert("views/text.py", MOVES, after="_MOVES = {")
    project.insert("views/dealer.py", LINES, after='marktr("No more bets.")')
    project.insert("views/dealer.py", "RAISE_OR_FOLD, SHOWDOWN, ", after="return sorted({")

    project.copy("tests/recipes/high_card/cog.py", to="cogs/highcard.py")

    project.insert("scripts/analyse.py", IMPORT, after="import Blackjack\n")
    project.insert("scripts/analyse.py", RETURNS, after="madness_sheet), side_bet]\n")
    entry = "    HighCard: high_card_returns,\n"
    project.insert("scripts/analyse.py", entry, after="    Baccarat: baccarat_returns,\n")


def test_a_fourth_game_is_added_by_the_recipe(tmp_path):
    project = Project(tmp_path)
    add_high_card(project)
    project.python("-c", MAKE_ODDS)
    project.python("-m", "pytest", "-q", "tests/recipes/with_high_card.py")


def test_the_games_declared_coached_are_those_that_the_coach_has_values_for():
    assert {game.name for game in GAMES if game.coached} == coach.COLUMNS.keys()


def test_a_game_declared_for_the_arena_is_a_twenty_one_or_has_no_moves():
    for game in GAMES:
        if game.plays_in_arena and not issubclass(game, TwentyOne):
            bets = {spot.name: 10 * CHIP for spot in game.spots}
            assert game([bets], Seeds(bytes(32), "")).finished, game.title
