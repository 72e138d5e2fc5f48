"""Seasons that have ended."""

from typing import NamedTuple

from games.chips import Chips
from storage.database import Transaction


class Season(NamedTuple):
    number: int
    ended_at: int
    board: str
    role_id: int | None
    reset_to: Chips | None


_COLUMNS = ", ".join(Season._fields)


async def add(tx: Transaction, season: Season) -> None:
    sql = f"INSERT INTO seasons (server_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
    await tx.run(sql, tx.server, *season)


async def find(tx: Transaction, number: int) -> Season | None:
    sql = f"SELECT {_COLUMNS} FROM seasons WHERE server_id = ? AND number = ?"
    row = await tx.first(sql, tx.server, number)
    return Season(*row) if row else None
