"""Blackjack PRO as players see it."""

from itertools import combinations_with_replacement

from casino.house_rules import HouseRules
from casino.language import marktr, tr, trn
from games.analysis import PIPS, hand_of
from games.blackjack import Blackjack
from games.chips import EVENS
from games.twenty_one import DEALER_STANDS_ON, INSURANCE_PAYS, Hand
from views.play.twenty_one import HARD_AND_SOFT, TwentyOneView
from views.text import either, lines, span, subhead


def _totals(totals: set[int], *, soft: bool) -> str:
    low, high = min(totals), max(totals)
    listed = ", ".join(map(str, sorted(totals)))
    if len(totals) == high - low + 1 > 1:
        listed = tr("{least} to {most}", least=low, most=high)
    return tr("soft {total}", total=listed) if soft else tr("hard {total}", total=listed)


class BlackjackView(TwentyOneView[Blackjack]):
    push = marktr("standoff")

    @property
    def inscription(self) -> str:
        odds, total = self.game.blackjack_pays, DEALER_STANDS_ON
        if self.hits_soft_17:
            return tr("Blackjack pays {odds} · dealer hits soft {total}", odds=odds, total=total)
        return tr("Blackjack pays {odds} · dealer stands on {total}", odds=odds, total=total)

    def _doubling(self) -> str:
        """Found by asking the engine about every two cards."""
        hands = [hand_of(pips) for pips in combinations_with_replacement(PIPS, 2)]
        allowed = [hand for hand in hands if self.game.may_double(hand) and hand.total < 21]
        if not allowed:
            return tr("- There is no doubling.")
        totals = [
            _totals(found, soft=soft)
            for soft in (False, True)
            if (found := {hand.total for hand in allowed if hand.soft == soft})
        ]
        which = tr("your first two cards on {choices}", choices=either(totals))
        if len(allowed) == sum(hand.total < 21 for hand in hands):
            which = tr("any first two cards")
        if self.game.may_double(Hand(allowed[-1].cards, split="a")):
            return tr(
                "- **Double** {which_hands}, after a split too: twice the bet, one more card.",
                which_hands=which,
            )
        return tr(
            "- **Double** {which_hands}, but not after a split: twice the bet, one more card.",
            which_hands=which,
        )

    def rules(self, house: HouseRules) -> str:
        return lines(
            tr(
                "Get closer to 21 than the dealer without going over. Pictures count 10, "
                "and an ace 11, or 1 when 11 would bust. Blackjack is 21 in your first two "
                "cards."
            ),
            tr(HARD_AND_SOFT),
            subhead(tr("Play")),
            tr("- **Hit** for another card, or **Stand**. Any 21 stands by itself."),
            self._doubling(),
            tr(
                "- **Split** two cards of the same value, once. Split aces get one card "
                "each, and 21 after a split is not blackjack."
            ),
            self.insurance_rule(tr("any amount up to half your bet")),
            self.dealers_rule(),
            tr("- There is no hole card, so **dealer blackjack takes doubles and splits too**."),
            subhead(tr("Pays")),
            tr("- Blackjack **{odds}**", odds=self.game.blackjack_pays),
            tr("- Any other win **{evens}**", evens=EVENS),
            tr("- Insurance **{odds}**", odds=INSURANCE_PAYS),
            tr("- Equal totals stand off: your bet comes back"),
            subhead(tr("Limits")),
            trn(
                "{limits} a hand.",
                "{limits} a hand, up to {n} hands at once.",
                self.game.max_hands,
                limits=span(house.limits(self.game, self.game.spots[0])),
            ),
        )
