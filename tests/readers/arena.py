"""An arena."""

from tests.readers.base import Reader


class ArenaReader(Reader):
    @property
    def chosen(self):
        """In an arena's step: how many have chosen, of how many."""
        return self._pair(r"(\d+) of (\d+) chosen")

    @property
    def waiting_for(self):
        return self._names(r"Waiting for (.+)\.")
