"""What the blackjack games share: hands, insurance, the order of play and the showdown."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from games.cards import PIPS, Card
from games.chips import EVENS, Chips, Odds
from games.round import Bets, Move, Outcome, Round
from games.shuffle import Lanes, Shuffle

HIT = Move("hit")
STAND = Move("stand")
DOUBLE = Move("double")
SPLIT = Move("split")
INSURE = Move("insure")  # for half the bet
DECLINE = Move("decline")

MAIN = "main"
INSURANCE = "insurance"

INSURANCE_PAYS = Odds(2)
DEALER_STANDS_ON = 17
ABSENT_HITS_TO = 11


class Verdict(StrEnum):
    BUST = auto()
    BLACKJACK = auto()
    BOTH_BLACKJACK = auto()
    DEALER_BLACKJACK = auto()
    NO_DEALER_BLACKJACK = auto()
    DEALER_BUST = auto()
    HIGHER = auto()
    LOWER = auto()
    EQUAL = auto()


@dataclass(eq=False)
class Hand:
    cards: list[Card]
    seat: int = -1  # the dealer has none
    wager: Chips = 0
    doubled: list[int] = field(default_factory=list)  # places of the cards taken on a double
    split: str = ""  # "a" or "b", for the halves of a split
    stood: bool = False

    @property
    def name(self) -> str:
        return "Dealer" if self.seat < 0 else f"Seat {self.seat + 1}{self.split}"

    @property
    def lane(self) -> int:
        """Where its cards come from in an arena."""
        return 1 if self.seat < 0 else {"": 0, "a": 2, "b": 3}[self.split]

    @property
    def hard_total(self) -> int:
        return sum([PIPS[rank] for rank, _ in self.cards])

    @property
    def soft(self) -> bool:
        return self.total > self.hard_total

    @property
    def total(self) -> int:
        pips = [PIPS[rank] for rank, _ in self.cards]
        hard = sum(pips)
        return hard + 10 if hard <= 11 and PIPS["A"] in pips else hard

    @property
    def bust(self) -> bool:
        return self.hard_total > 21

    @property
    def blackjack(self) -> bool:
        return len(self.cards) == 2 and self.total == 21 and not self.split

    def wins(self, odds: Odds, reason: StrEnum) -> Outcome:
        return Outcome(self.seat, MAIN, self.wager, self.wager + odds.on(self.wager), reason, odds)

    def pushes(self, reason: StrEnum) -> Outcome:
        return Outcome(self.seat, MAIN, self.wager, self.wager, reason)

    def loses(self, reason: StrEnum) -> Outcome:
        return Outcome(self.seat, MAIN, self.wager, 0, reason)


class Position(NamedTuple):
    """What a seat had before it when it moved."""

    hand: Hand
    legal: Mapping[Move, Chips]


class TwentyOne(Round):
    """Insurance is asked of every seat at once; then hands play in turn, and the dealer last."""

    plays_in_arena = True

    def __init__(self, bets: Sequence[Bets], shuffle: Shuffle | Lanes) -> None:
        super().__init__(bets, shuffle)
        self.hands = [Hand([], seat, bet[MAIN]) for seat, bet in enumerate(bets)]
        self.dealer = Hand([])
        for hand in (*self.hands, self.dealer):
            self._deal_to(hand)
        self._finish_deal()
        self.insurance: dict[int, Chips] = {}
        self.undecided = list(range(len(bets))) if self.up_card.rank == "A" else []
        self.active: Hand | None = None
        self.positions: list[Position] = []  # one for each move in the log
        self._advance()

    @abstractmethod
    def _finish_deal(self) -> None:
        """Deal what follows one card a seat and the dealer's up card."""

    @abstractmethod
    def _may_play(self, hand: Hand) -> bool:
        """Whether a hand that has not stood still has a decision to make."""

    @abstractmethod
    def _raises(self, hand: Hand) -> list[Move]:
        """The moves beyond hit and stand. Each matches the hand's wager."""

    @staticmethod
    def dealer_draws(dealer: Hand) -> bool:
        return dealer.total < DEALER_STANDS_ON

    @abstractmethod
    def _play_dealer(self) -> None: ...

    @abstractmethod
    def settle(self, hand: Hand) -> Outcome:
        """What a hand came to, once the round is over."""

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[0]

    @property
    def to_act(self) -> Sequence[int]:
        return (self.active.seat,) if self.active else tuple(self.undecided)

    @property
    def asks_everyone(self) -> bool:
        return bool(self.undecided)

    @property
    def moves(self) -> list[Move]:
        # Insurance is answered in any order and recorded in seat order.
        asked = len(self.bets) if self.up_card.rank == "A" else 0
        answers = sorted(self.log[:asked], key=lambda answer: answer[0])
        return [move for _, move in answers + self.log[asked:]]

    def legal_moves(self, seat: int) -> Mapping[Move, Chips]:
        if seat in self.undecided:
            return {DECLINE: 0, INSURE: self.bets[seat][MAIN] // 2}
        if self.active and self.active.seat == seat:
            return {HIT: 0, STAND: 0} | dict.fromkeys(self._raises(self.active), self.active.wager)
        return {}

    def absent_move(self, seat: int) -> Move:
        if self.active is None:
            return DECLINE
        return HIT if self.active.total <= ABSENT_HITS_TO else STAND

    def position(self, seat: int) -> Position:
        hand = self.active or self.hands[seat]
        return Position(Hand(hand.cards[:], doubled=hand.doubled[:]), self.legal_moves(seat))

    def _apply(self, seat: int, move: Move, cost: Chips) -> None:
        self.positions.append(self.position(seat))
        if self.active:
            self._play_hand(self.active, move)
        else:
            self.undecided.remove(seat)
            if cost:
                self.insurance[seat] = cost
        self._advance()

    def _play_hand(self, hand: Hand, move: Move) -> None:
        if move == STAND:
            hand.stood = True
            return
        if move == DOUBLE:
            hand.wager *= 2
            hand.doubled.append(len(hand.cards))
        self._deal_to(hand)

    def _deal_to(self, hand: Hand) -> None:
        hand.cards.append(self._draw(hand.name, hand.lane))

    def totals(self) -> list[tuple[str, int]]:
        return [(hand.name, hand.total) for hand in (*self.hands, self.dealer)]

    def _advance(self) -> None:
        if self.undecided:
            return
        playing = (hand for hand in self.hands if not hand.stood and self._may_play(hand))
        self.active = next(playing, None)
        if self.active is None:
            self._play_dealer()

    def _showdown(self, hand: Hand) -> Outcome:
        if self.dealer.bust:
            return hand.wins(EVENS, Verdict.DEALER_BUST)
        if hand.total > self.dealer.total:
            return hand.wins(EVENS, Verdict.HIGHER)
        if hand.total < self.dealer.total:
            return hand.loses(Verdict.LOWER)
        return hand.pushes(Verdict.EQUAL)

    def side_outcomes(self, seat: int) -> list[Outcome]:
        """What the seat's bets other than its hands came to."""
        if seat not in self.insurance:
            return []
        stake = self.insurance[seat]
        if not self.dealer.blackjack:
            return [Outcome(seat, INSURANCE, stake, 0, Verdict.NO_DEALER_BLACKJACK)]
        paid = stake + INSURANCE_PAYS.on(stake)
        return [Outcome(seat, INSURANCE, stake, paid, Verdict.DEALER_BLACKJACK, INSURANCE_PAYS)]

    def hands_of(self, seat: int) -> list[Hand]:
        return [hand for hand in self.hands if hand.seat == seat]

    def outcomes(self) -> list[Outcome]:
        return [
            outcome
            for seat in range(len(self.bets))
            for outcome in (*map(self.settle, self.hands_of(seat)), *self.side_outcomes(seat))
        ]
