"""Seasons that have ended, and what the end of this one would take with it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.chips import Chips
from storage import accounts
from storage.accounts import Account
from storage.database import Transaction
from storage.economy.shop import State, Ware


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


async def add_champions(tx: Transaction, season: int, winners: Sequence[Account]) -> None:
    sql = "INSERT INTO season_champions (server_id, season, account_id) VALUES (?, ?, ?)"
    await tx.many(sql, ((tx.server, season, account.id) for account in winners))


async def champions(tx: Transaction, season: int) -> list[Account]:
    rows = await tx.all(
        f"SELECT {accounts.COLUMNS} FROM season_champions c JOIN accounts a ON a.id = c.account_id "
        f"{accounts.JOIN_WALLET} WHERE c.server_id = ? AND c.season = ? ORDER BY a.id DESC",
        *(tx.server, season),
    )
    return [accounts.from_row(row) for row in rows]


async def unused_tickets(tx: Transaction) -> list[Chips]:
    """What was paid for each."""
    rows = await tx.all(
        "SELECT p.price FROM purchases p JOIN items i ON i.id = p.item_id "
        "JOIN accounts a ON a.id = p.account_id "
        "WHERE p.server_id = ? AND p.state = ? AND i.kind = ? AND a.user_id IS NOT NULL",
        *(tx.server, State.HELD, Ware.TICKET),
    )
    return [price for (price,) in rows]
