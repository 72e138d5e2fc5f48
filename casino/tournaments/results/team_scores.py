"""The race between teams, from their members' results. Pure arithmetic."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from casino.tournaments import prizes
from casino.tournaments.results import places
from storage.tournaments.roster import Entrant
from storage.tournaments.teams import Race, TeamScore
from storage.tournaments.tournaments import Team, Terms, Tournament


class Scorer(NamedTuple):
    entrant: Entrant
    points: int


class TieBreak(NamedTuple):
    """What parts two teams with the same score."""

    ahead: TeamScore
    behind: TeamScore
    nth: int  # best result, from 1


def qualifiers(event: Tournament, entrants: Sequence[Entrant]) -> list[Scorer]:
    """The best first, with what each has scored, or would if the event ended now."""
    if event.over:
        size, ranks = event.field_size, [(one.place, one) for one in prizes.by_place(entrants)]
    else:
        field = [one for one in entrants if places.is_in_the_field(event, one)]
        size, ranks = len(field), prizes.ranked([one for one in field if not one.withdrawn])
    points = places.points_by_place(size, [rank for rank, _ in ranks])
    return [Scorer(entrant, points[rank]) for rank, entrant in ranks]


def counting(terms: Terms, scorers: Iterable[Scorer]) -> dict[Team, list[Scorer]]:
    """Each team's best results, of scorers who come the best first."""
    by_role = defaultdict[int, list[Scorer]](list)
    for scorer in scorers:
        by_role[scorer.entrant.team].append(scorer)
    return {team: by_role[team.role_id][: terms.team_results] for team in terms.teams}


def ranked(results: Mapping[Team, Iterable[int]]) -> Race:
    """By their sums, then the better best result, and so on. A team with none is left out."""
    ordered = {team: tuple(sorted(own, reverse=True)) for team, own in results.items()}
    scoring = sorted(team for team in ordered if ordered[team])
    scoring.sort(key=lambda team: (sum(ordered[team]), ordered[team]), reverse=True)
    scores: list[TeamScore] = []
    for own, equals in groupby(scoring, ordered.__getitem__):
        scores += [TeamScore(team, len(scores) + 1, own) for team in equals]
    return scores


def race(terms: Terms, scorers: Iterable[Scorer]) -> Race:
    best = counting(terms, scorers)
    return ranked({team: [one.points for one in own] for team, own in best.items()})


def tie_break(ahead: TeamScore, behind: TeamScore) -> TieBreak | None:
    if ahead.points != behind.points or ahead.place == behind.place:
        return None
    # Their sums are equal and no result is 0, so they differ before either runs out.
    pairs = enumerate(zip(ahead.results, behind.results, strict=False), start=1)
    return TieBreak(ahead, behind, next(nth for nth, (one, other) in pairs if one != other))


def leaders(scores: Race) -> list[Team]:
    return [one.team for one in scores if one.place == 1]
