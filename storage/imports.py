"""Balances from a file. They are staged in small batches, then applied in a few statements."""

from collections.abc import Iterable

from games.chips import Chips
from storage import accounts, supply
from storage.database import Transaction
from storage.ledger import Reason
from storage.supply import Movement


async def add_rows(tx: Transaction, id: int, balances: Iterable[tuple[int, Chips]]) -> None:
    await tx.many(
        "INSERT INTO import_rows (server_id, proposal_id, user_id, amount) VALUES (?, ?, ?, ?) "
        "ON CONFLICT DO NOTHING",
        ((tx.server, id, *balance) for balance in balances),
    )


async def unstage(tx: Transaction, id: int) -> None:
    sql = "DELETE FROM import_rows WHERE server_id = ? AND proposal_id = ?"
    await tx.run(sql, tx.server, id)


async def apply(tx: Transaction, id: int, log_id: int) -> None:
    """Set each member's chips, stakes in play included, opening accounts as needed."""
    staged = "i.server_id = ? AND i.proposal_id = ?"
    known = "import_rows i JOIN accounts a ON a.server_id = i.server_id AND a.user_id = i.user_id"
    await tx.run(
        "INSERT INTO accounts (server_id, user_id, opened_at) "
        f"SELECT server_id, user_id, ? FROM import_rows i WHERE {staged} ON CONFLICT DO NOTHING",
        *(tx.now, tx.server, id),
    )
    await tx.run(
        "INSERT INTO purses (server_id, account_id) "
        f"SELECT a.server_id, a.id FROM {known} WHERE {staged} ON CONFLICT DO NOTHING",
        *(tx.server, id),
    )
    # An imported balance takes the place of starting chips.
    sql = f"SELECT a.user_id FROM {known} WHERE {staged} AND a.starting_chips_due = 1"
    for account in await accounts.find_all(
        tx, [row[0] for row in await tx.all(sql, tx.server, id)]
    ):
        account.starting_chips_due = 0
        await accounts.save(tx, account)
        await accounts.relist(tx, account)
    before = await tx.number("SELECT COALESCE(MAX(id), 0) FROM entries")
    change = "CASE WHEN i.amount > p.worth - p.balance THEN i.amount - p.worth ELSE -p.balance END"
    await tx.run(
        "INSERT INTO entries (server_id, purse_id, amount, reason, ref, at) "
        f"SELECT p.server_id, p.id, {change}, ?, ?, ? FROM {known} "
        f"JOIN purses p ON p.account_id = a.id AND p.tournament_id = 0 "
        f"WHERE {staged} AND {change} <> 0",
        *(Reason.IMPORT, log_id, tx.now, tx.server, id),
    )
    sql = "SELECT COALESCE(SUM(amount), 0) FROM entries WHERE id > ? AND server_id = ?"
    await supply.add(tx, [Movement(Reason.IMPORT, await tx.number(sql, before, tx.server))])
    await tx.run(
        "UPDATE purses SET balance = balance + e.amount, worth = worth + e.amount FROM entries e "
        "WHERE e.id > ? AND e.server_id = ? AND purses.id = e.purse_id",
        *(before, tx.server),
    )


async def applied_at(tx: Transaction, digest: str) -> int | None:
    row = await tx.first(
        "SELECT at FROM imports WHERE server_id = ? AND digest = ?", tx.server, digest
    )
    return row[0] if row else None


async def note_applied(tx: Transaction, digest: str) -> None:
    await tx.run(
        "INSERT INTO imports (server_id, digest, at) VALUES (?, ?, ?) "
        "ON CONFLICT (server_id, digest) DO UPDATE SET at = excluded.at",
        *(tx.server, digest, tx.now),
    )
