"""A server's own row, and erasing a server whole."""

import secrets
from typing import NamedTuple

from storage.database import Transaction
from storage.schema import TABLES


class Server(NamedTuple):
    rules: str
    season: int
    hash_key: bytes
    state: str


async def find(tx: Transaction) -> Server | None:
    row = await tx.first(
        "SELECT rules, season, hash_key, state FROM servers WHERE id = ?", tx.server
    )
    return Server(*row) if row else None


async def ensure(tx: Transaction) -> None:
    sql = "INSERT INTO servers (id, hash_key) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, tx.server, secrets.token_bytes(32))


async def save(tx: Transaction, rules: str, season: int) -> None:
    await ensure(tx)
    await tx.run("UPDATE servers SET rules = ?, season = ? WHERE id = ?", rules, season, tx.server)


async def set_state(tx: Transaction, state: str) -> None:
    await tx.run("UPDATE servers SET state = ? WHERE id = ?", state, tx.server)


async def states(tx: Transaction) -> dict[int, str]:
    """Of all our servers."""
    rows = await tx.all(f"SELECT id, state FROM servers WHERE {tx.ours('id')}")
    return {row[0]: row[1] for row in rows}


async def erase(tx: Transaction) -> None:
    await set_state(tx, "erasing")  # the one state in which the ledger lets its entries go
    for table in TABLES:
        await tx.run(f"DELETE FROM {table} WHERE server_id = ?", tx.server)
    await tx.run("DELETE FROM servers WHERE id = ?", tx.server)
