"""A challenge's message, and a member's page of challenges."""

import re

from tests.readers.base import Reader, read_figure


class ChallengeReader(Reader):
    @property
    def match_stacks(self):
        return self._amounts_by_name(r"^(?:[^\w ]+ )?(\w+) · stack {}$")

    @property
    def match_winner(self):
        return self._phrase(r"🏆 (\w+) (?:wins|takes)")

    @property
    def match_prize(self):
        return read_figure(r"🏆 \w+ takes {}", self.text)

    @property
    def ready(self):
        """Those who have made their sealed bet or choice."""
        return re.findall(r"🔒 (\w+)", self.text)

    @property
    def rivalry(self):
        """Who leads, if anyone does, and the score."""
        if level := self._phrase(r"rivalry is level at (\d+)"):
            return None, int(level), int(level)
        found = re.search(r"(\w+) leads the rivalry (\d+) to (\d+)", self.text)
        return found and (found[1], int(found[2]), int(found[3]))
