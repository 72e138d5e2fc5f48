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


_SEAT = re.compile(
    rf"""^(?P<to_act>👉\ )?(?P<leads>🥇\ )?(?P<name>\S+)
    (?P<cards>\ ▸?\[[^·\n]*?)?
    (?:(?:\ ·)?\ (?P<net>[+−±][\d,.]+|push))?
    (?:\ ·\ bet\ (?P<stake>{AMOUNT})(?:\ 🛡️{AMOUNT})?)?
    (?:\ ·\ (?P<figure>{AMOUNT})(?:\ 🛡️{AMOUNT})?)?
    (?:\ ·\ (?:bets|next)\ (?P<bets>[^·\n]+?))?
    (?:\ ·\ (?P<standing>away|out|withdrawn))?
    (?:(?P<sealed>\ 🔒)|\ 🔒(?P<locked>[^·\n⏱]+?))?(?P<timed_out>\ ⏱️)?$""",
    re.MULTILINE | re.VERBOSE,
)


class TableReader(Reader):
    # A shared table

    def _seats_with(self, part):
        text = self.text.replace("\N{NO-BREAK SPACE}", " ")
        text = re.sub(r" · (?=\S+ (?:[+−±]\d|push))", "\n", text)  # a crowd's share lines
        return [seat for seat in _SEAT.finditer(text) if seat[part]]

    def _pointed_at(self, *, in_play):
        seats = self._seats_with("to_act")
        # Only a hand that is in play has cards and no result.
        names = [s["name"] for s in seats if bool(s["cards"] and not s["net"]) == in_play]
        return ", ".join(names) or None

    @property
    def turn(self):
        """Who is to move, or to answer."""
        return self._pointed_at(in_play=True)

    @property
    def turn_to_bet(self):
        return self._pointed_at(in_play=False)

    @property
    def clock(self):
        """When the turn, the step or the betting ends."""
        return read_figure("(?:[Tt]ime is up|[Bb]ets close) <t:{}:R>", self.text)

    @property
    def bets(self):
        """What each player has down for the next round, on all spots and without any fee."""
        sealed = {seat["name"]: SEALED for seat in self._seats_with("sealed")}
        return sealed | {
            seat["name"]: sum(map(read_amount, re.findall(AMOUNT, seat[part])))
            for part in ("bets", "locked")
            for seat in self._seats_with(part)
        }

    @property
    def spot_totals(self):
        """What a crowded baccarat table has on each spot."""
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
        seats = self._seats_with("net")
        return {s["name"]: read_amount(re.sub("push|±0", "0", s["net"])) for s in seats}

    @property
    def balances(self):
        """Between rounds, each seat's chips or its tournament stack."""
        seats = (s for s in self._seats_with("figure") if s["net"] or not s["cards"])
        return {seat["name"]: read_amount(seat["figure"]) for seat in seats}

    @property
    def stakes(self):
        """What each seat has on the round in play."""
        seats = (s for s in self._seats_with("figure") if s["cards"] and not s["net"])
        return {seat["name"]: read_amount(seat["stake"] or seat["figure"]) for seat in seats}

    @property
    def leaders(self):
        return [seat["name"] for seat in self._seats_with("leads")]

    def _seats_that_are(self, standing):
        return [s["name"] for s in self._seats_with("standing") if s["standing"] == standing]

    @property
    def played_for(self):
        marked = [seat["name"] for seat in self._seats_with("timed_out")]
        return marked or self._names(r"The dealer played for (.+?)\.$")

    # Tournaments, and boards

    @property
    def progress(self):
        """A live event's round, in play or being bet on, and how many it has."""
        on_show, coming = self._pair(r"[Rr]ound (\d+) of (\d+)"), self._phrase(r"^Round (\d+): ")
        return (int(coming), on_show[1]) if coming else on_show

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
        """The rows of a leaderboard, a league or a podium."""
        return [standing for standing, _ in self._standing_lines]

    @property
    def scores(self):
        return {standing.name: standing.score for standing in self.standings}

    def _beside_standings(self, pattern):
        found = ((one.name, read_figure(pattern, details)) for one, details in self._standing_lines)
        return {name: figure for name, figure in found if figure is not None}

    @property
    def prizes(self):
        return self._beside_standings("prize {}")

    @property
    def points(self):
        return self._beside_standings("{} points?")

    @property
    def rounds_played(self):
        return self._beside_standings(r"{}/\d+")

    @property
    def knocked_out(self):
        listed = [one.name for one, details in self._standing_lines if "· out" in details]
        return self._seats_that_are("out") or listed or self._names(r"Out after that round: (.+)\.")

    @property
    def away(self):
        return self._seats_that_are("away")

    @property
    def own_rank(self):
        marked = (one.rank for one, details in self._standing_lines if details.endswith("👈"))
        return read_figure("(?:You are number|· rank) {}", self.text) or next(marked, None)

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
