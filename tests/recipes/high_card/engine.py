"""High Card: see your card, then raise or fold. The higher card wins, and a tie is the dealer's."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from games.cards import Card
from games.chips import CHIP, Chips
from games.round import Bets, Limits, Move, Outcome, Round, Spot
from games.shuffle import Shuffle

ANTE = "ante"
RAISE, FOLD = Move("raise"), Move("fold")
RANKS = "23456789TJQKA"


class Showdown(StrEnum):
    FOLDED = auto()
    HIGHER = auto()
    BEATEN = auto()


def height(card: Card) -> int:
    return RANKS.index(card.rank) + 2


class HighCard(Round):
    name = "highcard"
    title = "High Card"
    decks = 1
    spots = (Spot(ANTE, "Ante", Limits(5 * CHIP, 500 * CHIP), required=True),)

    def __init__(self, bets: Sequence[Bets], shuffle: Shuffle) -> None:
        super().__init__(bets, shuffle)
        self.cards = [self._draw(f"Seat {seat + 1}") for seat in range(len(bets))]
        self.dealer = self._draw("Dealer")
        self.chosen: list[Move] = []

    @property
    def to_act(self) -> Sequence[int]:
        return [len(self.chosen)] if len(self.chosen) < len(self.bets) else []

    def legal_moves(self, seat: int) -> Mapping[Move, Chips]:
        return {FOLD: 0, RAISE: self.bets[seat][ANTE]} if seat in self.to_act else {}

    def absent_move(self, seat: int) -> Move:
        return FOLD

    def _apply(self, seat: int, move: Move, cost: Chips) -> None:
        self.chosen.append(move)

    def outcomes(self) -> list[Outcome]:
        return [self._outcome(seat) for seat in range(len(self.bets))]

    def _outcome(self, seat: int) -> Outcome:
        ante = self.bets[seat][ANTE]
        if self.chosen[seat] == FOLD:
            return Outcome(seat, ANTE, stake=ante, paid=0, reason=Showdown.FOLDED)
        if height(self.cards[seat]) > height(self.dealer):
            return Outcome(seat, ANTE, stake=2 * ante, paid=4 * ante, reason=Showdown.HIGHER)
        return Outcome(seat, ANTE, stake=2 * ante, paid=0, reason=Showdown.BEATEN)

    def totals(self) -> list[tuple[str, int]]:
        seats = [(f"Seat {seat + 1}", height(card)) for seat, card in enumerate(self.cards)]
        return [*seats, ("Dealer", height(self.dealer))]
