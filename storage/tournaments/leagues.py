"""Leagues, and the results that count toward them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from typing import NamedTuple

from storage import accounts
from storage.accounts import Account
from storage.database import Transaction, placeholders


@dataclass
class League:
    id: int
    name: str
    channel_id: int
    best: int = 0
    events: int = 0
    seats: int = 0
    champion_role: int | None = None
    championship_id: int = 0
    ended_at: int = 0

    @property
    def open(self) -> bool:
        """Whether events can still count toward it."""
        return not self.ended_at and not self.championship_id


class Result(NamedTuple):
    tournament_id: int
    points: int
    player: Account


_NAMES = [column.name for column in fields(League)[1:]]
_SELECT = f"SELECT id, {', '.join(_NAMES)} FROM leagues WHERE server_id = ?"
_COUNTED = "t.server_id = ? AND t.league_id = ? AND t.league_id <> 0 AND t.counts = 1 AND t.id <> ?"


async def save(tx: Transaction, league: League) -> None:
    if league.id:
        sql = f"UPDATE leagues SET {' = ?, '.join(_NAMES)} = ? WHERE server_id = ? AND id = ?"
        await tx.run(sql, *astuple(league)[1:], tx.server, league.id)
        return
    league.id = await tx.number(
        f"INSERT INTO leagues (server_id, {', '.join(_NAMES)}) "
        f"VALUES (?, {placeholders(_NAMES)}) RETURNING id",
        *(tx.server, *astuple(league)[1:]),
    )


async def find(tx: Transaction, id: int) -> League | None:
    row = await tx.first(f"{_SELECT} AND id = ?", tx.server, id) if id else None
    return League(*row) if row else None


async def latest(tx: Transaction) -> list[League]:
    """Those that are on, and then the latest to end first."""
    order = "CASE WHEN ended_at = 0 THEN 0 ELSE 1 END, ended_at DESC, id DESC"
    return [League(*row) for row in await tx.all(f"{_SELECT} ORDER BY {order}", tx.server)]


async def counted(tx: Transaction, league: League) -> list[int]:
    """Its events that gave points, in the order that they ended."""
    sql = f"SELECT t.id FROM tournaments t WHERE {_COUNTED} ORDER BY t.ends_at, t.id"
    return [id for (id,) in await tx.all(sql, tx.server, league.id, league.championship_id)]


async def results(tx: Transaction, league: League) -> list[Result]:
    rows = await tx.all(
        f"SELECT t.id, e.points, {accounts.COLUMNS} FROM tournaments t "
        "JOIN entrants e ON e.tournament_id = t.id JOIN accounts a ON a.id = e.account_id "
        f"{accounts.JOIN_WALLET} WHERE {_COUNTED} AND e.points > 0",
        *(tx.server, league.id, league.championship_id),
    )
    return [Result(row[0], row[1], accounts.from_row(row[2:])) for row in rows]


async def champions(tx: Transaction, league: League) -> list[Account]:
    rows = await tx.all(
        f"SELECT {accounts.COLUMNS} FROM league_champions c JOIN accounts a ON a.id = c.account_id "
        f"{accounts.JOIN_WALLET} WHERE c.server_id = ? AND c.league_id = ? ORDER BY a.id",
        *(tx.server, league.id),
    )
    return [accounts.from_row(row) for row in rows]


async def set_champions(tx: Transaction, league: League, winners: Sequence[Account]) -> None:
    sql = "DELETE FROM league_champions WHERE server_id = ? AND league_id = ?"
    await tx.run(sql, tx.server, league.id)
    sql = "INSERT INTO league_champions (server_id, league_id, account_id) VALUES (?, ?, ?)"
    await tx.many(sql, ((tx.server, league.id, account.id) for account in winners))
