"""The exact worth of every move in the blackjack games, card by card from a full shoe.

This takes a while, so `scripts.analyse` runs it and `games.coach` reads the result.
Suits are unknown, a hand is the sorted pips of its cards, and values are in opening bets.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from games import madness
from games.blackjack import Blackjack
from games.cards import DECK, RANKS, SUITS, Card
from games.chips import Odds
from games.madness import Madness
from games.twenty_one import Hand, TwentyOne

Pips = tuple[int, ...]

ACE, TEN = 1, 10
PIPS = range(ACE, TEN + 1)
BLACKJACK = 0  # among the dealer's totals
_IN_A_DECK = Counter(card.pips for card in DECK)


@cache
def hand_of(pips: Pips) -> Hand:
    return Hand([Card(RANKS[pip - 1], "S") for pip in pips])


def plus(pips: Pips, card: int) -> Pips:
    return tuple(sorted((*pips, card)))


def hands(most_cards: int, start: Pips = ()) -> Iterator[Pips]:
    """Every hand under hard 21, in the order that the shipped values follow."""
    for card in range(start[-1] if start else ACE, TEN + 1):
        if sum(start) + card < 21 and len(start) < most_cards:
            yield (*start, card)
            yield from hands(most_cards, (*start, card))


def shoe_without(game: type[TwentyOne], *seen: int) -> list[int]:
    """How many are left of each card, by its pips."""
    return [0, *(_IN_A_DECK[card] * game.decks - seen.count(card) for card in PIPS)]


def draws(shoe: list[int]) -> list[tuple[int, float]]:
    size = sum(shoe)
    return [(card, shoe[card] / size) for card in PIPS if shoe[card]]


def ratio(odds: Odds) -> float:
    return odds.win / odds.per


class Dealer:
    """Every way to draw from one up card. Orders of the same cards are counted together."""

    def __init__(self, game: type[TwentyOne], up: int) -> None:
        # For each hand that still draws: its parent's place, its last card, how many of that card
        # it had drawn before, its depth, its orders, and each card that ends it, with the total.
        self._nodes: list[tuple[int, int, int, int, int, list[tuple[int, int, int]]]] = []
        level: dict[Pips, list[int]] = {(): [-1, 0, 1]}
        while level:
            deeper: dict[Pips, list[int]] = {}
            for drawn, (parent, last, orders) in level.items():
                endings = []
                for card in PIPS:
                    hand = hand_of(plus((*drawn, up), card))
                    if game.dealer_draws(hand):
                        deeper.setdefault(plus(drawn, card), [len(self._nodes), card, 0])[2] += (
                            orders
                        )
                    else:
                        total = BLACKJACK if hand.blackjack else hand.total
                        endings.append((card, drawn.count(card), total))
                self._nodes.append(
                    (parent, last, drawn.count(last) - 1, len(drawn), orders, endings)
                )
            level = deeper

    def chances(self, shoe: list[int]) -> list[float]:
        """Of each final total."""
        totals, size, one_order = [0.0] * 28, sum(shoe), list[float]()
        for parent, last, before, depth, orders, endings in self._nodes:
            chance = (
                one_order[parent] * (shoe[last] - before) / (size - depth + 1) if depth else 1.0
            )
            one_order.append(chance)
            chance *= orders / (size - depth)
            for card, held, total in endings:
                totals[total] += chance * (shoe[card] - held)
        return totals


def _showdown(total: int, dealer: list[float]) -> float:
    """Against any dealer's hand but blackjack, with every bust a win."""
    return sum(dealer[1:total]) - sum(dealer[total + 1 : 22]) + sum(dealer[22:])


class BlackjackAnalysis:
    """Against one up card. `sibling` is the other card of a split pair, now out of the shoe."""

    def __init__(self, up: int, sibling: Pips = (), game: type[Blackjack] = Blackjack) -> None:
        self.up, self._sibling, self._game, self._dealer = up, sibling, game, Dealer(game, up)
        self.stand, self.best = cache(self._stand), cache(self._best)

    def _shoe(self, pips: Pips) -> list[int]:
        return shoe_without(self._game, self.up, *self._sibling, *pips)

    def _stand(self, pips: Pips) -> float:
        if hand_of(pips).bust:
            return -1
        dealer = self._dealer.chances(self._shoe(pips))
        if hand_of(pips).blackjack and not self._sibling:
            return ratio(self._game.blackjack_pays) * (1 - dealer[BLACKJACK])
        return _showdown(hand_of(pips).total, dealer) - dealer[BLACKJACK]

    def hit(self, pips: Pips) -> float:
        return sum(p * self.best(plus(pips, card)) for card, p in draws(self._shoe(pips)))

    def double(self, pips: Pips) -> float:
        return 2 * sum(p * self.stand(plus(pips, card)) for card, p in draws(self._shoe(pips)))

    def split(self, card: int) -> float:
        """Twice one hand, each played without regard to the other's draws."""
        half = BlackjackAnalysis(self.up, (card,), self._game)
        play = half.stand if card == ACE else half.best
        return 2 * sum(p * play(plus((card,), second)) for second, p in draws(half._shoe((card,))))

    def _best(self, pips: Pips) -> float:
        if hand_of(pips).total >= 21:
            return self.stand(pips)
        hand = Hand(hand_of(pips).cards, split="a" if self._sibling else "")
        doubling = [self.double(pips)] if self._game.may_double(hand) else []
        return max(self.stand(pips), self.hit(pips), *doubling)

    def opening(self, splits: dict[int, float]) -> float:
        """What a bet is worth against this up card."""
        worth = 0.0
        for first, p in draws(self._shoe(())):
            for second, q in draws(self._shoe((first,))):
                best = self.best(plus((first,), second))
                worth += p * q * (max(best, splits[first]) if first == second else best)
        return worth


class MadnessAnalysis:
    """Against one up card.

    Values here are weighted by the chance that the peek found nothing. That lets the hole card
    be drawn last, which is exact, because any unseen card is as likely in one place as another.
    """

    def __init__(self, up: int, game: type[Madness] = Madness) -> None:
        self.up, self._game, self._dealer = up, game, Dealer(game, up)
        self.stand, self.hit = cache(self._stand), cache(self._hit)

    def clear(self, pips: Pips) -> float:
        """The chance that the dealer has no blackjack."""
        shoe = shoe_without(self._game, self.up, *pips)
        return 1 - {ACE: shoe[TEN], TEN: shoe[ACE]}.get(self.up, 0) / sum(shoe)

    def _stand(self, pips: Pips) -> float:
        """For a wager of one."""
        dealer = self._dealer.chances(shoe_without(self._game, self.up, *pips))
        return _showdown(hand_of(pips).total, dealer) - dealer[madness.DEALER_PUSHES_ON]

    def _hit(self, pips: Pips, wager: int) -> float:
        """A double is a hit at twice the wager."""
        shoe = shoe_without(self._game, self.up, *pips)
        return sum(
            p * self._after(plus(pips, card), wager, pips == (ACE,)) for card, p in draws(shoe)
        )

    def _after(self, pips: Pips, wager: int, last: bool) -> float:
        hand = hand_of(pips)
        if hand.bust:
            return -wager * self.clear(pips)
        if hand.blackjack:
            suited, unsuited = (
                ratio(self._game.suited_blackjack_pays),
                ratio(self._game.blackjack_pays),
            )
            return wager * (unsuited + (suited - unsuited) / len(SUITS)) * self.clear(pips)
        if len(pips) == madness.WINNING_CARDS:
            return (ratio(self._game.eight_cards_pay) + wager - 1) * self.clear(pips)
        if last or hand.hard_total == 21:
            return wager * self.stand(pips)
        return max(wager * self.stand(pips), self.hit(pips, wager), self.hit(pips, 2 * wager))

    def opening(self) -> float:
        """What a bet is worth against this up card."""
        firsts = draws(shoe_without(self._game, self.up))
        return sum(p * (self._after((c,), 1, False) - 1 + self.clear((c,))) for c, p in firsts)


def dealer_22(game: type[Madness] = Madness) -> float:
    return sum(
        p * Dealer(game, up).chances(shoe_without(game, up))[madness.DEALER_PUSHES_ON]
        for up, p in draws(shoe_without(game))
    )
