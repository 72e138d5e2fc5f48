"""Double Down Madness: start on one card, double as often as you dare, and dealer 22 pushes."""

from enum import StrEnum, auto

from games.chips import CHIP, EVENS, Odds
from games.round import Limits, Move, Outcome, Spot
from games.twenty_one import DEALER_STANDS_ON, DOUBLE, MAIN, Hand, TwentyOne, Verdict

PUSH22 = "push22"

SUITED_BLACKJACK_PAYS = Odds(2)
BLACKJACK_PAYS = Odds(3, 2)
PUSH22_PAYS = Odds(11)
WINNING_CARDS = 8
EIGHT_CARDS_PAY = Odds(100)  # on the opening bet; doubles are paid evens
DEALER_PUSHES_ON = 22


class MadnessVerdict(StrEnum):
    SUITED_BLACKJACK = auto()
    EIGHT_CARDS = auto()
    DEALER_22 = auto()
    NO_DEALER_22 = auto()


def _stands(hand: Hand) -> bool:
    """Whether the dealer's cards still matter to this hand."""
    return not hand.bust and not hand.blackjack and len(hand.cards) < WINNING_CARDS


class Madness(TwentyOne):
    name = "madness"
    title = "Double Down Madness"
    decks = 6
    spots = (
        Spot(MAIN, "Bet", Limits(5 * CHIP, 500 * CHIP), required=True),
        Spot(PUSH22, "Push 22", Limits(5 * CHIP, 100 * CHIP)),
    )
    coached = True
    blackjack_pays = BLACKJACK_PAYS
    suited_blackjack_pays = SUITED_BLACKJACK_PAYS
    eight_cards_pay = EIGHT_CARDS_PAY
    push22_pays = PUSH22_PAYS

    def _finish_deal(self) -> None:
        self._deal_to(self.dealer)

    def _may_play(self, hand: Hand) -> bool:
        if self.dealer.blackjack:  # the peek, which comes once insurance is settled
            return False
        opening_ace_is_done = hand.cards[0].rank == "A" and len(hand.cards) == 2
        return _stands(hand) and hand.hard_total < 21 and not opening_ace_is_done

    def _raises(self, hand: Hand) -> list[Move]:
        return [DOUBLE]

    @staticmethod
    def dealer_draws(dealer: Hand) -> bool:
        return dealer.total < DEALER_STANDS_ON or (dealer.total == DEALER_STANDS_ON and dealer.soft)

    def _play_dealer(self) -> None:
        if any(map(_stands, self.hands)) or any(PUSH22 in bets for bets in self.bets):
            while self.dealer_draws(self.dealer):
                self._deal_to(self.dealer)

    def settle(self, hand: Hand) -> Outcome:
        if self.dealer.blackjack:
            return hand.loses(Verdict.DEALER_BLACKJACK)
        if hand.bust:
            return hand.loses(Verdict.BUST)
        if hand.blackjack and hand.cards[0].suit == hand.cards[1].suit:
            return hand.wins(self.suited_blackjack_pays, MadnessVerdict.SUITED_BLACKJACK)
        if hand.blackjack:
            return hand.wins(self.blackjack_pays, Verdict.BLACKJACK)
        if len(hand.cards) == WINNING_CARDS:
            opening = self.bets[hand.seat][MAIN]
            paid = hand.wager + self.eight_cards_pay.on(opening) + EVENS.on(hand.wager - opening)
            return Outcome(
                hand.seat, MAIN, hand.wager, paid, MadnessVerdict.EIGHT_CARDS, self.eight_cards_pay
            )
        if self.dealer.total == DEALER_PUSHES_ON:
            return hand.pushes(MadnessVerdict.DEALER_22)
        return self._showdown(hand)

    def side_outcomes(self, seat: int) -> list[Outcome]:
        outcomes = super().side_outcomes(seat)
        stake = self.bets[seat].get(PUSH22)
        if stake and self.dealer.total == DEALER_PUSHES_ON:
            paid = stake + self.push22_pays.on(stake)
            outcomes.append(
                Outcome(seat, PUSH22, stake, paid, MadnessVerdict.DEALER_22, self.push22_pays)
            )
        elif stake:
            outcomes.append(Outcome(seat, PUSH22, stake, 0, MadnessVerdict.NO_DEALER_22))
        return outcomes
