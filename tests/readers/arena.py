"""An arena's room, and a player's own seat."""

import re

from tests.readers.base import Reader, read_figure


class ArenaReader(Reader):
    @property
    def chosen(self):
        """In an arena's step: how many have chosen, of how many."""
        return self._pair(r"(\d+) of (\d+) have chosen")

    @property
    def waiting_for(self):
        return self._names(r"Waiting for (.+)\.")

    # My seat

    @property
    def choice(self):
        """What they have chosen in the present step."""
        return self._phrase(r"You chose (.+)\.")

    @property
    def next_bet(self):
        return read_figure("Your next bet is {}", self.text)

    @property
    def place(self):
        """Their rank, and among how many."""
        return self._pair(r"Rank (\d+) of (\d+)")

    @property
    def has_stopped(self):
        """Whether it says that it is no longer kept current."""
        return bool(re.search("Follow the room", self.text))
