"""Stacked shoes for the real bot, through the `games` argument of `create_bot`."""

from games import GAMES
from games.cards import Card
from games.rulebook import Rulebook
from games.shuffle import Lanes, Seeds, Stacked


class Rigging:
    """Gives each new round the next stack, and remembers which, so that the round replays."""

    def __init__(self):
        self._waiting = []
        self._by_seed = {}
        self.games = Rulebook(*map(self._rigged, GAMES))

    def stack(self, cards, lightning=None):
        struck = {Card.parse(code): times for code, times in (lightning or {"4H": 8}).items()}
        self._waiting.append(Stacked([Card.parse(code) for code in cards.split()], struck))

    def _instead_of(self, seeds):
        if isinstance(seeds, Seeds) and seeds.server not in self._by_seed:
            self._by_seed[seeds.server] = self._waiting.pop(0) if self._waiting else seeds
        return self._by_seed[seeds.server] if isinstance(seeds, Seeds) else seeds

    def _rigged(self, game):
        def deal(play, bets, shuffle):
            if isinstance(shuffle, Lanes):
                shuffle.shuffle = self._instead_of(shuffle.shuffle)
            game.__init__(play, bets, self._instead_of(shuffle))

        return type(game.__name__, (game,), {"__init__": deal})
