"""The rules. Pure functions of seeds, bets and moves, on the standard library alone."""

import compat
from games.baccarat import Baccarat
from games.blackjack import Blackjack
from games.madness import Madness
from games.rulebook import Rulebook

GAMES = Rulebook(
    Blackjack,
    Madness,
    Baccarat,
)

compat.install(__name__)
