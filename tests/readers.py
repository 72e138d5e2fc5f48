"""The facts on a screen, read from the English text that was sent.

Outside `tests/views/`, this is where tests know how a screen is worded and laid out. When a view
changes, mend its reader here, and the tests of behaviour stay as they are.
"""

import re
from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from views.earned import ACHIEVEMENTS, MISSIONS

SEALED = "sealed"
"""In place of the amount of a bet that is down, but not shown."""

ERASED = "A member"
"""In place of the name of someone who has been erased."""

DONE = "done"
"""In place of the progress of a mission."""

_AMOUNT = r"[+−]?\d[\d,]*(?:\.\d+)?"
_CARD = r"\[(?P<card>[2-9TJQKA][SHDC]|back)[2x]?\]"
_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3, "–": None}


class Hand(NamedTuple):
    cards: str  # as `club.stack` takes them, with "back" for one that is face down
    total: int | None


class Standing(NamedTuple):
    rank: int | None
    name: str
    score: Decimal | tuple[Decimal, Decimal]  # by skill: the bets given away, and the seconds


class Note(Enum):
    """What a screen may say has happened. The value is the pattern that finds it."""

    # Of a round
    BET_NOT_TAKEN = "Your new bet was not taken"
    OLD_RESULT = "Your last round"
    PLAYED_OUT = "Played out for you"
    VOID = "round (is|was) void"
    ANSWER_FAILED = "Discord did not take my answer"
    # Of a shared table
    CLOSED = r"This table is closed\."
    CLOSED_AS_IDLE = r"closed after \d+ minutes"
    PLAYED_TO_THE_END = "The tournament is over"
    FINAL_TO_COME = "go on to the final"
    # Of a tournament
    NOT_STARTED = "(?m)^Starts "
    OPEN_PLAY = "Play until"
    AWAITING_FINAL = "until the final"
    FINISHED = "(?m)^Finished "
    CANCELLED = "Cancelled by a host"
    TOO_FEW_ENTERED = "too few entered"
    NOBODY_QUALIFIED = "Nobody played enough"
    TITLE_WON = "(takes|shares?) the title"
    ENTERED = "You are in "


class _HandLine(NamedTuple):
    name: str
    hand: Hand
    wager: Decimal | None
    pointed_at: bool


def _amount(text):
    return Decimal(text.replace(",", "").replace("−", "-"))


def _figure(pattern, text):
    """The amount that stands at the pattern's `{}`, or None."""
    found = re.search(pattern.replace("{}", f"(?P<amount>{_AMOUNT})"), text, re.MULTILINE)
    return found and _amount(found["amount"])


def amount_in(label):
    return _figure("{}$", label)


def _hand_line(line):
    caption = line[: re.search(_CARD, line).start()].strip()
    name, _, details = caption.removeprefix("👉 ").partition(" · ")
    total = 21 if details.startswith("blackjack") else _figure("^(?:soft )?{}", details)
    return _HandLine(
        name,
        Hand(" ".join(re.findall(_CARD, line)), total and int(total)),
        wager=_figure("(?:bet|doubled to|→) {}$", details),
        pointed_at=caption.startswith("👉"),
    )


def _score(details):
    if seconds := re.search(r"(\d+\.\d+) s\b", details):
        return _figure("^{} bets given away", details) or 0, Decimal(seconds[1])
    return _figure("^{}", details)


class Readers:
    """For a class that has `text`. What is not on the screen reads as None, or as empty."""

    def _phrase(self, pattern):
        found = re.search(pattern, self.text, re.MULTILINE)
        return found and found[1]

    def _names(self, pattern):
        names = self._phrase(pattern)
        return names.split(", ") if names else []

    def _pair(self, pattern):
        found = re.search(pattern, self.text, re.MULTILINE)
        return found and (int(found[1]), int(found[2]))

    def _amounts_by_name(self, pattern):
        lines = re.findall(pattern.replace("{}", f"({_AMOUNT})"), self.text, re.MULTILINE)
        return {name: _amount(amount) for name, amount in lines}

    @property
    def notes(self):
        return {note for note in Note if re.search(note.value, self.text)}

    @property
    def times(self):
        """Every moment that is named, in seconds."""
        return [int(at) for at in re.findall(r"<t:(\d+):\w>", self.text)]

    @property
    def balance(self):
        return _figure("(?:Balance|🪙 You have|🪙 .+ has) {}", self.text)

    # Cards

    @property
    def _hand_lines(self):
        one_line_each = re.sub(rf"\n#* ?(?={_CARD})", " ", self.text).splitlines()
        with_cards = (line for line in one_line_each if re.search(_CARD, line))
        return [_hand_line(line) for line in with_cards if not line.startswith(("⚡", "In the"))]

    @property
    def _players_lines(self):
        return [line for line in self._hand_lines if line.name != "Dealer"]

    @property
    def dealer(self):
        return self.hand_of("Dealer")

    @property
    def hands(self):
        """All but the dealer's, in order. In baccarat, Player's and then Banker's."""
        return [line.hand for line in self._players_lines]

    @property
    def hand(self):
        (only,) = self.hands
        return only

    def hand_of(self, name):
        return next((line.hand for line in self._hand_lines if line.name == name), None)

    @property
    def active_hand(self):
        """Of several, the first that is marked as the one to act."""
        return next((line.hand for line in self._players_lines if line.pointed_at), None)

    @property
    def cards(self):
        """Every card that is face up, anywhere on the screen."""
        return set(re.findall(_CARD, self.text)) - {"back"}

    @property
    def lightning(self):
        return {card: int(times) for card, times in re.findall(rf"{_CARD}×(\d+)", self.text)}

    # A round

    @property
    def round_id(self):
        return _figure("[Rr]ound (?:id )?{}(?: · next commitment .*)?$", self.text)

    @property
    def wagers(self):
        """What rides on each of `hands`."""
        return [line.wager for line in self._players_lines]

    @property
    def slip(self):
        """The stakes on a bet slip, by spot."""
        return self._amounts_by_name(r"^([\w ]+) · {}$")

    @property
    def outcomes(self):
        """The net of each bet, and then any fee. In an arena, of each line of play."""
        lines = re.findall(rf"^([✅❌🤝🧾]) .*: ({_AMOUNT})(?: back)?$", self.text, re.MULTILINE)
        return [0 if sign == "🤝" else _amount(net) for sign, net in lines]

    @property
    def result(self):
        """A solo round's net. Where the screen adds it up, that sum must be right."""
        if not self.outcomes:
            return _figure("^Last round .* · {}$", self.text)
        net = sum(self.outcomes)
        if told := self._phrase(r"^You (win \S+ in all|lose \S+ in all|break even)$"):
            assert net == (_figure("{}", told.replace("lose ", "−")) or 0), self.text
        return net

    @property
    def refund(self):
        return _figure("all {} that you put down", self.text)

    @property
    def round_voided(self):
        return _figure("voided round {}", self.text)

    @property
    def earned(self):
        """The missions and achievements that are announced."""
        lines = "\n".join(re.findall("^(?:🎯|🏅 Achievement).*", self.text, re.MULTILINE))
        named = [*MISSIONS.items(), *ACHIEVEMENTS.items()]
        return {code for code, words in named if re.search(f" {words}(:| ·|$)", lines, re.M)}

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
        return _figure("(?:time is up|[Bb]ets close) <t:{}:R>", self.text)

    @property
    def bets(self):
        """What each player has down for the next round."""
        listed = self._phrase(r"(?s)(?:Next round|Bets close|Bets are open)(.*)") or ""
        lines = re.findall(rf"^(\S+) · (?:.* · )?({_AMOUNT})(?: with the fee)?$", listed, re.M)
        bets = {name: _amount(amount) for name, amount in lines}
        for standing, details in self._standing_lines:
            if bet := SEALED if "🔒" in details else _figure("bets {}", details):
                bets[standing.name] = bet
        return bets

    @property
    def spot_totals(self):
        """What a baccarat table has on each spot."""
        line = self._phrase(r"^((?:(?:Player|Banker|Tie)(?: pair)? [\d,]+(?: · )?)+)$") or ""
        spots = (part.rpartition(" ") for part in line.split(" · ") if part)
        return {spot: _amount(amount) for spot, _, amount in spots}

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
    def chosen(self):
        """In an arena's step: how many have chosen, of how many."""
        return self._pair(r"(\d+) of (\d+) chosen")

    @property
    def waiting_for(self):
        return self._names(r"Waiting for (.+)\.")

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
        return _figure("Tournament stack {}", self.text)

    @property
    def rounds_left(self):
        return _figure("{} rounds? left", self.text)

    @property
    def buy_in(self):
        return _figure("Buy-in {}", self.text)

    @property
    def pool(self):
        return _figure("Pool {}", self.text)

    @property
    def _standing_lines(self):
        lines = re.findall(r"^([🥇🥈🥉–]|` ?\d+`) (.+?) · (.*)", self.text, re.MULTILINE)
        for place, name, details in lines:
            rank = _MEDALS[place] if place in _MEDALS else int(place.strip("`"))
            yield Standing(rank, name, _score(details)), details

    @property
    def standings(self):
        """The rows of a leaderboard, a league, a podium or a table's stacks."""
        return [standing for standing, _ in self._standing_lines]

    @property
    def scores(self):
        return {standing.name: standing.score for standing in self.standings}

    def _beside_standings(self, pattern):
        found = ((one.name, _figure(pattern, details)) for one, details in self._standing_lines)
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
        return _figure("(?:You are number|· rank) {}", self.text)

    @property
    def champions(self):
        """Who is said to have won a tournament, a season or a league."""
        if self._phrase(r"(\d+) players share the title"):
            return [standing.name for standing in self.standings if standing.rank == 1]
        sharing_a_title = self._names("^(?:### )?(.+) (?:takes|share) the title")
        return sharing_a_title or self._names("Won by (.+) on ")

    @property
    def season_ended(self):
        return _figure("Season {} is over", self.text)

    # A member's own pages

    @property
    def titles(self):
        """The tournaments that a member's statistics say they have won."""
        return self._names(r"^🏆 \d+ titles?\n(.+)")

    @property
    def tickets(self):
        return _figure("You hold {} ticket", self.text)

    @property
    def entries(self):
        """The amounts in a member's history, the newest first."""
        lines = re.findall(rf"^({_AMOUNT}) .* · <t:\d+:R>$", self.text, re.MULTILINE)
        return [_amount(amount) for amount in lines]

    @property
    def record(self):
        """For each game in a member's statistics: the rounds won, lost and pushed."""
        games = re.findall(r"(\d+) won, (\d+) lost, (\d+) pushed", self.text)
        return [tuple(map(int, game)) for game in games]

    # Missions, and the puzzle

    @property
    def missions(self):
        """Today's, with the progress of each."""
        codes = {words: code for code, words in MISSIONS.items()}
        lines = re.findall(r"^[✅⬜] (.+?)(?: · (\d+)/\d+)?$", self.text, re.MULTILINE)
        return {codes[words]: int(so_far) if so_far else DONE for words, so_far in lines}

    @property
    def marks(self):
        """Which answers of a finished puzzle were right."""
        return [mark == "✅" for mark in self._phrase("([✅❌]{2,})") or ""]

    @property
    def streak(self):
        return _figure("streak is {} day", self.text)

    # The coach

    @property
    def advice(self):
        """The move that a hint advises, or those that a review finds better than the ones made."""
        if hinted := self._phrase("^💡 (.+)"):
            return [hinted]
        assert self._phrase("^(Review) of round"), f"neither a hint nor a review: {self.text}"
        return re.findall(r"\. (.+) was better", self.text)

    @property
    def accuracy(self):
        return _figure("Accuracy {}%", self.text)

    @property
    def skill_run(self):
        """The decisions made since the last hint."""
        return _figure("{} decisions? (?:since the last hint|on the skill)", self.text)

    @property
    def decisions(self):
        """How many each score on the skill board rests on."""
        return self._beside_standings("over {}")
