"""Shared tables."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from typing import Any, NamedTuple

from games.chips import Chips
from games.round import Bets
from storage.accounts import Account
from storage.database import Row, Transaction, Value, placeholders


class Phase(StrEnum):
    BETTING = auto()
    PLAYING = auto()
    SHOWING = auto()  # the round is paid, and is being revealed
    CLOSED = auto()


@dataclass
class Table:
    id: int
    channel_id: int
    game: str
    opener_id: int
    next_id: int
    tournament_id: int = 0
    current_id: int | None = None
    phase: str = Phase.BETTING
    closing: str = ""
    version: int = 0
    frame: int = 0
    time_left: int = 0
    expected: list[int] = field(default_factory=list)
    road: list[str] = field(default_factory=list)
    message_id: int | None = None
    dealing: str = ""
    acted: list[int] = field(default_factory=list)
    asked: list[int] = field(default_factory=list)
    choices: list[list[Any]] = field(default_factory=list)
    step_ends: int = 0

    def expect(self, account_id: int) -> None:
        """They are here, and are waited for."""
        if account_id not in self.expected:
            self.expected.append(account_id)

    def note_action(self, account_id: int) -> None:
        self.expect(account_id)
        if account_id not in self.acted:
            self.acted.append(account_id)


class Net(NamedTuple):
    """What a player has won at one table."""

    account_id: int
    name: str
    net: Chips
    rank_before: int


_NAMES = [column.name for column in fields(Table)]
# The message is saved on its own, by whoever posts it.
_SAVED = [name for name in _NAMES[1:] if name != "message_id"]
_LISTS = ("expected", "road", "acted", "asked", "choices")
_SELECT = f"SELECT {', '.join(_NAMES)} FROM tables WHERE server_id = ?"


def _table(row: Row) -> Table:
    named = dict(zip(_NAMES, row, strict=True))
    return Table(**named | {name: json.loads(named[name]) for name in _LISTS})


def _values(table: Table) -> list[Value]:
    values = (getattr(table, name) for name in _SAVED)
    return [json.dumps(value) if isinstance(value, list) else value for value in values]


async def create(tx: Transaction, table: Table) -> None:
    columns = ", ".join(_SAVED)
    sql = (
        f"INSERT INTO tables (server_id, {columns}) VALUES (?, {placeholders(_SAVED)}) RETURNING id"
    )
    table.id = await tx.number(sql, tx.server, *_values(table))


async def save(tx: Transaction, table: Table) -> None:
    sql = f"UPDATE tables SET {' = ?, '.join(_SAVED)} = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, *_values(table), tx.server, table.id)


async def set_message(tx: Transaction, id: int, message_id: int) -> None:
    sql = "UPDATE tables SET message_id = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, message_id, tx.server, id)


async def find(tx: Transaction, id: int) -> Table | None:
    row = await tx.first(f"{_SELECT} AND id = ?", tx.server, id)
    return _table(row) if row else None


async def open_here(tx: Transaction) -> list[Table]:
    return [_table(row) for row in await tx.all(f"{_SELECT} AND phase <> 'closed'", tx.server)]


async def open_anywhere(tx: Transaction) -> list[tuple[int, Table]]:
    """The open tables of all our servers, each with its server."""
    where = f"phase <> 'closed' AND {tx.ours('server_id')}"
    rows = await tx.all(f"SELECT server_id, {', '.join(_NAMES)} FROM tables WHERE {where}")
    return [(row[0], _table(row[1:])) for row in rows]


async def last_bets(tx: Transaction, table: Table, account: Account) -> Bets:
    sql = "SELECT bets FROM last_bets WHERE server_id = ? AND table_id = ? AND account_id = ?"
    row = await tx.first(sql, tx.server, table.id, account.id)
    return json.loads(row[0]) if row else {}


async def note_bets(tx: Transaction, table: Table, account: Account, bets: Bets) -> None:
    await tx.run(
        "INSERT INTO last_bets (server_id, table_id, account_id, bets) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (table_id, account_id) DO UPDATE SET bets = excluded.bets",
        *(tx.server, table.id, account.id, json.dumps(bets)),
    )


async def forget_bets(tx: Transaction, table: Table) -> None:
    await tx.run("DELETE FROM last_bets WHERE server_id = ? AND table_id = ?", tx.server, table.id)


async def nets(tx: Transaction, table: Table) -> list[Net]:
    """Of those who have played a round here, the best first."""
    rows = await tx.all(
        "SELECT a.id, a.name, b.net, b.rank_before FROM last_bets b "
        "JOIN accounts a ON a.id = b.account_id "
        "WHERE b.server_id = ? AND b.table_id = ? AND b.net IS NOT NULL ORDER BY b.net DESC, a.id",
        *(tx.server, table.id),
    )
    return [Net(*row) for row in rows]


async def add_nets(tx: Transaction, table: Table, rows: Iterable[tuple[int, Chips, int]]) -> None:
    """Each row is an account, what it has won, and its rank before that."""
    await tx.many(
        "UPDATE last_bets SET net = COALESCE(net, 0) + ?, rank_before = ? "
        "WHERE server_id = ? AND table_id = ? AND account_id = ?",
        ((net, rank, tx.server, table.id, account_id) for account_id, net, rank in rows),
    )
