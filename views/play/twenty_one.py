"""The felt that both blackjack games are dealt on."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, TypeVar

from casino.language import marktr, tr
from games.analysis import ACE, hand_of
from games.chips import Chips
from games.madness import MadnessVerdict
from games.round import Move, Outcome
from games.twenty_one import (
    DEALER_STANDS_ON,
    DECLINE,
    DOUBLE,
    HIT,
    INSURANCE,
    INSURE,
    SPLIT,
    STAND,
    Hand,
    TwentyOne,
    Verdict,
)
from views import dealer
from views.play import moves
from views.play.game import GAP, GameView, big, result
from views.screen import Button
from views.text import chips, dotted, spot_name

_WHY: dict[str, str] = {
    Verdict.BUST: marktr("Bust on {hand}"),
    Verdict.BLACKJACK: marktr("Blackjack pays {odds}"),
    Verdict.BOTH_BLACKJACK: marktr("Two blackjacks, {push}"),
    Verdict.DEALER_BLACKJACK: marktr("Dealer blackjack"),
    Verdict.DEALER_BUST: marktr("Dealer busts on {dealer}"),
    Verdict.HIGHER: marktr("{hand} beats {dealer}"),
    Verdict.LOWER: marktr("{hand} loses to {dealer}"),
    Verdict.EQUAL: marktr("{hand} each, {push}"),
    MadnessVerdict.SUITED_BLACKJACK: marktr("Suited blackjack pays {odds}"),
    MadnessVerdict.EIGHT_CARDS: marktr("Eight cards pay {odds} on the opening bet"),
    MadnessVerdict.DEALER_22: marktr("Dealer 22, {push}"),
}
HARD_AND_SOFT = marktr("A hand is **soft** while an ace in it counts 11, and otherwise **hard**.")


def total(hand: Hand, *, final: bool) -> str:
    if hand.blackjack:
        return tr("blackjack")
    if hand.bust:
        return tr("{total}, bust", total=hand.total)
    return tr("soft {total}", total=hand.total) if hand.soft and not final else str(hand.total)


T = TypeVar("T", bound=TwentyOne)


class TwentyOneView(GameView[T]):
    push: ClassVar[str]
    """The game's word for a stake that comes back."""
    hole_cards: ClassVar[int] = 0

    @property
    def hits_soft_17(self) -> bool:
        return self.game.dealer_draws(hand_of((ACE, DEALER_STANDS_ON - 11)))

    def dealers_rule(self) -> str:
        low, high = DEALER_STANDS_ON - 1, DEALER_STANDS_ON
        if self.hits_soft_17:
            return tr("- The dealer draws to {low} and hits soft {high}.", low=low, high=high)
        return tr("- The dealer draws to {low} and stands on every {high}.", low=low, high=high)

    def insurance_rule(self, amount: str) -> str:
        return tr(
            "- **Insure** against an ace, for {how_much}. It wins if the dealer has blackjack.",
            how_much=amount,
        )

    def empty_felt(self) -> list[str]:
        back = self.deck.back()
        return [tr("**Dealer**"), big([back]), GAP, tr("**Your hand**"), big([back, back])]

    def move_buttons(
        self, offers: Mapping[Move, Chips], balance: Chips, action: Callable[[Move], str]
    ) -> tuple[list[Button], list[Button]]:
        return moves.rows(offers, balance, action, (HIT, STAND), (DECLINE, INSURE), (DOUBLE, SPLIT))

    def call(self, play: TwentyOne) -> dealer.Call:
        return dealer.twenty_one(play)

    def felt(self, play: TwentyOne) -> list[str]:
        return self.shared_felt(play, ())

    def shared_felt(self, play: TwentyOne, names: Sequence[str]) -> list[str]:
        # Cards shrink as hands multiply, so that the table stays on a phone's screen.
        heading = {1: "#", 2: "##"}.get(len(play.hands), "")
        gap = GAP if len(play.hands) <= 3 else ""
        felt = self.dealer_lines(play, heading)
        for seat in range(len(play.bets)):
            for hand in play.hands_of(seat):
                felt += [gap, self._caption(play, hand, names), big(self.cards(hand), heading)]
                if play.finished:
                    felt.append(self.verdict(play, hand))
            felt += self.side_bets(play, seat)
        return felt

    def dealer_lines(self, play: TwentyOne, heading: str) -> list[str]:
        return self.dealers_hand(play.dealer, heading, final=play.finished)

    def dealers_hand(self, hand: Hand, heading: str, *, final: bool) -> list[str]:
        # Until the round is over, nothing here may depend on more than the up card.
        seen = hand if final else Hand(hand.cards[:1])
        face_down = [self.deck.back()] * (self.hole_cards * (not final))
        return [
            dotted(tr("**Dealer**"), self.dealer_total(seen)),
            big([*self.cards(seen), *face_down], heading),
        ]

    def dealer_total(self, seen: Hand) -> str:
        return total(seen, final=True)

    def cards(self, hand: Hand) -> list[str]:
        return [self.deck.card(card) for card in hand.cards]

    def wager(self, hand: Hand) -> str:
        amount = self.deck.stake(hand.wager)
        return (
            tr("doubled to {amount}", amount=amount)
            if hand.doubled
            else tr("bet {amount}", amount=amount)
        )

    def _caption(self, play: TwentyOne, hand: Hand, names: Sequence[str]) -> str:
        name = tr("Your hand")
        if names:
            name = f"{names[hand.seat]} ({hand.split})" if hand.split else names[hand.seat]
        elif len(play.bets) > 1:
            name = tr("Hand {number}", number=f"{hand.seat + 1}{hand.split}")
        elif hand.split:
            name = tr("Hand {number}", number=play.hands.index(hand) + 1)
        up_next = hand is play.active or hand.seat in (
            play.undecided if names else play.undecided[:1]
        )
        pointer = "👉 " if up_next and len(play.hands) > 1 else ""
        return dotted(f"{pointer}**{name}**", total(hand, final=play.finished), self.wager(hand))

    def verdict(self, play: TwentyOne, hand: Hand) -> str:
        outcome = play.settle(hand)
        figures = {"hand": hand.total, "dealer": play.dealer.total, "odds": outcome.odds}
        return result(outcome, tr(_WHY[outcome.reason], **figures, push=tr(self.push)))

    def side_bets(self, play: TwentyOne, seat: int) -> list[str]:
        if play.finished:
            return [self._side_result(outcome) for outcome in play.side_outcomes(seat)]
        return (
            [tr("🛡️ Insured for {amount}", amount=chips(play.insurance[seat]))]
            if seat in play.insurance
            else []
        )

    def _side_result(self, outcome: Outcome) -> str:
        spot = (
            tr("Insurance")
            if outcome.spot == INSURANCE
            else spot_name(self.game.spot(outcome.spot).label)
        )
        return result(
            outcome,
            tr("{spot} pays {odds}", spot=spot, odds=outcome.odds)
            if outcome.paid
            else tr("{spot} loses", spot=spot),
        )
