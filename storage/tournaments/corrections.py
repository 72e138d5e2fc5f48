"""Disqualifications after the finish, each with all that it changed."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

from games.chips import Chips
from storage.database import Row, Transaction


@dataclass
class Changes:
    """Members are given by their accounts' ids."""

    # To the result
    moved_up: int = 0  # how many did
    crowned: Sequence[int] = ()  # who have come to be its champions
    titles_lost: Sequence[int] = ()
    stopped_counting: bool = False
    # To chips
    bets_recalled: Chips = 0
    tickets_recalled: Chips = 0
    entries_recalled: Sequence[int] = ()  # the ids of tournaments
    taken_back: Chips = 0
    paid: Sequence[tuple[int, Chips]] = ()
    unrecovered: Chips = 0
    was_reset: bool = False  # so that no chips could move
    # To its role
    role_lost: Sequence[int] = ()
    role_gained: Sequence[int] = ()
    # To its league
    points_lost: int = 0
    others_rescored: int = 0
    league_lost: Sequence[int] = ()
    league_won: Sequence[int] = ()
    unseated: Sequence[int] = ()
    seated: Sequence[int] = ()
    # To its teams, which are given by their roles
    teams_rescored: Sequence[tuple[int, int, int]] = ()  # each with its score before and after
    teams_won: Sequence[int] = ()  # if the winners have changed
    team_table_changed: bool = False

    @property
    def accounts(self) -> set[int]:
        return {
            *(*self.crowned, *self.titles_lost, *(id for id, _ in self.paid)),
            *(*self.role_lost, *self.role_gained),
            *(*self.league_lost, *self.league_won, *self.unseated, *self.seated),
        }


class Correction(NamedTuple):
    id: int
    tournament_id: int
    account_id: int
    changes: Changes


_SELECT = "SELECT id, tournament_id, account_id, changes FROM corrections WHERE server_id = ?"


def _correction(row: Row) -> Correction:
    id, tournament_id, account_id, changes = row
    return Correction(id, tournament_id, account_id, Changes(**json.loads(changes)))


async def add(tx: Transaction, tournament_id: int, account_id: int, changes: Changes) -> int:
    return await tx.number(
        "INSERT INTO corrections (server_id, tournament_id, account_id, changes) "
        "VALUES (?, ?, ?, ?) RETURNING id",
        *(tx.server, tournament_id, account_id, json.dumps(asdict(changes))),
    )


async def find(tx: Transaction, id: int) -> Correction | None:
    row = await tx.first(f"{_SELECT} AND id = ?", tx.server, id)
    return _correction(row) if row else None


async def of(tx: Transaction, tournament_id: int) -> list[Correction]:
    """The oldest first."""
    rows = await tx.all(f"{_SELECT} AND tournament_id = ? ORDER BY id", tx.server, tournament_id)
    return [_correction(row) for row in rows]


async def latest_in_league(tx: Transaction, league_id: int) -> int:
    """The id of the latest to any of its events, or 0."""
    return await tx.number(
        "SELECT COALESCE(MAX(c.id), 0) FROM corrections c "
        "JOIN tournaments t ON t.id = c.tournament_id WHERE c.server_id = ? AND t.league_id = ?",
        *(tx.server, league_id),
    )
