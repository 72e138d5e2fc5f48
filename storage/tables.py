"""Shared tables."""

import json
from dataclasses import dataclass, field, fields
from enum import StrEnum, auto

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
    tournament_id: int = 0  # its mode: see `casino.play.modes`
    current_id: int | None = None
    phase: str = Phase.BETTING
    closing: str = ""
    version: int = 0
    frame: int = 0  # of a show
    time_left: int = 0  # of a seat's turn
    road: list[str] = field(default_factory=list)
    message_id: int | None = None
    dealing: str = ""
    step: int = 0  # of an arena's round
    step_ends: int = 0  # as its clock was first set
    stage_number: int = 0  # in its tournament

    @property
    def challenge_id(self) -> int:
        """0 if it is not a challenge's."""
        return max(-self.tournament_id, 0)


_NAMES = [column.name for column in fields(Table)]
# The message is saved on its own, by whoever posts it.
_SAVED = [name for name in _NAMES[1:] if name != "message_id"]
_SELECT = f"SELECT {', '.join(_NAMES)} FROM tables WHERE server_id = ?"


def _table(row: Row) -> Table:
    named = dict(zip(_NAMES, row, strict=True))
    return Table(**named | {"road": json.loads(named["road"])})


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
