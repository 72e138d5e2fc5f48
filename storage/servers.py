"""A server's own row, and erasing a server whole."""

import secrets
from typing import NamedTuple

from storage.database import Row, Transaction
from storage.ledger import Reason
from storage.schema import HOLDINGS

JOINED, REMOVED = "joined", "removed"
ERASING = "erasing"  # the one state in which the ledger lets its entries go


class Server(NamedTuple):
    rules: str
    season: int
    hash_key: bytes
    state: str


class Summary(NamedTuple):
    id: int
    name: str  # empty if the bot has never been in it
    state: str
    members: int  # who have an account
    last_use: int | None  # when chips last moved, other than at a season's end


COLUMNS = ", ".join(f"servers.{name}" for name in Server._fields)


def remember(tx: Transaction, row: Row) -> None:
    """For the next `find`."""
    tx.memo["server"] = row


async def find(tx: Transaction) -> Server | None:
    sql = f"SELECT {COLUMNS} FROM servers WHERE id = ?"
    row = tx.memo.pop("server", None) or await tx.first(sql, tx.server)
    return Server(*row) if row else None


async def ensure(tx: Transaction) -> None:
    sql = "INSERT INTO servers (id, hash_key) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, tx.server, secrets.token_bytes(32))


async def save(tx: Transaction, rules: str, season: int) -> None:
    await ensure(tx)
    await tx.run("UPDATE servers SET rules = ?, season = ? WHERE id = ?", rules, season, tx.server)


async def set_state(tx: Transaction, state: str) -> None:
    await tx.run("UPDATE servers SET state = ? WHERE id = ?", state, tx.server)


async def set_name(tx: Transaction, name: str) -> None:
    await tx.run("UPDATE servers SET name = ? WHERE id = ? AND name <> ?", name, tx.server, name)


async def summary(tx: Transaction) -> Summary | None:
    row = await tx.first(
        """
        SELECT id, name, state,
            (SELECT COUNT(*) FROM accounts WHERE server_id = ? AND user_id IS NOT NULL),
            (SELECT at FROM entries WHERE server_id + 0 = ? AND reason <> ?
             ORDER BY id DESC LIMIT 1)
        FROM servers WHERE id = ?
        """,
        *(tx.server, tx.server, Reason.RESET, tx.server),
    )
    return Summary(*row) if row else None


async def states(tx: Transaction) -> dict[int, str]:
    """Of all our servers."""
    rows = await tx.all(f"SELECT id, state FROM servers WHERE {tx.ours('id')}")
    return {row[0]: row[1] for row in rows}


async def erase_some(tx: Transaction, most: int) -> bool:
    """Delete that many of the server's rows. True once nothing is left of it."""
    await set_state(tx, ERASING)
    for held in HOLDINGS:
        most -= len(await tx.all(held.erase_batch, tx.server, most))
        if not most and held is not HOLDINGS[-1]:
            return False
    await tx.run("DELETE FROM servers WHERE id = ?", tx.server)
    return True


async def erase(tx: Transaction) -> None:
    await erase_some(tx, 2**62)
