"""Blackjack PRO as players see it."""

from itertools import combinations_with_replacement

from casino.house_rules import HouseRules
from games.analysis import PIPS, hand_of
from games.blackjack import Blackjack
from games.chips import EVENS
from games.twenty_one import DEALER_STANDS_ON, INSURANCE_PAYS, Hand
from views.play.twenty_one import HARD_AND_SOFT, TwentyOneView
from views.text import lines, span


def _totals(kind: str, totals: set[int]) -> str:
    low, high = min(totals), max(totals)
    unbroken = len(totals) == high - low + 1 > 1
    return (
        f"{kind} {low} to {high}" if unbroken else f"{kind} {', '.join(map(str, sorted(totals)))}"
    )


class BlackjackView(TwentyOneView[Blackjack]):
    push = "standoff"

    @property
    def inscription(self) -> str:
        rule = "hits soft" if self.hits_soft_17 else "stands on"
        return f"Blackjack pays {self.game.blackjack_pays} · dealer {rule} {DEALER_STANDS_ON}"

    def _doubling(self) -> str:
        """Found by asking the engine about every two cards."""
        hands = [hand_of(pips) for pips in combinations_with_replacement(PIPS, 2)]
        allowed = [hand for hand in hands if self.game.may_double(hand) and hand.total < 21]
        if not allowed:
            return "- There is no doubling."
        totals = (
            _totals(kind, found)
            for kind, soft in (("hard", False), ("soft", True))
            if (found := {hand.total for hand in allowed if hand.soft == soft})
        )
        which = f"your first two cards on {' or '.join(totals)}"
        if len(allowed) == sum(hand.total < 21 for hand in hands):
            which = "any first two cards"
        split = self.game.may_double(Hand(allowed[-1].cards, split="a"))
        return (
            f"- **Double** {which}, {'after a split too' if split else 'but not after a split'}: "
            "twice the bet, one more card."
        )

    def rules(self, house: HouseRules) -> str:
        return lines(
            "Get closer to 21 than the dealer without going over. Pictures count 10, and an ace "
            "11, or 1 when 11 would bust. Blackjack is 21 in your first two cards.",
            HARD_AND_SOFT,
            "### Play",
            "- **Hit** for another card, or **Stand**. Any 21 stands by itself.",
            self._doubling(),
            "- **Split** two cards of the same value, once. Split aces get one card each, and 21 "
            "after a split is not blackjack.",
            self.insurance_rule("any amount up to half your bet"),
            self.dealers_rule(),
            "- There is no hole card, so **dealer blackjack takes doubles and splits too**.",
            "### Pays",
            f"- Blackjack **{self.game.blackjack_pays}**",
            f"- Any other win **{EVENS}**",
            f"- Insurance **{INSURANCE_PAYS}**",
            "- Equal totals stand off: your bet comes back",
            "### Limits",
            f"{span(house.limits(self.game, self.game.spots[0]))} a hand, "
            f"up to {self.game.max_hands} hands at once.",
        )
