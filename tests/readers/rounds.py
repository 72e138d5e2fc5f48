"""Cards, a round, the puzzle and the coach."""

import re
from decimal import Decimal
from typing import NamedTuple

from tests.readers.base import (
    AMOUNT,
    CARD,
    DONE,
    Hand,
    Reader,
    read_amount,
    read_figure,
)
from views.earned import ACHIEVEMENTS, MISSIONS


class _HandLine(NamedTuple):
    name: str
    hand: Hand
    wager: Decimal | None
    pointed_at: bool


def _hand_line(line):
    before, *_, after = re.split(CARD, line)
    name, _, details = before.strip().removeprefix("👉 ").partition(" · ")
    details = details or after.strip()
    total = 21 if details.startswith("blackjack") else read_figure("^(?:soft )?{}", details)
    return _HandLine(
        name,
        Hand(" ".join(re.findall(CARD, line)), total and int(total)),
        wager=read_figure(r"(?:bet|doubled to|→)\s{}$", details),
        pointed_at=line.startswith("👉"),
    )


class RoundReader(Reader):
    # Cards

    @property
    def _hand_lines(self):
        one_line_each = re.sub(rf"\n#* ?(?={CARD})", " ", self.text).splitlines()
        with_cards = (line for line in one_line_each if re.search(CARD, line))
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
        return set(re.findall(CARD, self.text)) - {"back"}

    @property
    def lightning(self):
        return {card: int(times) for card, times in re.findall(rf"{CARD}×(\d+)", self.text)}

    # A round

    @property
    def round_id(self):
        return read_figure("[Rr]ound (?:id )?{}(?: · next seal .*)?$", self.text)

    @property
    def wagers(self):
        """What rides on each of `hands`."""
        return [line.wager for line in self._players_lines]

    @property
    def slip(self):
        """The stakes on a bet slip, by spot."""
        stakes = (self._phrase(r"^(.+)\nStake .* fee ") or "").split(" · ")
        spots = (stake.rpartition(" ") for stake in stakes if stake)
        return {spot: read_amount(amount) for spot, _, amount in spots}

    @property
    def outcomes(self):
        """The net of each bet, and then any fee. In an arena, of each line of play."""
        if lines := re.findall(rf"^([✅❌🤝🧾]) .*: ({AMOUNT})(?: back)?$", self.text, re.M):
            return [0 if sign == "🤝" else read_amount(net) for sign, net in lines]
        if self._net is None:
            return []
        felt, parts = re.split("^### .*", self.text, maxsplit=1, flags=re.M)
        parts = re.split("^(?:>|🎯|⭐|⚠️)", parts, flags=re.M)[0]
        nets = re.findall(rf"^(?:Hand|Insurance).* · ({AMOUNT}|push)$", felt, re.M)
        told = re.findall(rf": ({AMOUNT})(?: · |$)|\b(?:push|standoff)\b", parts, re.M)
        return [0 if net in ("", "push") else read_amount(net) for net in nets + told] or [
            self._net
        ]

    @property
    def _net(self):
        told = self._phrase(r"^(?:### )?(?:.+: y|Y)ou (win \S+|lose \S+|break even)$")
        if told:
            return read_figure("{}", told.replace("lose ", "−")) or 0
        return 0 if self._phrase("^### .+: (.+) back$") else None

    @property
    def result(self):
        """A solo round's net. Where the screen adds it up, that sum must be right."""
        if not self.outcomes:
            return read_figure("^Last round: {}$", self.text)
        net = sum(self.outcomes)
        assert self._net in (None, net), self.text
        return net

    @property
    def refund(self):
        return read_figure("all {} that you put down", self.text)

    @property
    def round_voided(self):
        return read_figure("voided round {}", self.text)

    @property
    def earned(self):
        """The missions and achievements that are announced."""
        lines = "\n".join(re.findall("^(?:🎯|⭐ Achievement).*", self.text, re.MULTILINE))
        named = [*MISSIONS.items(), *ACHIEVEMENTS.items()]
        return {code for code, words in named if re.search(f" {words}(:| ·|$)", lines, re.M)}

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
        return read_figure("streak is {} day", self.text)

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
        return read_figure("Accuracy {}%", self.text)

    @property
    def skill_run(self):
        """The decisions made since the last hint."""
        return read_figure("{} decisions? (?:since the last hint|on the skill)", self.text)

    @property
    def decisions(self):
        """How many each score on the skill board rests on."""
        return self._beside_standings("over {}")
