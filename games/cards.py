"""Playing cards."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"
PIPS = {rank: min(place, 10) for place, rank in enumerate(RANKS, 1)}


class Card(NamedTuple):
    rank: str
    suit: str

    @classmethod
    def parse(cls, code: str) -> "Card":
        if len(code) != 2 or code[0] not in RANKS or code[1] not in SUITS:
            raise ValueError(f"{code[:12]!r} is not a card; write rank and suit, as in AS or TH")
        return cls(code[0], code[1])

    @property
    def pips(self) -> int:
        """An ace is 1, and pictures are 10."""
        return PIPS[self.rank]

    @property
    def face(self) -> str:
        """The rank as printed in the card's corner."""
        return "10" if self.rank == "T" else self.rank

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
