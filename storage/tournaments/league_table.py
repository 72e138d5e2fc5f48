"""Leagues' tables: a line for each member with points, and the results that they are made from.

A stored rank counts everyone. What is shown closes up over those who are hidden: members who are
off the leaderboards, unless they are the league's champions.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from typing import NamedTuple

from storage import accounts
from storage.accounts import Account
from storage.database import Transaction
from storage.tournaments.leagues import League


class Line(NamedTuple):
    """As it is stored."""

    account_id: int
    rank: int
    rank_before: int  # without the latest event; 0 if they then had no points
    points: int
    played: int
    results: str  # all of them, since any may break a tie


class Row(NamedTuple):
    """As it is shown."""

    rank: int
    player: Account
    points: int
    played: int
    before: int  # their rank before the latest event, or 0


_OF_LEAGUE = "r.server_id = ? AND r.league_id = ?"
_CROWNED = (
    "EXISTS (SELECT 1 FROM league_champions c WHERE c.server_id = r.server_id "
    "AND c.league_id = r.league_id AND c.account_id = r.account_id)"
)
_HIDDEN = f"FROM league_lines r WHERE {_OF_LEAGUE} AND r.listed = 0 AND NOT {_CROWNED}"
# Line by line from the index, which a CROSS JOIN keeps SQLite to.
_SHOWN = f"""
    SELECT r.rank, r.rank_before, r.points, r.played, {accounts.COLUMNS}
    FROM league_lines r CROSS JOIN accounts a {accounts.JOIN_WALLET}
    WHERE a.id = r.account_id AND {_OF_LEAGUE} AND (r.listed = 1 OR {_CROWNED})
"""
_EVENTS = "t.server_id = ? AND t.league_id = ? AND t.league_id <> 0"


async def lines(tx: Transaction, league: League) -> list[Line]:
    """The best first, and among equals whoever first used the bot."""
    rows = await tx.all(
        "SELECT account_id, rank, rank_before, points, played, results FROM league_lines r "
        f"WHERE {_OF_LEAGUE} ORDER BY rank, account_id",
        *(tx.server, league.id),
    )
    return [Line(*row) for row in rows]


async def save(tx: Transaction, league: League, changed: Sequence[Line]) -> None:
    await tx.many(
        """
        INSERT INTO league_lines (server_id, league_id, account_id, rank, rank_before, points,
                                  played, results, listed)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?,
                (SELECT listed FROM purses WHERE account_id = ? AND tournament_id = 0))
        ON CONFLICT (server_id, account_id, league_id) DO UPDATE SET
            rank = excluded.rank, rank_before = excluded.rank_before, points = excluded.points,
            played = excluded.played, results = excluded.results
        """,
        ((tx.server, league.id, *line, line.account_id) for line in changed),
    )


async def remove(tx: Transaction, league: League, account_ids: Collection[int]) -> None:
    sql = "DELETE FROM league_lines WHERE server_id = ? AND account_id = ? AND league_id = ?"
    await tx.many(sql, ((tx.server, id, league.id) for id in account_ids))


async def _shown(tx: Transaction, league: League, which: str, *values: int) -> list[Row]:
    rows = await tx.all(f"{_SHOWN} {which}", tx.server, league.id, *values)
    if not rows:
        return []
    hidden = await tx.all(f"SELECT r.rank, r.rank_before {_HIDDEN}", tx.server, league.id)
    now = sorted(rank for rank, _ in hidden)
    earlier = sorted(before for _, before in hidden if before)
    return [
        Row(
            rank - bisect_left(now, rank),
            accounts.from_row(account),
            points,
            played,
            before - bisect_left(earlier, before),
        )
        for rank, before, points, played, *account in rows
    ]


async def top(tx: Transaction, league: League, limit: int, skip: int = 0) -> list[Row]:
    return await _shown(tx, league, "ORDER BY r.rank, r.account_id LIMIT ? OFFSET ?", limit, skip)


async def whole(tx: Transaction, league: League) -> list[Row]:
    return await _shown(tx, league, "ORDER BY r.rank, r.account_id")


async def rows_after(tx: Transaction, last: Row | None, limit: int, *, league: League) -> list[Row]:
    if last is None:
        return await top(tx, league, limit)
    sql = f"SELECT COALESCE(MAX(r.rank), 0) FROM league_lines r WHERE {_OF_LEAGUE}"
    rank = await tx.number(f"{sql} AND r.account_id = ?", tx.server, league.id, last.player.id)
    rest = "AND (r.rank, r.account_id) > (?, ?) ORDER BY r.rank, r.account_id LIMIT ?"
    return await _shown(tx, league, rest, rank, last.player.id, limit)


async def events_after(
    tx: Transaction, last: int | None, limit: int, *, league: League
) -> list[int]:
    """The ids of all that belong to it."""
    sql = f"SELECT t.id FROM tournaments t WHERE {_EVENTS} AND t.id > ? ORDER BY t.id LIMIT ?"
    return [id for (id,) in await tx.all(sql, tx.server, league.id, last or 0, limit)]


async def row_of(tx: Transaction, league: League, account: Account) -> Row | None:
    rows = await _shown(tx, league, "AND r.account_id = ?", account.id)
    return rows[0] if rows else None


async def lists_wrongly(tx: Transaction, league: League) -> bool:
    """Whether it shows someone whom the leaderboards do not, or the other way about."""
    row = await tx.first(
        "SELECT 1 FROM league_lines r JOIN purses w ON w.account_id = r.account_id "
        f"AND w.tournament_id = 0 WHERE {_OF_LEAGUE} AND w.listed <> r.listed LIMIT 1",
        *(tx.server, league.id),
    )
    return row is not None


async def counted(tx: Transaction, league: League) -> list[int]:
    """The ids of its events that gave points, in the order that they ended."""
    rows = await tx.all(
        f"SELECT t.id FROM tournaments t WHERE {_EVENTS} AND EXISTS "
        "(SELECT 1 FROM entrants e WHERE e.tournament_id = t.id AND e.points > 0) "
        "ORDER BY t.ends_at, t.id",
        *(tx.server, league.id),
    )
    return [id for (id,) in rows]


async def points_in(tx: Transaction, event_id: int) -> dict[int, int]:
    """By account, of those who have any."""
    rows = await tx.all(
        "SELECT account_id, points FROM entrants "
        "WHERE server_id = ? AND tournament_id = ? AND points > 0",
        *(tx.server, event_id),
    )
    return {row[0]: row[1] for row in rows}
