"""The waiting lists of tournaments that are full."""

from storage.database import Transaction

_OF_EVENT = "server_id = ? AND tournament_id = ?"


async def accounts(tx: Transaction, tournament_id: int) -> list[int]:
    """In order of asking."""
    sql = f"SELECT account_id FROM waiting WHERE {_OF_EVENT} ORDER BY id"
    return [id for (id,) in await tx.all(sql, tx.server, tournament_id)]


async def count(tx: Transaction, tournament_id: int) -> int:
    sql = f"SELECT COUNT(*) FROM waiting WHERE {_OF_EVENT}"
    return await tx.number(sql, tx.server, tournament_id)


async def place(tx: Transaction, tournament_id: int, account_id: int) -> int:
    """From 1, or 0 if they are not on it."""
    own = f"SELECT id FROM waiting WHERE {_OF_EVENT} AND account_id = ?"
    sql = f"SELECT COUNT(*) FROM waiting WHERE {_OF_EVENT} AND id <= ({own})"
    return await tx.number(sql, *(tx.server, tournament_id) * 2, account_id)


async def holders(tx: Transaction, tournament_id: int, limit: int) -> list[int]:
    """The user ids of the entrants who hold the places that are waited for."""
    rows = await tx.all(
        "SELECT a.user_id FROM entrants e JOIN accounts a ON a.id = e.account_id "
        "WHERE e.server_id = ? AND e.tournament_id = ? AND e.withdrawn = 0 "
        "ORDER BY e.account_id LIMIT ?",
        *(tx.server, tournament_id, limit),
    )
    return [user_id for (user_id,) in rows]


async def team(tx: Transaction, tournament_id: int, account_id: int) -> int | None:
    """The role that they asked to join for, or 0. None if they are not on it."""
    sql = f"SELECT team FROM waiting WHERE {_OF_EVENT} AND account_id = ?"
    row = await tx.first(sql, tx.server, tournament_id, account_id)
    return row[0] if row else None


async def add(tx: Transaction, tournament_id: int, account_id: int, team: int = 0) -> None:
    await tx.run(
        "INSERT INTO waiting (server_id, tournament_id, account_id, team) VALUES (?, ?, ?, ?) "
        "ON CONFLICT DO NOTHING",
        *(tx.server, tournament_id, account_id, team),
    )


async def remove(tx: Transaction, tournament_id: int, account_id: int) -> bool:
    sql = f"DELETE FROM waiting WHERE {_OF_EVENT} AND account_id = ? RETURNING id"
    return await tx.first(sql, tx.server, tournament_id, account_id) is not None


async def clear(tx: Transaction, tournament_id: int) -> None:
    await tx.run(f"DELETE FROM waiting WHERE {_OF_EVENT}", tx.server, tournament_id)
