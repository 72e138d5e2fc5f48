"""Actions that have been shown to someone and await their confirmation."""

import json
from typing import Any

from storage.database import Transaction


async def put(tx: Transaction, id: int, terms: dict[str, Any]) -> None:
    sql = "INSERT INTO proposals (server_id, id, terms) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    await tx.run(sql, tx.server, id, json.dumps(terms))


async def find(tx: Transaction, id: int) -> dict[str, Any] | None:
    sql = "SELECT terms FROM proposals WHERE server_id = ? AND id = ?"
    row = await tx.first(sql, tx.server, id)
    return json.loads(row[0]) if row else None


async def take(tx: Transaction, id: int) -> dict[str, Any] | None:
    sql = "DELETE FROM proposals WHERE server_id = ? AND id = ? RETURNING terms"
    row = await tx.first(sql, tx.server, id)
    return json.loads(row[0]) if row else None
