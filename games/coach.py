"""What each move is worth, looked up in the shipped analysis, and what a player's choices cost.

The coach sees a hand and the dealer's up card, and nothing else.
"""

import struct
import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from games import analysis, madness
from games.analysis import ACE, PIPS, TEN, Pips, hand_of, shoe_without
from games.arena import Arena
from games.blackjack import Blackjack
from games.cards import Card
from games.chips import Chips
from games.madness import Madness
from games.odds import DATA, analysed, edition
from games.round import Game, Move, Round
from games.twenty_one import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURANCE_PAYS,
    INSURE,
    MAIN,
    SPLIT,
    STAND,
    Hand,
    Position,
    TwentyOne,
)

MOST_CARDS = {Blackjack.name: 20, Madness.name: madness.WINNING_CARDS - 1}
# Each hand has a row for each up card. Blackjack's is stand, hit, double and split; that of
# Madness is stand, and then a hit at each wager from the opening bet up.
COLUMNS = {Blackjack.name: 4, Madness.name: 1 + madness.WINNING_CARDS}
NO_DIFFERENCE = 1e-5  # bets; the values are kept to single precision


@cache
def _table(game: str) -> tuple[dict[Pips, int], bytes]:
    places = {pips: place for place, pips in enumerate(analysis.hands(MOST_CARDS[game]))}
    return places, zlib.decompress((DATA / f"{game}.bin").read_bytes())


def warm_up() -> None:
    for game in COLUMNS:
        _table(game)


def coaches(game: Game) -> bool:
    """Whether there are hints and grades. A new version has none until it is analysed."""
    return game.coached and analysed(game)


def values(game: str, pips: Sequence[int], up: int, doubles: int = 0) -> dict[Move, float]:
    """In opening bets, with best play afterwards. Empty if the hand, in order, has no decision."""
    places, data = _table(game)
    key, columns = tuple(sorted(pips)), COLUMNS[game]
    if key not in places:
        return {}
    hand = hand_of(key)
    row = struct.unpack_from(
        f"<{columns}f", data, 4 * columns * ((up - 1) * len(places) + places[key])
    )
    if game == Madness.name:
        if hand.blackjack or (pips[0] == ACE and len(pips) > 1) or not 0 <= doubles < len(pips):
            return {}
        return {STAND: row[0] * 2**doubles, HIT: row[1 + doubles], DOUBLE: row[2 + doubles]}
    if hand.total == 21 or len(pips) < 2 or doubles:
        return {}
    rules = edition(game)
    assert issubclass(rules, Blackjack)
    legal = (True, True, rules.may_double(hand), rules.may_split(hand))
    return {
        move: value
        for move, value, ok in zip((STAND, HIT, DOUBLE, SPLIT), row, legal, strict=True)
        if ok
    }


def chart_row(game: Game, pips: Sequence[int]) -> list[Pips]:
    """The first cards that share a row of the strategy chart with these."""

    def row(cards: Sequence[int]) -> object:
        hand, pair = hand_of(tuple(cards)), len(cards) == 2 and cards[0] == cards[1]
        return len(cards), hand.total, hand.soft, pair and game.name == Blackjack.name

    dealt = product(PIPS, repeat=len(pips))
    return [cards for cards in dealt if row(cards) == row(pips) and values(game.name, cards, TEN)]


def best_overall(game: type[TwentyOne], hands: Sequence[Pips], up: int) -> Move:
    """Over all the hands of a row, each as often as it is dealt."""
    worth: Counter[Move] = Counter()
    for pips in hands:
        ways = shoe_without(game, up)[pips[0]] * shoe_without(game, up, pips[0])[pips[-1]]
        worth.update({m: round(v * ways * 1e6) for m, v in values(game.name, pips, up).items()})
    return max(worth, key=worth.__getitem__)


@cache
def charted(name: str, pips: Pips, up: int) -> Move:
    game = edition(name)
    assert issubclass(game, TwentyOne)
    return best_overall(game, chart_row(game, pips), up)


def insurance(game: type[TwentyOne], seen: Sequence[int]) -> float:
    """What each chip of insurance is worth."""
    shoe = shoe_without(game, ACE, *seen)
    return (1 + analysis.ratio(INSURANCE_PAYS)) * shoe[TEN] / sum(shoe) - 1


@dataclass(frozen=True)
class Advice:
    hand: Hand
    up_card: Card
    bet: Chips  # the opening bet, in which the values are counted
    values: Mapping[Move, float]
    open_to: Collection[Move]  # those that the player can pay for
    chart: Move | None = None  # what the strategy chart says, if it covers the hand
    game: type[TwentyOne] = Blackjack

    @property
    def best(self) -> Move:
        return max(self.open_to, key=self.values.__getitem__)

    def cost(self, move: Move) -> float:
        worth = self.values[Move(move.name)]
        if move.amount is not None:  # part of the full insurance
            worth *= 2 * move.amount / self.bet
        loss = self.values[self.best] - worth
        return loss if loss > NO_DIFFERENCE else 0.0


def advise(play: Round, seat: int, *, short: bool = False) -> Advice:
    """For a seat that is to act. If it is `short`, it cannot pay for a move that costs chips."""
    if isinstance(play, Arena):
        play, seat = play.seats[seat], 0
    assert isinstance(play, TwentyOne)
    return _advice(play, seat, play.position(seat), short)


def _advice(play: TwentyOne, seat: int, position: Position, short: bool) -> Advice:
    hand, legal = position
    pips = [card.pips for card in hand.cards]
    if INSURE in legal:
        found = {DECLINE: 0.0, INSURE: insurance(type(play), pips) / 2}
    else:
        found = values(play.name, pips, play.up_card.pips, len(hand.doubled))
    worth = {move: found[move] for move in legal}
    affordable = [move for move, cost in legal.items() if not (short and cost)]
    first_cards = len(pips) <= 2 and not hand.doubled and INSURE not in legal
    chart = charted(play.name, tuple(pips), play.up_card.pips) if first_cards else None
    return Advice(hand, play.up_card, play.bets[seat][MAIN], worth, affordable, chart, type(play))


@dataclass(frozen=True)
class Decision:
    seat: int
    advice: Advice
    move: Move

    @property
    def cost(self) -> float:
        """The chart goes by totals, and is now and then a hair off. Following it is no mistake."""
        return 0.0 if self.move == self.advice.chart else self.advice.cost(self.move)

    @property
    def habit(self) -> str:
        """The kind of decision, such as `stand/hit/hard 16/10`: made, best, hand and up card."""
        hand = self.advice.hand
        if self.move.name in (INSURE.name, DECLINE.name):
            return f"{self.move.name}/{self.advice.best}//"
        held = f"{'soft' if hand.soft else 'hard'} {hand.total}"
        if SPLIT in (self.move, self.advice.best):
            held = f"pair {1 if hand.soft else hand.cards[0].pips}"
        return f"{self.move}/{self.advice.best}/{held}/{self.advice.up_card.pips}"


def decisions(play: Round, short: Collection[int]) -> Iterator[Decision]:
    """Those made so far. `short` holds the numbers of those made without chips to raise."""
    if isinstance(play, Arena):
        faced = [iter(own.positions) for own in play.seats]
        for number, (seat, move) in enumerate(play.log):
            advice = _advice(play.seats[seat], 0, next(faced[seat]), number in short)
            yield Decision(seat, advice, move)
        return
    assert isinstance(play, TwentyOne)
    for number, ((seat, move), position) in enumerate(zip(play.log, play.positions, strict=True)):
        yield Decision(seat, _advice(play, seat, position, number in short), move)


def review(
    fresh: Round, log: Sequence[tuple[int, Move]], short: Collection[int]
) -> Iterator[Decision]:
    """The same, for moves that are yet to be played on a round just dealt."""
    for seat, move in log:
        fresh.play(seat, move)
    return decisions(fresh, short)
