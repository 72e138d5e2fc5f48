"""A league's table, from its results. Pure arithmetic."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from storage.accounts import Account
from storage.tournaments.leagues import Result


class Row(NamedTuple):
    rank: int
    player: Account
    points: int
    played: int
    before: int = 0  # their rank before the latest event, if they had one


def _ranked(results: Sequence[Result], best: int) -> list[Row]:
    """Equal points go to the better best result, then the second best, and so on."""
    players = {result.player.id: result.player for result in results}
    scores: dict[int, list[int]] = {id: [] for id in sorted(players)}
    for result in sorted(results, key=lambda result: -result.points):
        scores[result.player.id].append(result.points)

    def merit(id: int) -> tuple[int, list[int]]:
        return sum(scores[id][: best or None]), scores[id]

    rows: list[Row] = []
    for (points, own), equals in groupby(sorted(scores, key=merit, reverse=True), merit):
        rows += [Row(len(rows) + 1, players[id], points, len(own)) for id in equals]
    return rows


def table(results: Sequence[Result], best: int, latest: int) -> list[Row]:
    """`latest` is the id of the last event to count."""
    earlier = _ranked([result for result in results if result.tournament_id != latest], best)
    before = {row.player.id: row.rank for row in earlier}
    return [row._replace(before=before.get(row.player.id, 0)) for row in _ranked(results, best)]
