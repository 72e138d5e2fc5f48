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


class AtStake(NamedTuple):
    """A purchase that a reset would take from a member."""

    id: int
    price: Chips


async def _at_stake(
    tx: Transaction, after: AtStake | None, limit: int, state: State, which: str
) -> list[AtStake]:
    rows = await tx.all(
        "SELECT p.id, p.price FROM purchases p CROSS JOIN items i CROSS JOIN accounts a "
        "WHERE i.id = p.item_id AND a.id = p.account_id AND a.user_id IS NOT NULL "
        f"AND p.server_id = ? AND p.state = ? AND p.id > ? AND {which} ORDER BY p.id LIMIT ?",
        *(tx.server, state, after.id if after else 0, limit),
    )
    return [AtStake(*row) for row in rows]


async def unused_tickets(tx: Transaction, after: AtStake | None, limit: int) -> list[AtStake]:
    return await _at_stake(tx, after, limit, State.HELD, f"i.kind = '{Ware.TICKET}'")


async def refundable_orders(tx: Transaction, after: AtStake | None, limit: int) -> list[AtStake]:
    """Those that were made since the last reset."""
    last_reset = (
        f"SELECT ended_at FROM seasons WHERE server_id = {tx.server:d} AND reset_to IS NOT NULL "
        "ORDER BY number DESC LIMIT 1"
    )
    return await _at_stake(tx, after, limit, State.ORDERED, f"p.at >= COALESCE(({last_reset}), 0)")
