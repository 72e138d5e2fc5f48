"""Baccarat's scoreboards. They record the past and predict nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.baccarat import TIE

ROWS = 6


@dataclass
class Mark:
    winner: str
    ties: int = 0


Road = dict[tuple[int, int], Mark]
"""By column and row."""


def bead_plate(winners: Sequence[str]) -> Road:
    return {divmod(coup, ROWS): Mark(winner) for coup, winner in enumerate(winners)}


def big_road(winners: Sequence[str]) -> Road:
    road: Road = {}
    latest: Mark | None = None
    opening_ties = column = row = 0
    turned = False
    for winner in winners:
        if winner == TIE:
            if latest:
                latest.ties += 1
            else:
                opening_ties += 1
            continue
        if latest and latest.winner == winner:
            turned = turned or row == ROWS - 1 or (column, row + 1) in road
            column, row = (column + 1, row) if turned else (column, row + 1)
        else:
            column, row, turned = sum(cell[1] == 0 for cell in road), 0, False
        latest = road[column, row] = Mark(winner, 0 if latest else opening_ties)
    return road
