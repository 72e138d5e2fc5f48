"""Who ranks where, and what each is paid. Pure arithmetic."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from casino.tournaments import formats
from casino.tournaments.stages import FEWEST
from games.chips import Chips
from storage.accounts import Account
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament


def qualifies(event: Tournament, entrant: Entrant) -> bool:
    """For a prize, or for a place in the next stage."""
    return not entrant.withdrawn and not rounds_needed(event, entrant)


def rounds_needed(event: Tournament, entrant: Entrant) -> int:
    """How many more they must play, in the stage that they reached, to be ranked."""
    return formats.stage_reached(event, entrant).rounds_needed(event, entrant)


def _merit(entrant: Entrant) -> tuple[float, ...]:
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


def standings(event: Tournament, entrants: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    """As they are shown. Those with no rank come last, under 0."""
    if event.status == Status.REFUNDED:
        return [(0, entrant) for entrant in entrants]
    judged = event.status in (Status.LIVE, Status.DONE)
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


def going_on(event: Tournament, entrants: Sequence[Entrant]) -> list[Entrant]:
    """The field of the next stage. Empty if there is none, or if too few have qualified."""
    following = formats.next_stage(event)
    if following is None:
        return []
    field = (one for one in entrants if one.stage_number == event.stage_number and one.still_in)
    best = ranked([entrant for entrant in field if qualifies(event, entrant)])[: following.places]
    return [entrant for _, entrant in best] if len(best) >= FEWEST else []


def ran_long_enough(event: Tournament) -> bool:
    """Whether the first stage had enough rounds for a title. One that led on counts as whole."""
    first = formats.first_stage(event.terms)
    rounds = first.rounds if event.stage_number else first.rounds_played(event)
    return rounds >= event.terms.title_rounds


def place(event: Tournament, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Give out the places and the points. Returns those who have a place, the best first."""
    ranks, terms = ranked([one for one in entrants if qualifies(event, one)]), event.terms
    event.counts = int(ran_long_enough(event) and len(ranks) >= max(terms.title_qualifiers, 1))
    equals = Counter(rank for rank, _ in ranks)
    for entrant in entrants:
        entrant.place = entrant.points = 0
    for rank, entrant in ranks:
        beaten = len(ranks) - (rank - 1) - equals[rank]
        scores = event.counts and terms.league and not terms.championship
        entrant.place, entrant.points = rank, (1 + beaten if scores else 0)
    return [entrant for _, entrant in ranks]


def title_holders(event: Tournament, entrants: Sequence[Entrant]) -> list[Account]:
    return [one.player for one in entrants if one.place == 1 and event.counts]
