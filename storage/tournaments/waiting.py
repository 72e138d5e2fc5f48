"""The waiting lists of tournaments that are full."""

from storage.database import Transaction

_OF_EVENT = "server_id = ? AND tournament_id = ?"


async def accounts(tx: Transaction, tournament_id: int) -> list[int]:
    """In order of asking."""
    sql = f"SELECT account_id FROM waiting WHERE {_OF_EVENT} ORDER BY id"
    return [id for (id,) in await tx.all(sql, tx.server, tournament_id)]


async def add(tx: Transaction, tournament_id: int, account_id: int) -> None:
    await tx.run(
        "INSERT INTO waiting (server_id, tournament_id, account_id) VALUES (?, ?, ?) "
        "ON CONFLICT DO NOTHING",
        *(tx.server, tournament_id, account_id),
    )


async def remove(tx: Transaction, tournament_id: int, account_id: int) -> bool:
    sql = f"DELETE FROM waiting WHERE {_OF_EVENT} AND account_id = ? RETURNING id"
    return await tx.first(sql, tx.server, tournament_id, account_id) is not None


async def clear(tx: Transaction, tournament_id: int) -> None:
    await tx.run(f"DELETE FROM waiting WHERE {_OF_EVENT}", tx.server, tournament_id)
