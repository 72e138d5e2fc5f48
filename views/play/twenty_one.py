"""The felt that both blackjack games are dealt on."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from casino.language import marktr, tr
from games.analysis import ACE, hand_of
from games.chips import Chips
from games.madness import MadnessVerdict
from games.round import Bets, Move, Outcome
from games.twenty_one import (
    DEALER_STANDS_ON,
    INSURANCE,
    MAIN,
    Hand,
    TwentyOne,
    Verdict,
)
from views import dealer, phone
from views.pictures.scene import FACE_DOWN, Face, HandScene, TwentyOneScene
from views.play import moves
from views.play.game import GameView, net_of
from views.screen import Button
from views.text import chips, dotted, signed, spot_name

_WHY: dict[str, str] = {
    Verdict.BUST: marktr("Bust on {hand}"),
    Verdict.BLACKJACK: marktr("Blackjack ({odds})"),
    Verdict.BOTH_BLACKJACK: marktr("Two blackjacks, {push}"),
    Verdict.DEALER_BLACKJACK: marktr("Dealer blackjack"),
    Verdict.DEALER_BUST: marktr("Dealer busts on {dealer}"),
    Verdict.HIGHER: marktr("{hand} beats {dealer}"),
    Verdict.LOWER: marktr("{hand} loses to {dealer}"),
    Verdict.EQUAL: marktr("{hand} each, {push}"),
    MadnessVerdict.SUITED_BLACKJACK: marktr("Suited blackjack ({odds})"),
    MadnessVerdict.EIGHT_CARDS: marktr("Eight cards ({odds} on the opening bet)"),
    MadnessVerdict.DEALER_22: marktr("Dealer 22, {push}"),
}
HARD_AND_SOFT = marktr("A hand is **soft** while an ace in it counts 11, and otherwise **hard**.")


def total(hand: Hand, *, final: bool) -> str:
    if hand.blackjack:
        return tr("blackjack")
    if hand.bust:
        return tr("{total}, bust", total=hand.total)
    return tr("soft {total}", total=hand.total) if hand.soft and not final else str(hand.total)


def _total_in_figures(hand: Hand, *, final: bool) -> str:
    either_way = hand.soft and not final and not hand.blackjack
    return f"{hand.hard_total}/{hand.total}" if either_way else str(hand.total)


def _side_stake(bets: Bets) -> Chips:
    return sum(stake for spot, stake in bets.items() if spot != MAIN)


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

    def move_buttons(
        self, offers: Mapping[Move, Chips], balance: Chips, action: Callable[[Move], str]
    ) -> tuple[list[Button], list[Button]]:
        return moves.rows(offers, balance, action)

    def call(self, play: TwentyOne) -> dealer.Call:
        return dealer.twenty_one(play)

    def faces(self, hand: Hand) -> tuple[Face, ...]:
        return tuple(Face(card) for card in hand.cards)

    def _dealer_shows(self, hand: Hand, *, final: bool) -> tuple[Hand, tuple[Face, ...]]:
        """Until the round is over, nothing on a screen may depend on more than the up card."""
        if final:
            return hand, self.faces(hand)
        seen = Hand(hand.cards[:1])
        return seen, self.faces(seen) + (FACE_DOWN,) * self.hole_cards

    def dealer_total(self, seen: Hand) -> str:
        return total(seen, final=True)

    def dealer_line(self, hand: Hand, *, final: bool) -> str:
        seen, faces = self._dealer_shows(hand, final=final)
        return f"{tr('**Dealer**')} {self.deck.row(faces)} {self.dealer_total(seen)}"

    def hand_line(self, hand: Hand, *, final: bool) -> str:
        return f"{self.deck.row(self.faces(hand))} {total(hand, final=final)}"

    def common_lines(self, play: TwentyOne) -> list[str]:
        return [self.dealer_line(play.dealer, final=play.finished)]

    def seat_hands(self, play: TwentyOne, seat: int, *, brief: bool = False) -> str:
        def written(hand: Hand) -> str:
            pointer = "▸" if hand.split and hand is play.active else ""
            in_figures = brief and (hand.bust or hand.blackjack)
            count = str(hand.total) if in_figures else total(hand, final=play.finished)
            return f"{pointer}{self.deck.row(self.faces(hand), close=brief)} {count}"

        return " / ".join(map(written, play.hands_of(seat)))

    def dealer_scene(self, hand: Hand, *, final: bool) -> HandScene:
        seen, faces = self._dealer_shows(hand, final=final)
        bust = seen.bust and self.dealer_total(seen) != str(seen.total)  # as it is written
        return HandScene(faces, str(seen.total), bust=bust, blackjack=seen.blackjack)

    def hand_scene(self, hand: Hand, *, final: bool) -> HandScene:
        """Its cards and total alone."""
        figures = _total_in_figures(hand, final=final)
        return HandScene(self.faces(hand), figures, bust=hand.bust, blackjack=hand.blackjack)

    def scene(self, play: TwentyOne) -> TwentyOneScene:
        def on_the_felt(hand: Hand) -> HandScene:
            return replace(
                self.hand_scene(hand, final=play.finished),
                stake=hand.wager,
                net=play.settle(hand).net if play.finished else None,
                lit=hand is play.active and len(play.hands) > 1,
            )

        seats = (play.hands_of(seat) for seat in range(len(play.bets)))
        return TwentyOneScene(
            self.game.name,
            self.dealer_scene(play.dealer, final=play.finished),
            tuple(tuple(map(on_the_felt, hands)) for hands in seats),
        )

    def solo_scene(self, play: TwentyOne) -> TwentyOneScene:
        settled = play.outcomes() if play.finished else ()
        side_nets = [outcome.net for outcome in settled if outcome.spot != MAIN]
        return replace(
            self.scene(play),
            side_stake=sum(map(_side_stake, play.bets)) + sum(play.insurance.values()),
            side_net=sum(side_nets) if side_nets else None,
            insured=bool(play.insurance),
        )

    def empty_scene(self, bets: Sequence[Bets]) -> TwentyOneScene:
        return TwentyOneScene(
            self.game.name,
            HandScene(),
            tuple((HandScene(stake=own.get(MAIN, 0)),) for own in bets),
            _side_stake(bets[0]) if len(bets) == 1 else 0,
        )

    def felt(self, play: TwentyOne) -> list[str]:
        hands = (self._own_hand(play, hand) for hand in play.hands)
        side_bets = self._side_nets(play) if play.finished else self.riding(play)
        return [*self.common_lines(play), *hands, dotted(*side_bets)]

    def _own_hand(self, play: TwentyOne, hand: Hand) -> str:
        cards = self.hand_line(hand, final=play.finished)
        bet = tr("bet {amount}", amount=chips(hand.wager))
        if len(play.hands) == 1:
            return phone.ending_in(f"{tr('**You**')} {cards}", bet)
        number = str(play.hands.index(hand) + 1)
        if len(play.bets) > 1:
            number = f"{hand.seat + 1}{hand.split}"
        line = f"**{tr('Hand {number}', number=number)}** {cards}"
        if play.finished:
            return dotted(line, f"**{net_of(play.settle(hand))}**")
        is_asked = hand is play.active or hand.seat in play.undecided[:1]
        return phone.ending_in(f"👉 {line}" if is_asked else line, bet)

    def riding(self, play: TwentyOne) -> list[str]:
        """A solo player's bets beside their hands."""
        insured = sum(play.insurance.values())
        return [tr("🛡️ Insured for {amount}", amount=chips(insured))] if insured else []

    def why(self, play: TwentyOne, outcome: Outcome) -> str:
        if outcome.spot == MAIN:
            (hand,) = play.hands_of(outcome.seat)
            return self.why_hand(play, hand)
        spot = tr("Insurance")
        if outcome.spot != INSURANCE:
            spot = spot_name(self.game.spot(outcome.spot).label)
        return f"{spot} ({outcome.odds})" if outcome.paid else spot

    def why_hand(self, play: TwentyOne, hand: Hand) -> str:
        outcome = play.settle(hand)
        figures = {"hand": hand.total, "dealer": play.dealer.total, "odds": outcome.odds}
        return tr(_WHY[outcome.reason], **figures, push=tr(self.push))

    def breakdown(self, play: TwentyOne, seat: int = 0) -> list[str]:
        if len(play.hands) > 1:  # whose nets are beside them
            return []
        return [self._part(play, outcome) for outcome in play.outcomes()]

    def _part(self, play: TwentyOne, outcome: Outcome) -> str:
        if outcome.spot == MAIN and outcome.reason is MadnessVerdict.DEALER_22:
            return tr("Dealer {total} is a push in this game", total=play.dealer.total)
        why = self.why(play, outcome)
        return f"{why}: {signed(outcome.net)}" if outcome.net else why

    def _side_nets(self, play: TwentyOne) -> list[str]:
        """To go under several hands, each of which has its own net."""
        if len(play.hands) == 1:
            return []
        nets = Counter[str]()  # so that the insurance of several hands is told once
        for outcome in play.outcomes():
            if outcome.spot != MAIN:
                nets[self.why(play, outcome)] += outcome.net
        return [dotted(bet, f"**{signed(net)}**") for bet, net in nets.items()]
