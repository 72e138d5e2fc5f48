"""Double Down Madness as players see it."""

from casino.house_rules import HouseRules
from casino.language import marktr, tr
from games import madness
from games.chips import EVENS
from games.madness import DEALER_PUSHES_ON, PUSH22, Madness
from games.twenty_one import INSURANCE_PAYS, MAIN, Hand, TwentyOne
from views.pictures.scene import Face, Highlight
from views.play.twenty_one import HARD_AND_SOFT, TwentyOneView
from views.screen import RED
from views.text import chips, lines, span, spot_name, subhead


class MadnessView(TwentyOneView[Madness]):
    colour = RED
    push = marktr("push")
    hole_cards = 1

    @property
    def inscription(self) -> str:
        return tr("Double after any card · dealer {total} pushes", total=DEALER_PUSHES_ON)

    def dealer_total(self, seen: Hand) -> str:
        return str(seen.total) if seen.total == DEALER_PUSHES_ON else super().dealer_total(seen)

    def faces(self, hand: Hand) -> tuple[Face, ...]:
        return tuple(
            Face(card, Highlight.DOUBLED if place in hand.doubled else Highlight.PLAIN)
            for place, card in enumerate(hand.cards)
        )

    def riding(self, play: TwentyOne) -> list[str]:
        bets = super().riding(play)
        if stake := play.bets[0].get(PUSH22):
            bets.append(tr("{amount} on {spot}", amount=chips(stake), spot=spot_name("Push 22")))
        return bets

    def explain(self, spot: str) -> str:
        wins = tr(
            "Optional. Pays {odds} if the dealer ends on {total}.",
            odds=self.game.push22_pays,
            total=DEALER_PUSHES_ON,
        )
        return wins if spot == PUSH22 else ""

    def rules(self, house: HouseRules) -> str:
        bet, side = (house.limits(self.game, self.game.spot(name)) for name in (MAIN, PUSH22))
        return lines(
            tr(
                "Blackjack from **one** card: get closer to 21 than the dealer without "
                "going over. Pictures count 10, and an ace 11 or 1."
            ),
            tr(HARD_AND_SOFT),
            subhead(tr("Play")),
            tr(
                "- After every card, **Hit**, **Stand** or **Double**. A double matches "
                "your whole wager and takes one card, with a green border. Then you may go "
                "on, and double again."
            ),
            tr("- If your first card is an ace, you get one more at most. There are no splits."),
            tr(
                "- Blackjack and hard 21 end your hand. A soft 21 of three cards or more "
                "may play on."
            ),
            self.insurance_rule(tr("half your bet")),
            tr("- Under an ace or a ten the dealer peeks, and dealer blackjack ends the round."),
            self.dealers_rule(),
            tr("- **Dealer {total} pushes** every standing hand.", total=DEALER_PUSHES_ON),
            subhead(tr("Pays")),
            tr(
                "- Blackjack **{odds}**, or suited **{suited_odds}**, on the whole wager",
                odds=self.game.blackjack_pays,
                suited_odds=self.game.suited_blackjack_pays,
            ),
            tr(
                "- {cards} cards without a bust **{odds}** on the opening bet, and {evens} "
                "on doubles",
                cards=madness.WINNING_CARDS,
                odds=self.game.eight_cards_pay,
                evens=EVENS,
            ),
            tr("- Any other win **{evens}**; equal totals push", evens=EVENS),
            tr("- Insurance **{odds}**", odds=INSURANCE_PAYS),
            tr(
                "- Push 22 side bet **{odds}** when the dealer ends on {total}, whatever "
                "your hand did",
                odds=self.game.push22_pays,
                total=DEALER_PUSHES_ON,
            ),
            subhead(tr("Limits")),
            tr(
                "Bet {limits}. Side bet {side_limits}. Only your balance limits doubles.",
                limits=span(bet),
                side_limits=span(side),
            ),
        )
