"""What a correction says that it has changed."""

import re

from tests.readers.base import Reader, read_figure


class CorrectionReader(Reader):
    @property
    def disqualified(self):
        return self._phrase("^### (.+) is disqualified")

    @property
    def lose_the_title(self):
        return self._names(r"The title is taken from (.+?)\.")

    @property
    def bets_recalled(self):
        return read_figure("Undealt bets of {} were", self.text)

    @property
    def recalled_from(self):
        return re.findall("The entry to (.+) was cancelled", self.text)

    @property
    def taken_back(self):
        return read_figure("{} of the prize was taken back", self.text)

    @property
    def gains(self):
        return self._amounts_by_name(r"(?:It went to:|,) (\w+) (?=\+){}")

    @property
    def unrecovered(self):
        return read_figure("{} could not be recovered", self.text)

    @property
    def league_changes(self):
        """By "league" and "seat": who has lost it, and who has gained it."""
        return {
            what: (
                self._names(rf"{what} is taken from (.+?)\."),
                self._names(rf"{what} goes to (.+?)\."),
            )
            for what in ("league", "seat")
        }
