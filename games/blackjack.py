"""Blackjack PRO: six decks, no hole card, one split, and doubles on hard 9 to 11."""

from collections.abc import Collection

from games.chips import CHIP, HALF_CHIP, Odds
from games.round import Limits, Move, Outcome, Spot
from games.twenty_one import (
    DOUBLE,
    INSURE,
    MAIN,
    SPLIT,
    Hand,
    TwentyOne,
    Verdict,
)

BLACKJACK_PAYS = Odds(3, 2)
DOUBLE_ON = (9, 10, 11)


class Blackjack(TwentyOne):
    name = "blackjack"
    title = "Blackjack PRO"
    decks = 6
    spots = (Spot(MAIN, "Bet", Limits(5 * CHIP, 5_000 * CHIP), required=True),)
    max_hands = 3
    coached = True
    blackjack_pays = BLACKJACK_PAYS
    double_on: Collection[int] = DOUBLE_ON

    def _finish_deal(self) -> None:
        for hand in self.hands:
            self._deal_to(hand)

    def _may_play(self, hand: Hand) -> bool:
        split_ace = hand.split and hand.cards[0].rank == "A"
        return hand.total < 21 and not hand.doubled and not split_ace

    @classmethod
    def may_double(cls, hand: Hand) -> bool:
        return len(hand.cards) == 2 and hand.total in cls.double_on

    @staticmethod
    def may_split(hand: Hand) -> bool:
        return len(hand.cards) == 2 and not hand.split and hand.cards[0].pips == hand.cards[1].pips

    def _raises(self, hand: Hand) -> list[Move]:
        return [DOUBLE] * self.may_double(hand) + [SPLIT] * self.may_split(hand)

    def amounts(self, seat: int, move: Move) -> range | None:
        if move.name == INSURE.name and seat in self.undecided:
            return range(HALF_CHIP, self.legal_moves(seat)[INSURE] + 1, HALF_CHIP)
        return None

    def _play_hand(self, hand: Hand, move: Move) -> None:
        if move != SPLIT:
            super()._play_hand(hand, move)
            return
        sibling = Hand([hand.cards.pop()], hand.seat, hand.wager, split="b")
        hand.split = "a"
        self.hands.insert(self.hands.index(hand) + 1, sibling)
        self._deal_to(hand)
        self._deal_to(sibling)

    def _play_dealer(self) -> None:
        if any(not hand.bust and not hand.blackjack for hand in self.hands):
            while self.dealer_draws(self.dealer):
                self._deal_to(self.dealer)
        elif self.insurance or (
            self.up_card.pips in (1, 10) and any(hand.blackjack for hand in self.hands)
        ):
            # All that is left to learn is whether the dealer has blackjack.
            self._deal_to(self.dealer)

    def settle(self, hand: Hand) -> Outcome:
        if hand.bust:
            return hand.loses(Verdict.BUST)
        if hand.blackjack and self.dealer.blackjack:
            return hand.pushes(Verdict.BOTH_BLACKJACK)
        if hand.blackjack:
            return hand.wins(self.blackjack_pays, Verdict.BLACKJACK)
        if self.dealer.blackjack:
            return hand.loses(Verdict.DEALER_BLACKJACK)
        return self._showdown(hand)
