"""The committed shuffle: every card follows from a server seed and a client seed."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from games.cards import DECK, Card

SEED_BYTES = 32
_WORDS = 2**32


def commitment(server_seed: bytes) -> str:
    return hashlib.sha256(server_seed).hexdigest()


def client_part(phrase: str, interaction_id: int) -> str:
    """One player's share of the client seed."""
    return hashlib.sha256(f"{phrase}/{interaction_id}".encode()).hexdigest()[:16]


def client_seed(parts: Iterable[str]) -> str:
    return "-".join(parts)


class Stream:
    """Unbiased random numbers for one purpose in one round."""

    def __init__(self, server_seed: bytes, client_seed: str, purpose: str) -> None:
        blocks = (
            hmac.digest(server_seed, f"{client_seed}:{purpose}:{block}".encode(), "sha256")
            for block in count()
        )
        self._words: Iterator[int] = (
            word for block in blocks for word in struct.unpack(">8I", block)
        )

    def below(self, n: int) -> int:
        # Words past the last whole multiple of n would favour the low numbers.
        limit = _WORDS - _WORDS % n
        return next(word for word in self._words if word < limit) % n

    def cards(self, decks: int) -> Iterator[Card]:
        """A Fisher-Yates shuffle that goes only as far as cards are drawn."""
        shoe = list(DECK * decks)
        for place in range(len(shoe)):
            other = place + self.below(len(shoe) - place)
            shoe[place], shoe[other] = shoe[other], shoe[place]
            yield shoe[place]


@dataclass(frozen=True)
class Seeds:
    server: bytes = field(repr=False)  # secret until the round is over, so never in a log
    client: str

    def stream(self, purpose: str) -> Stream:
        return Stream(self.server, self.client, purpose)

    def shoe(self, decks: int) -> Iterator[Card]:
        return self.stream("shoe").cards(decks)


@dataclass(frozen=True)
class Stacked:
    """Cards in a known order, for replaying a written record. Live rounds use `Seeds`."""

    cards: Sequence[Card]
    lightning: Mapping[Card, int] = field(default_factory=dict)

    def shoe(self, decks: int) -> Iterator[Card]:
        return iter(self.cards)


LANES = 4


class Lanes:
    """One shoe for many rounds. Card i is in lane i mod 4, and each round reads from the start."""

    def __init__(self, shuffle: Seeds | Stacked) -> None:
        self.shuffle = shuffle
        self.cards: list[Card] = []  # the shoe, as far as any lane has been read
        self._shoe: Iterator[Card] | None = None

    def read(self, lane: int, decks: int) -> Iterator[Card]:
        self._shoe = self._shoe or self.shuffle.shoe(decks)
        for place in count(lane, LANES):
            self.cards += islice(self._shoe, max(place + 1 - len(self.cards), 0))
            if place >= len(self.cards):
                return
            yield self.cards[place]


Shuffle = Seeds | Stacked


def lanes_of(shuffle: Shuffle | Lanes, decks: int) -> list[Iterator[Card]]:
    """At an ordinary table, every lane is the one shoe."""
    if isinstance(shuffle, Lanes):
        return [shuffle.read(lane, decks) for lane in range(LANES)]
    return [shuffle.shoe(decks)] * LANES
