"""Lightning Baccarat: punto banco for a 20% fee, with lightning cards that multiply a win."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from itertools import accumulate
from math import prod

from games.cards import Card
from games.chips import CHIP, EVENS, Chips, Odds
from games.round import Bets, Limits, Outcome, Round, RuleBroken, Spot
from games.shuffle import Shuffle, Stacked, Stream

PLAYER, BANKER, TIE = "player", "banker", "tie"
PLAYER_PAIR, BANKER_PAIR = "player_pair", "banker_pair"

PAYS = {
    PLAYER: EVENS,
    BANKER: Odds(95, 100),
    TIE: Odds(5),
    PLAYER_PAIR: Odds(9),
    BANKER_PAIR: Odds(9),
}
TOP_ODDS = 28_888

# Chances in 100.
LIGHTNING_COUNTS = {1: 5, 2: 15, 3: 20, 4: 55, 5: 5}
MULTIPLIERS = {2: 30, 3: 30, 4: 20, 5: 15, 8: 5}

NATURAL = 8
STANDS_ON = 6
# Banker's total, and the third cards of Player's that it draws against.
BANKER_DRAWS = {
    **dict.fromkeys((0, 1, 2), range(10)),
    3: (0, 1, 2, 3, 4, 5, 6, 7, 9),
    4: range(2, 8),
    5: range(4, 8),
    6: range(6, 8),
    7: (),
}

_LIMITS = Limits(5 * CHIP, 5_000 * CHIP)


class CoupVerdict(StrEnum):
    WINS = auto()
    LOSES = auto()
    TIED = auto()


def points(cards: Sequence[Card]) -> int:
    return sum(card.pips for card in cards) % 10


def odds(spot: str, multiplier: int) -> Odds:
    if multiplier == 1:
        return PAYS[spot]
    # A struck Banker win pays no commission.
    return Odds(min((1 if spot == BANKER else PAYS[spot].win) * multiplier, TOP_ODDS))


def _weighted(stream: Stream, chances: Mapping[int, int]) -> int:
    roll = stream.below(100)
    sums = zip(chances, accumulate(chances.values()), strict=True)
    return next(value for value, running in sums if running > roll)


def _strike(shuffle: Shuffle) -> dict[Card, int]:
    if isinstance(shuffle, Stacked):
        if len(shuffle.lightning) > max(LIGHTNING_COUNTS):
            raise RuleBroken(f"lightning strikes at most {max(LIGHTNING_COUNTS)} cards")
        if not set(shuffle.lightning.values()) <= set(MULTIPLIERS):
            raise RuleBroken(f"a multiplier is one of {', '.join(map(str, MULTIPLIERS))}")
        return dict(shuffle.lightning)
    stream = shuffle.stream("lightning")
    count, deck = _weighted(stream, LIGHTNING_COUNTS), stream.cards(1)
    return {next(deck): _weighted(stream, MULTIPLIERS) for _ in range(count)}


class Baccarat(Round):
    name = "baccarat"
    title = "Lightning Baccarat"
    decks = 8
    spots = (
        Spot(PLAYER, "Player", _LIMITS),
        Spot(BANKER, "Banker", _LIMITS),
        Spot(TIE, "Tie", _LIMITS),
        Spot(PLAYER_PAIR, "Player pair", _LIMITS),
        Spot(BANKER_PAIR, "Banker pair", _LIMITS),
    )
    default_spot = BANKER
    plays_in_arena = True
    fee_percent = 20
    max_seats = 50
    reveals = 2

    def __init__(self, bets: Sequence[Bets], shuffle: Shuffle) -> None:
        super().__init__(bets, shuffle)
        self.lightning = _strike(shuffle)
        self.hands: dict[str, list[Card]] = {PLAYER: [], BANKER: []}
        for side in (PLAYER, BANKER, PLAYER, BANKER):
            self._deal_to(side)
        if not self.natural:
            self._draw_third_cards()

    def _deal_to(self, side: str) -> None:
        self.hands[side].append(self._draw(side.capitalize()))

    def _draw_third_cards(self) -> None:
        banker = self.total(BANKER)
        if self.total(PLAYER) < STANDS_ON:
            self._deal_to(PLAYER)
            banker_draws = points(self.hands[PLAYER][2:]) in BANKER_DRAWS[banker]
        else:
            banker_draws = banker < STANDS_ON
        if banker_draws:
            self._deal_to(BANKER)

    def total(self, side: str) -> int:
        return points(self.hands[side])

    def totals(self) -> list[tuple[str, int]]:
        return [(side.capitalize(), self.total(side)) for side in self.hands]

    @property
    def natural(self) -> bool:
        return any(points(hand[:2]) >= NATURAL for hand in self.hands.values())

    @property
    def winner(self) -> str:
        player, banker = self.total(PLAYER), self.total(BANKER)
        return TIE if player == banker else PLAYER if player > banker else BANKER

    @property
    def road_mark(self) -> str:
        return self.winner

    @property
    def to_act(self) -> Sequence[int]:
        return ()

    def counted(self, spot: str) -> list[Card]:
        """The cards that a bet looks at."""
        if spot == TIE:
            return self.hands[PLAYER] + self.hands[BANKER]
        return self.hands[spot] if spot in self.hands else self.hands[spot.split("_")[0]][:2]

    def multipliers(self, spot: str) -> list[int]:
        return [self.lightning[card] for card in self.counted(spot) if card in self.lightning]

    def wins(self, spot: str) -> bool:
        if spot in (PLAYER_PAIR, BANKER_PAIR):
            first, second = self.counted(spot)
            return first.rank == second.rank
        return spot == self.winner

    def settle(self, seat: int, spot: str, stake: Chips) -> Outcome:
        if self.wins(spot):
            pays = odds(spot, prod(self.multipliers(spot)))
            return Outcome(seat, spot, stake, stake + pays.on(stake), CoupVerdict.WINS, pays)
        if spot in self.hands and self.winner == TIE:
            return Outcome(seat, spot, stake, stake, CoupVerdict.TIED)
        return Outcome(seat, spot, stake, 0, CoupVerdict.LOSES)

    def outcomes(self) -> list[Outcome]:
        return [
            self.settle(seat, spot.name, bets[spot.name])
            for seat, bets in enumerate(self.bets)
            for spot in self.spots
            if spot.name in bets
        ]
