"""Which nameless entrant an erased member was, by the keyed hash of their id."""

from storage.database import Transaction


async def add(tx: Transaction, hash: bytes, tournament_id: int, account_id: int) -> None:
    await tx.run(
        "INSERT INTO erased_entrants (server_id, hash, tournament_id, account_id) "
        "VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(tx.server, hash, tournament_id, account_id),
    )


async def accounts_of(tx: Transaction, hash: bytes) -> dict[int, int]:
    """By tournament, the id of the account that entered it."""
    sql = "SELECT tournament_id, account_id FROM erased_entrants WHERE server_id = ? AND hash = ?"
    return {row[0]: row[1] for row in await tx.all(sql, tx.server, hash)}


async def forget(tx: Transaction, tournament_id: int) -> None:
    sql = "DELETE FROM erased_entrants WHERE server_id = ? AND tournament_id = ?"
    await tx.run(sql, tx.server, tournament_id)
