"""A member's own pages."""

import re

from tests.readers.base import (
    AMOUNT,
    Reader,
    read_amount,
    read_figure,
)
from views.earned import ACHIEVEMENTS


class PageReader(Reader):
    @property
    def titles(self):
        """The tournaments that a member's statistics say they have won."""
        return self._names(r"^🏆 \d+ titles? · (.+)")

    @property
    def tickets(self):
        return read_figure("You hold {} ticket", self.text)

    @property
    def entries(self):
        """The amounts in a member's history, the newest first."""
        lines = re.findall(rf"^({AMOUNT}) .* · <t:\d+:R>$", self.text, re.MULTILINE)
        return [read_amount(amount) for amount in lines]

    @property
    def record(self):
        """For each game in a member's statistics: the rounds won, lost and pushed."""
        games = re.findall(r"(\d+) won, (\d+) lost, (\d+) pushed", self.text)
        return [tuple(map(int, game)) for game in games]

    @property
    def net_by_game(self):
        """On Me, by the game's title."""
        return self._amounts_by_name(r"^(.+) · [\d,]+ rounds? · {}$")

    @property
    def achievements(self):
        """Those on a page of the list, and whether each is held."""
        codes = {words: code for code, words in ACHIEVEMENTS.items()}
        lines = re.findall(r"^([⭐⬜]) (.+)", self.text, re.MULTILINE)
        return {codes[words]: mark == "⭐" for mark, words in lines}

    @property
    def new_achievements(self):
        named = self._phrase("^⭐ New: (.+)") or ""
        return {code for code, words in ACHIEVEMENTS.items() if words in named}
