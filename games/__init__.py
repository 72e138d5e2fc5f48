"""The rules. Pure functions of seeds, bets and moves, on the standard library alone."""

from games.blackjack import Blackjack
from games.rulebook import Rulebook

GAMES = Rulebook(
    Blackjack,
)
