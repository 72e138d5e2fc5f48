"""Who ranks where, and what each is paid. Pure arithmetic."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from games.chips import Chips
from storage.tournaments import Entrant, Stage, Tournament


def qualifies(event: Tournament, entrant: Entrant) -> bool:
    """For a prize, or for a seat in the final."""
    return not entrant.withdrawn and not rounds_needed(event, entrant)


def rounds_needed(event: Tournament, entrant: Entrant) -> int:
    """To have played half the rounds of open play, or acted in half of theirs at a table."""
    if entrant.finalist or not event.terms.has_open_play:
        return max(entrant.missed - entrant.acted, 0)
    return max(event.terms.rounds_for_a_prize - entrant.played, 0)


def _merit(entrant: Entrant) -> tuple[float, ...]:
    lasted = entrant.out_after or float("inf")
    return entrant.finalist, lasted, -entrant.cost, -entrant.millis, entrant.stack.worth


def ranked(entrants: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    """Best first, with equals sharing a rank. Among those, more rounds and then joining first."""
    order = sorted(entrants, key=lambda one: (_merit(one), one.played, -one.seat), reverse=True)
    return numbered(order)


def numbered(order: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    ranks: list[tuple[int, Entrant]] = []
    for _, equals in groupby(order, _merit):
        ranks += [(len(ranks) + 1, entrant) for entrant in equals]
    return ranks


def standings(event: Tournament, entrants: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    """As they are shown. Those with no rank come last, under 0."""
    if event.stage == Stage.REFUNDED:
        return [(0, entrant) for entrant in entrants]
    judged = event.stage in (Stage.LIVE, Stage.DONE)
    counted = [e for e in entrants if (qualifies(event, e) if judged else not e.withdrawn)]
    seats = {entrant.seat for entrant in counted}
    return ranked(counted) + [(0, entrant) for entrant in entrants if entrant.seat not in seats]


def share_out(pool: Chips, split: Sequence[int], ranks: Sequence[int]) -> list[Chips]:
    """Each rank's prize. Equals share their places, and the prizes add up to the pool exactly."""
    shares = split[: len(ranks)]  # with fewer players than places, these scale up
    owed: list[Fraction] = []
    for rank, equals in groupby(ranks):
        size = len(list(equals))
        owed += [
            Fraction(pool * sum(shares[rank - 1 : rank - 1 + size]), sum(shares) * size)
        ] * size
    prizes = [int(amount) for amount in owed]
    shortchanged = sorted(range(len(owed)), key=lambda at: prizes[at] - owed[at])
    for at in shortchanged[: pool - sum(prizes)]:
        prizes[at] += 1
    return prizes
