"""The arena: many seats play the same cards at once, each as a one-seat round of the game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import ClassVar

from games.chips import Chips
from games.round import Bets, Game, Move, Outcome, Round
from games.shuffle import Lanes, Shuffle
from games.twenty_one import Hand, TwentyOne

ARENA = "arena"
MOST_PLAYERS = 1_000
_AS_THE_GAME = (
    "name",
    "title",
    "version",
    "decks",
    "spots",
    "default_spot",
    "fee_percent",
    "plays_in_arena",
    "coached",
)


def _length(hand: Hand) -> int:
    return len(hand.cards)


class Arena(Round):
    """Play goes in steps: all who have a decision make it, and only then is anyone asked again."""

    game: ClassVar[type[TwentyOne]]

    def __init__(self, bets: Sequence[Bets], shuffle: Shuffle) -> None:
        super().__init__(bets, shuffle)
        lanes = Lanes(shuffle)
        self.seats = [self.game([own], lanes) for own in bets]
        self.dealt = lanes.cards
        self.steps: list[dict[int, Move]] = []  # those that are over
        self._choices: dict[int, Move] = {}
        self._asked = self._deciding()
        self._dealer = max((own.dealer for own in self.seats), key=_length)

    def _deciding(self) -> dict[int, None]:
        """A second half waits for every first half, or its player would see cards in advance."""
        halves = {
            seat: own.active.split if own.active else ""
            for seat, own in enumerate(self.seats)
            if not own.finished
        }
        held = "b" if "a" in halves.values() else None
        return dict.fromkeys(seat for seat, half in halves.items() if half != held)

    @property
    def to_act(self) -> Sequence[int]:
        return tuple(self._asked)

    @property
    def asks_everyone(self) -> bool:
        return True

    @property
    def dealer(self) -> Hand:
        """The dealer's cards, as far as any seat needs them. Not to be shown before the end."""
        return self._dealer

    def alike(self, seats: Iterable[int] | None = None) -> list[tuple[TwentyOne, int]]:
        """One round for all seats with the same bets and moves, and how many they are."""
        groups = defaultdict[object, list[TwentyOne]](list)
        for own in self.seats if seats is None else (self.seats[seat] for seat in seats):
            groups[*own.bets[0].items(), *own.log].append(own)
        return [(group[0], len(group)) for group in groups.values()]

    def legal_moves(self, seat: int) -> Mapping[Move, Chips]:
        return self.seats[seat].legal_moves(0) if seat in self._asked else {}

    def amounts(self, seat: int, move: Move) -> range | None:
        return self.seats[seat].amounts(0, move) if seat in self._asked else None

    def absent_move(self, seat: int) -> Move:
        return self.seats[seat].absent_move(0)

    def _apply(self, seat: int, move: Move, cost: Chips) -> None:
        self.seats[seat].play(0, move)
        self._dealer = max(self._dealer, self.seats[seat].dealer, key=_length)
        self._choices[seat] = move
        del self._asked[seat]
        if not self._asked:
            self.steps.append(self._choices)
            self._choices, self._asked = {}, self._deciding()

    def outcomes(self) -> list[Outcome]:
        return [
            replace(outcome, seat=seat)
            for seat, own in enumerate(self.seats)
            for outcome in own.outcomes()
        ]

    def totals(self) -> list[tuple[str, int]]:
        hands = (replace(h, seat=seat) for seat, own in enumerate(self.seats) for h in own.hands)
        return [(hand.name, hand.total) for hand in (*hands, self.dealer)]


@cache
def arena_of(game: Game) -> Game:
    """The game as an arena deals it. One with no moves is dealt as at any table."""
    own: dict[str, object] = {"dealing": ARENA, "max_seats": MOST_PLAYERS}
    if not issubclass(game, TwentyOne):
        return type(game.__name__, (game,), own)
    own |= {name: getattr(game, name) for name in _AS_THE_GAME}
    return type(game.__name__, (Arena,), own | {"game": game})


def dealt_as(game: Game, dealing: str) -> Game:
    return arena_of(game) if dealing == ARENA else game
