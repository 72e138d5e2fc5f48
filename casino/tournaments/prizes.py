"""Who ranks where, and what each is paid. Pure arithmetic."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil

from casino.tournaments import formats
from casino.tournaments.stages import FEWEST
from games.chips import Chips
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Terms, Tournament

_FINE = 10**30  # so that rounding a weight moves no hundredth of the largest pool


def qualifies(event: Tournament, entrant: Entrant) -> bool:
    """For a prize, or for a place in the next stage."""
    return not entrant.withdrawn and has_played_enough(event, entrant)


def has_played_enough(event: Tournament, entrant: Entrant) -> bool:
    """Someone who has come through a stage has qualified already."""
    return bool(entrant.earlier_rank) or not rounds_needed(event, entrant)


def rounds_needed(event: Tournament, entrant: Entrant) -> int:
    """How many more they must play, in the stage that they reached, to be ranked by it."""
    return formats.stage_reached(event, entrant).rounds_needed(event, entrant)


def _merit(entrant: Entrant) -> tuple[float, ...]:
    if entrant.missed_the_stage:  # behind all who played it, since they lasted a round at least
        return entrant.stage_number, 0, -entrant.earlier_rank
    lasted = entrant.out_after or float("inf")
    return entrant.stage_number, lasted, -entrant.cost, -entrant.millis, entrant.stack.worth


def ranked(entrants: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    """Best first, with equals sharing a rank. Among those, more rounds and then joining first."""
    order = sorted(entrants, key=lambda one: (_merit(one), one.played, -one.seat), reverse=True)
    return numbered(order)


def numbered(order: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    ranks: list[tuple[int, Entrant]] = []
    for _, equals in groupby(order, _merit):
        ranks += [(len(ranks) + 1, entrant) for entrant in equals]
    return ranks


def by_place(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Those who were given a place, in the order that `ranked` had them."""
    placed = (entrant for entrant in entrants if entrant.place)
    return sorted(placed, key=lambda one: (one.place, -one.played, one.seat))


def standings(event: Tournament, entrants: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    """As they are shown. Those with no rank come last, under 0."""
    if event.over:
        ranks = [(entrant.place, entrant) for entrant in by_place(entrants)]
    elif event.status == Status.LIVE:
        ranks = ranked([entrant for entrant in entrants if qualifies(event, entrant)])
    else:
        ranks = ranked([entrant for entrant in entrants if not entrant.withdrawn])
    seats = {entrant.seat for _, entrant in ranks}
    return ranks + [(0, entrant) for entrant in entrants if entrant.seat not in seats]


def places_paid(terms: Terms, field_size: int) -> int:
    """A share of the field is rounded up."""
    return ceil(Fraction(field_size * terms.paid_percent, 100)) or len(terms.split)


def split_of(event: Tournament, entrants: Sequence[Entrant]) -> Sequence[int]:
    """The weight of each paid place. `entrants` are all of them.

    The disqualified still count here, so that a correction leaves each place's prize as it was.
    """
    if not event.terms.paid_percent:
        return event.terms.split
    places = places_paid(event.terms, sum(has_played_enough(event, one) for one in entrants))
    # Half of the pool falls as 1, 1/2, 1/3. The rest is even, so no paid place is worth a trifle.
    falling = [_FINE // place for place in range(1, places + 1)]
    even = sum(falling)
    return [even + places * weight for weight in falling]


def share_out(pool: Chips, split: Sequence[int], ranks: Sequence[int]) -> list[Chips]:
    """Each rank's prize. Equals share their places, and the prizes add up to the pool exactly."""
    shares = split[: len(ranks)]  # with fewer players than places, these scale up
    whole, owed = sum(shares), list[Fraction]()
    for rank, equals in groupby(ranks):
        size = len(list(equals))
        owed += [Fraction(pool * sum(shares[rank - 1 : rank - 1 + size]), whole * size)] * size
    prizes = [int(amount) for amount in owed]
    shortchanged = sorted(range(len(owed)), key=lambda at: prizes[at] - owed[at])
    for at in shortchanged[: pool - sum(prizes)]:
        prizes[at] += 1
    return prizes


def going_on(event: Tournament, entrants: Sequence[Entrant]) -> list[Entrant]:
    """The field of the next stage. Empty if there is none, or if too few have qualified."""
    following = formats.next_stage(event)
    if following is None:
        return []
    field = (one for one in entrants if one.stage_number == event.stage_number and one.still_in)
    best = ranked([entrant for entrant in field if qualifies(event, entrant)])[: following.places]
    return [entrant for _, entrant in best] if len(best) >= FEWEST else []
