"""A league's table, from its members' scores. Pure arithmetic."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from storage.tournaments.league_table import Line

Points = Mapping[int, int]
"""Of one event, by account."""


def _written(points: int) -> str:
    return f"{points:06} "


_WIDTH = len(_written(0))


class Score(NamedTuple):
    """The greater is the better: more points, then the better best result, and so on.

    The results are text of a fixed width, the best first. That sorts as they do, and one can be
    added or taken away without reading the rest, however long the league has run.
    """

    points: int = 0
    results: str = ""

    @classmethod
    def of(cls, results: Iterable[int], best: int) -> "Score":
        ordered = sorted(results, reverse=True)
        return cls(sum(ordered[: best or None]), "".join(map(_written, ordered)))

    def plus(self, points: int, best: int) -> "Score":
        old, new = self.results, _written(points)
        starts = range(0, len(old), _WIDTH)
        at = _WIDTH * bisect_left(starts, True, key=lambda start: old[start : start + _WIDTH] < new)
        return _scored(old[:at] + new + old[at:], self.points + points, best)

    def minus(self, points: int, best: int) -> "Score":
        return _scored(self.results.replace(_written(points), "", 1), self.points - points, best)


def _scored(results: str, in_all: int, best: int) -> Score:
    """`in_all` is its points if every result counts."""
    return Score(sum(read(results[: best * _WIDTH])) if best else in_all, results)


def read(results: str) -> list[int]:
    return [int(points) for points in results.split()]


def changed(
    scores: Mapping[int, Score], best: int, taken: Points, given: Points
) -> dict[int, Score]:
    new = dict(scores)
    for id, points in taken.items():
        new[id] = new[id].minus(points, best)
    for id, points in given.items():
        new[id] = new.get(id, Score()).plus(points, best)
    return {id: score for id, score in new.items() if score.results}


def _ranks(scores: Mapping[int, Score]) -> dict[int, int]:
    """The best first, and equals by their accounts' ids."""
    order = sorted(sorted(scores), key=scores.__getitem__, reverse=True)
    ranks: dict[int, int] = {}
    for _, equals in groupby(order, scores.get):
        ranks |= dict.fromkeys(equals, len(ranks) + 1)
    return ranks


def table(scores: Mapping[int, Score], best: int, latest: Points) -> list[Line]:
    """Movement is since the event that gave the `latest` points."""
    before = _ranks(changed(scores, best, taken=latest, given={}))
    return [
        Line(
            id,
            rank,
            rank_before=before.get(id, 0),
            points=scores[id].points,
            played=len(scores[id].results) // _WIDTH,
            results=scores[id].results,
        )
        for id, rank in _ranks(scores).items()
    ]
