"""The exact return of each baccarat bet, lightning and fee included, in rational arithmetic."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, perm, prod

from games import baccarat
from games.baccarat import BANKER, BANKER_PAIR, PLAYER, PLAYER_PAIR, TIE, Baccarat
from games.cards import DECK, SUITS, Card
from games.chips import CHIP
from games.shuffle import Stacked

Copies = tuple[int, ...]
"""How often each different card occurs among some cards: (2, 1) is a twin pair and one more."""

_SHOE = len(DECK) * Baccarat.decks
_BY_POINTS = [Card(rank, "S") for rank in "TA23456789"]
_KINDS = Counter(card.pips % 10 for card in DECK)  # different cards that are worth the same
SEQUENCES = perm(_SHOE, 6)


def coups() -> Iterator[tuple[Baccarat, int]]:
    """Every coup by its points, as the engine deals it, and how many of `SEQUENCES` lead to it."""
    pairs = list(combinations_with_replacement(range(10), 2))
    for (p1, p2), (b1, b2) in product(pairs, pairs):
        pending = [[p1, b1, p2, b2]]
        while pending:
            points = pending.pop()
            coup = Baccarat([{TIE: CHIP}], Stacked([_BY_POINTS[n] for n in [*points, 0, 0]]))
            if len(coup.dealt) > len(points):
                pending += ([*points, drawn] for drawn in range(10))
                continue
            ways = (1 + (p1 != p2)) * (1 + (b1 != b2)) * perm(_SHOE - len(points), 6 - len(points))
            for value, times in Counter(points).items():
                ways *= perm(_KINDS[value] * Baccarat.decks, times)
            yield coup, ways


@cache
def _copies(kinds: int, cards: int) -> dict[Copies, Fraction]:
    """The chances of each pattern among cards drawn from so many kinds."""
    if not cards:
        return {(): Fraction(1)}
    after: dict[Copies, Fraction] = {}
    left = kinds * Baccarat.decks - cards + 1
    for copies, chance in _copies(kinds, cards - 1).items():
        ways = [((*copies, 1), (kinds - len(copies)) * Baccarat.decks)]
        ways += [
            ((*copies[:at], n + 1, *copies[at + 1 :]), Baccarat.decks - n)
            for at, n in enumerate(copies)
        ]
        for pattern, count in ways:
            key = tuple(sorted(pattern))
            after[key] = after.get(key, Fraction()) + chance * Fraction(count, left)
    return after


@cache
def _mean_odds(spot: str, copies: Copies) -> Fraction:
    """What a win pays on average over all lightning."""
    mean = Fraction()
    for hits in range(min(len(copies), max(baccarat.LIGHTNING_COUNTS)) + 1):
        just_these = sum(
            Fraction(
                weight * comb(len(DECK) - len(copies), count - hits), 100 * comb(len(DECK), count)
            )
            for count, weight in baccarat.LIGHTNING_COUNTS.items()
            if count >= hits
        )
        for struck, draw in product(
            combinations(copies, hits), product(baccarat.MULTIPLIERS.items(), repeat=hits)
        ):
            multiplier = prod(times**n for (times, _), n in zip(draw, struck, strict=True))
            chance = Fraction(prod(weight for _, weight in draw), 100**hits)
            mean += just_these * chance * Fraction(*baccarat.odds(spot, multiplier))
    return mean


def _winnings(spot: str, groups: tuple[tuple[int, int], ...]) -> Fraction:
    """For counted cards that fall into groups, each of so many kinds and so many cards."""
    return sum(
        (
            prod(chance for _, chance in parts)
            * _mean_odds(spot, tuple(sorted(n for copies, _ in parts for n in copies)))
            for parts in product(*(_copies(*group).items() for group in groups))
        ),
        Fraction(),
    )


def analyse(game: type[Baccarat] = Baccarat) -> dict[str, tuple[Fraction, Fraction]]:
    """By spot: the chance of a win, and what comes back of each chip spent."""
    wins = {spot: Counter[tuple[tuple[int, int], ...]]() for spot in (PLAYER, BANKER, TIE)}
    for coup, ways in coups():
        counted = Counter(card.pips % 10 for card in coup.counted(coup.winner))
        wins[coup.winner][tuple(sorted((_KINDS[value], n) for value, n in counted.items()))] += ways
    chances = {
        spot: {groups: Fraction(ways, SEQUENCES) for groups, ways in found.items()}
        for spot, found in wins.items()
    }
    pair = Fraction(len(SUITS) * Baccarat.decks - 1, _SHOE - 1)
    chances |= {spot: {((len(SUITS), 2),): pair} for spot in (PLAYER_PAIR, BANKER_PAIR)}
    tie, price = sum(chances[TIE].values()), 1 + Fraction(game.fee_percent, 100)
    found = {}
    for spot, cases in chances.items():
        back = sum(chance * (1 + _winnings(spot, groups)) for groups, chance in cases.items())
        stake_back = tie if spot in (PLAYER, BANKER) else 0
        found[spot] = sum(cases.values(), Fraction()), (back + stake_back) / price
    return found
