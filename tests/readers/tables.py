"""Shared tables, tournaments and boards."""

import re
from decimal import Decimal

from tests.readers.base import (
    AMOUNT,
    MEDALS,
    SEALED,
    Reader,
    Standing,
    read_amount,
    read_figure,
)


def _score(details):
    if seconds := re.search(r"(\d+\.\d+) s\b", details):
        return read_figure("^{} bets given away", details) or 0, Decimal(seconds[1])
    return read_figure("^{}", details)


class TableReader(Reader):
    # A shared table

    @property
    def turn(self):
        """Who is to move, or to answer."""
        return self._phrase("👉 (.+) to (?:play|answer)")

    @property
    def turn_to_bet(self):
        return self._phrase("👉 (.+) to bet")

    @property
    def clock(self):
        """When the turn, the step or the betting ends."""
        return read_figure("(?:time is up|[Bb]ets close) <t:{}:R>", self.text)

    @property
    def bets(self):
        """What each player has down for the next round."""
        listed = self._phrase(r"(?s)(?:Next round|Bets close|Bets are open)(.*)") or ""
        lines = re.findall(rf"^(\S+) · (?:.* · )?({AMOUNT})(?: with the fee)?$", listed, re.M)
        bets = {name: read_amount(amount) for name, amount in lines}
        for standing, details in self._standing_lines:
            if bet := SEALED if "🔒" in details else read_figure("bets {}", details):
                bets[standing.name] = bet
        return bets

    @property
    def spot_totals(self):
        """What a baccarat table has on each spot."""
        line = self._phrase(r"^((?:(?:Player|Banker|Tie)(?: pair)? [\d,]+(?: · )?)+)$") or ""
        spots = (part.rpartition(" ") for part in line.split(" · ") if part)
        return {spot: read_amount(amount) for spot, _, amount in spots}

    @property
    def road(self):
        """Who won each coup on the first row of the big road."""
        return re.findall(r"\[r([PB])\]", self._phrase(r"^(\[r.*)") or "")

    @property
    def nets(self):
        """What each seat won or lost."""
        return self._amounts_by_name(r"^(\S+) {}(?: \(.*\))? · has ")

    @property
    def balances(self):
        return self._amounts_by_name(r"^(\S+) .* · has {}$")

    @property
    def played_for(self):
        return self._names(r"(?:Time ran out for|The dealer played for) (.+?)(?:, so .*)?\.$")

    # Tournaments, and boards

    @property
    def progress(self):
        """A live event's round, and how many it has."""
        return self._pair(r"Round (\d+) of (\d+)")

    @property
    def stack(self):
        return read_figure("Tournament stack {}", self.text)

    @property
    def rounds_left(self):
        return read_figure("{} rounds? left", self.text)

    @property
    def buy_in(self):
        return read_figure("Buy-in {}", self.text)

    @property
    def pool(self):
        return read_figure("Pool {}", self.text)

    @property
    def _standing_lines(self):
        lines = re.findall(r"^([🥇🥈🥉–]|` ?\d+`) (.+?) · (.*)", self.text, re.MULTILINE)
        for place, name, details in lines:
            rank = MEDALS[place] if place in MEDALS else int(place.strip("`"))
            yield Standing(rank, name, _score(details)), details

    @property
    def standings(self):
        """The rows of a leaderboard, a league, a podium or a table's stacks."""
        return [standing for standing, _ in self._standing_lines]

    @property
    def scores(self):
        return {standing.name: standing.score for standing in self.standings}

    def _beside_standings(self, pattern):
        found = ((one.name, read_figure(pattern, details)) for one, details in self._standing_lines)
        return {name: figure for name, figure in found if figure is not None}

    @property
    def prizes(self):
        return self._beside_standings("wins {}")

    @property
    def points(self):
        return self._beside_standings("{} points?")

    @property
    def rounds_played(self):
        return self._beside_standings(r"{}/\d+")

    @property
    def knocked_out(self):
        at_a_table = [one.name for one, details in self._standing_lines if "· out" in details]
        return at_a_table or self._names(r"Out after that round: (.+)\.")

    @property
    def away(self):
        return [one.name for one, details in self._standing_lines if "· away" in details]

    @property
    def own_rank(self):
        return read_figure("(?:You are number|· rank) {}", self.text)

    @property
    def champions(self):
        """Who is said to have won a tournament, a season or a league."""
        if self._phrase(r"(\d+) players share the title"):
            return [standing.name for standing in self.standings if standing.rank == 1]
        sharing_a_title = self._names("^(?:### )?(.+) (?:takes|share) the title")
        return sharing_a_title or self._names("Won by (.+) on ")

    @property
    def season_ended(self):
        return read_figure("Season {} is over", self.text)
