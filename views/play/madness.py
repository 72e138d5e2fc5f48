"""Double Down Madness as players see it."""

from casino.house_rules import HouseRules
from games import madness
from games.chips import EVENS
from games.madness import DEALER_PUSHES_ON, PUSH22, Madness
from games.twenty_one import INSURANCE_PAYS, MAIN, Hand, TwentyOne
from views.play.deck import Highlight
from views.play.game import GAP, big
from views.play.twenty_one import HARD_AND_SOFT, TwentyOneView
from views.text import chips, lines, span


class MadnessView(TwentyOneView[Madness]):
    push = "push"
    hole_cards = 1
    inscription = f"Double after any card · dealer {DEALER_PUSHES_ON} pushes"

    def empty_felt(self) -> list[str]:
        back = self.deck.back()
        return ["**Dealer**", big([back, back]), GAP, "**Your hand**", big([back])]

    def dealer_total(self, seen: Hand) -> str:
        return str(seen.total) if seen.total == DEALER_PUSHES_ON else super().dealer_total(seen)

    def cards(self, hand: Hand) -> list[str]:
        return [
            self.deck.card(card, Highlight.DOUBLED if place in hand.doubled else Highlight.PLAIN)
            for place, card in enumerate(hand.cards)
        ]

    def wager(self, hand: Hand) -> str:
        before = [chips(hand.wager >> halvings) for halvings in range(len(hand.doubled), 0, -1)]
        return f"bet {' → '.join([*before, chips(hand.wager)])}" if before else super().wager(hand)

    def side_bets(self, play: TwentyOne, seat: int) -> list[str]:
        stake = None if play.finished else play.bets[seat].get(PUSH22)
        waiting = [f"Push 22 · bet {self.deck.stake(stake)}"] if stake else []
        return [*super().side_bets(play, seat), *waiting]

    def explain(self, spot: str) -> str:
        wins = f"Optional. Pays {self.game.push22_pays} if the dealer ends on {DEALER_PUSHES_ON}."
        return wins if spot == PUSH22 else ""

    def rules(self, house: HouseRules) -> str:
        bet, side = (house.limits(self.game, self.game.spot(name)) for name in (MAIN, PUSH22))
        return lines(
            "Blackjack from **one** card: get closer to 21 than the dealer without going over. "
            "Pictures count 10, and an ace 11 or 1.",
            HARD_AND_SOFT,
            "### Play",
            "- After every card, **Hit**, **Stand** or **Double**. A double matches your whole "
            "wager and takes one card, with a green border. Then you may go on, and double again.",
            "- If your first card is an ace, you get one more at most. There are no splits.",
            "- Blackjack and hard 21 end your hand. A soft 21 of three cards or more may play on.",
            self.insurance_rule("half your bet"),
            "- Under an ace or a ten the dealer peeks, and dealer blackjack ends the round.",
            self.dealers_rule(),
            f"- **Dealer {DEALER_PUSHES_ON} pushes** every standing hand.",
            "### Pays",
            f"- Blackjack **{self.game.blackjack_pays}**, or suited "
            f"**{self.game.suited_blackjack_pays}**, on the whole wager",
            f"- {madness.WINNING_CARDS} cards without a bust **{self.game.eight_cards_pay}** on "
            f"the opening bet, and {EVENS} on doubles",
            f"- Any other win **{EVENS}**; equal totals push",
            f"- Insurance **{INSURANCE_PAYS}**",
            f"- Push 22 side bet **{self.game.push22_pays}** when the dealer ends on "
            f"{DEALER_PUSHES_ON}, whatever your hand did",
            "### Limits",
            f"Bet {span(bet)}. Side bet {span(side)}. Only your balance limits doubles.",
        )
