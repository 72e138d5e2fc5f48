"""Blackjack PRO as players see it."""

from casino.house_rules import HouseRules
from games.blackjack import BLACKJACK_PAYS, DOUBLE_ON
from games.chips import EVENS
from games.twenty_one import DEALER_STANDS_ON, INSURANCE_PAYS
from views.text import lines, span
from views.twenty_one import TwentyOneView


class BlackjackView(TwentyOneView):
    push = "standoff"
    inscription = f"Blackjack pays {BLACKJACK_PAYS} · dealer stands on {DEALER_STANDS_ON}"

    def rules(self, house: HouseRules) -> str:
        return lines(
            "Get closer to 21 than the dealer without going over. Pictures count 10, and an ace "
            "11, or 1 when 11 would bust. Blackjack is 21 in your first two cards.",
            "### Play",
            "- **Hit** for another card, or **Stand**. Any 21 stands by itself.",
            f"- **Double** your first two cards on hard {DOUBLE_ON[0]} to {DOUBLE_ON[-1]}, after a "
            "split too: twice the bet, one more card.",
            "- **Split** two cards of the same value, once. Split aces get one card each, and 21 "
            "after a split is not blackjack.",
            "- **Insure** against an ace, for any amount up to half your bet.",
            f"- The dealer draws to {DEALER_STANDS_ON - 1} and stands on every {DEALER_STANDS_ON}.",
            "- There is no hole card, so **dealer blackjack takes doubles and splits too**.",
            "### Pays",
            f"- Blackjack **{BLACKJACK_PAYS}**",
            f"- Any other win **{EVENS}**",
            f"- Insurance **{INSURANCE_PAYS}**",
            "- Equal totals stand off: your bet comes back",
            "### Limits",
            f"{span(house.limits(self.game, self.game.spots[0]))} a hand, "
            f"up to {self.game.max_hands} hands at once.",
        )
