"""A tournament's result: its places, points, champions and titles. Pure arithmetic.

It is decided once, from the play. A correction starts from what was recorded then.
"""

from collections import Counter
from collections.abc import Sequence

from casino.tournaments import formats, prizes, terms
from storage.accounts import Account
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament

MOST_CHAMPIONS = 2  # a first place that more share was not won from anyone


def decide(event: Tournament, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Give out the places, and what goes with them. Returns those who have one, the best first."""
    field = [one for one in entrants if is_in_the_field(event, one)]
    event.field_size = len(field)
    event.counts = int(_ran_long_enough(event, field) and has_enough_qualifiers(event))
    ranks = prizes.ranked([one for one in field if not one.withdrawn])
    for rank, entrant in ranks:
        entrant.place = rank
    placed = [entrant for _, entrant in ranks]
    _honour(event, placed, with_points=bool(event.terms.league) and not event.terms.championship)
    return placed


def strike(event: Tournament, entrants: Sequence[Entrant], cheat: Entrant) -> list[Entrant]:
    """Take one entrant out of a result. Returns those who still have a place, the best first."""
    gave_points = any(one.points for one in entrants)
    if cheat.place or (cheat.withdrawn and is_in_the_field(event, cheat)):
        event.field_size -= 1
        still_enough = has_enough_qualifiers(event) or event.terms.championship
        event.counts = int(event.counts and still_enough)
    for entrant in entrants:
        if entrant.place > cheat.place > 0:
            entrant.place -= 1
    cheat.withdrawn = cheat.disqualified = 1
    cheat.place = cheat.points = cheat.champion = cheat.title = 0
    placed = prizes.by_place(entrants)
    _honour(event, placed, with_points=gave_points)
    return placed


def is_in_the_field(event: Tournament, entrant: Entrant) -> bool:
    """Someone who has qualified cannot shrink the field by leaving it."""
    if event.old_rules:
        return prizes.qualifies(event, entrant)
    return not entrant.disqualified and prizes.has_played_enough(event, entrant)


def qualifiers_needed(event: Tournament) -> int:
    if event.old_rules:
        return event.terms.title_qualifiers
    return terms.qualifiers_needed(event.terms)


def has_enough_qualifiers(event: Tournament) -> bool:
    return event.field_size >= max(qualifiers_needed(event), 1)


def _ran_long_enough(event: Tournament, field: Sequence[Entrant]) -> bool:
    """Whether the first stage had enough rounds for a title.

    One that led on counts as whole, and so does one that a player left, if it got halfway there.
    """
    first = formats.first_stage(event.terms)
    needed = event.terms.title_rounds if event.old_rules else terms.rounds_needed(event.terms)
    played = first.rounds_played(event)
    someone_left = any(one.withdrawn and not one.out_after for one in field)
    is_whole = event.stage_number or (someone_left and 2 * played >= needed)
    return (first.rounds if is_whole else played) >= needed


def too_many_share_first(event: Tournament, entrants: Sequence[Entrant]) -> bool:
    return not event.old_rules and sum(one.place == 1 for one in entrants) > MOST_CHAMPIONS


def points_by_place(field_size: int, given: Sequence[int]) -> dict[int, int]:
    """One for qualifying, and one for each qualifier beaten. `given` has everyone's place."""
    beaten = {place: field_size - (place - 1) - equals for place, equals in Counter(given).items()}
    return {place: 1 + others for place, others in beaten.items()}


def _honour(event: Tournament, placed: Sequence[Entrant], *, with_points: bool) -> None:
    points = points_by_place(event.field_size, [entrant.place for entrant in placed])
    # Any other event gives its role whether or not it counts.
    is_void = event.terms.championship and not event.counts and not event.old_rules
    is_won = not is_void and not too_many_share_first(event, placed)
    for entrant in placed:
        entrant.points = points[entrant.place] if with_points and event.counts else 0
        entrant.champion = int(is_won and entrant.place == 1)
        entrant.title = int(entrant.champion and event.counts)


def champions(entrants: Sequence[Entrant]) -> list[Account]:
    """Those who have won the event, and any role that goes with it."""
    return [one.player for one in entrants if one.champion]


def title_holders(entrants: Sequence[Entrant]) -> list[Account]:
    return [one.player for one in entrants if one.title]
