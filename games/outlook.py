"""A hand's chances, from its own cards and the dealer's up card. The coach's reasons use them."""

from functools import cache
from typing import NamedTuple

from games.analysis import BLACKJACK, Dealer, draws, shoe_without
from games.coach import Advice
from games.madness import DEALER_PUSHES_ON, Madness

_dealer = cache(Dealer)


class Outlook(NamedTuple):
    busts: float  # on one more card
    wins: float  # if it stands
    loses: float  # likewise


def outlook(advice: Advice) -> Outlook:
    """For a hand that is being played, so in Madness the dealer has peeked."""
    hand, up = advice.hand, advice.up_card.pips
    shoe = shoe_without(advice.game, up, *(card.pips for card in hand.cards))
    ends_on = _dealer(advice.game, up).chances(shoe)
    if issubclass(advice.game, Madness):
        no_blackjack = 1 - ends_on[BLACKJACK]
        ends_on = [chance / no_blackjack for chance in ends_on]
        ends_on[BLACKJACK] = ends_on[DEALER_PUSHES_ON] = 0
    return Outlook(
        busts=sum(chance for card, chance in draws(shoe) if hand.hard_total + card > 21),
        wins=sum(ends_on[1 : hand.total]) + sum(ends_on[22:]),
        loses=sum(ends_on[hand.total + 1 : 22]) + ends_on[BLACKJACK],
    )
