"""Balances from a file. They are staged in small batches, then applied in a few statements."""

from collections.abc import Iterable

from games.chips import Chips
from storage import accounts, supply
from storage.database import Transaction
from storage.ledger import Reason
from storage.supply import Movement

_STAGED = "i.server_id = ? AND i.proposal_id = ?"
_ACCOUNTS = "import_rows i JOIN accounts a ON a.server_id = i.server_id AND a.user_id = i.user_id"
_WALLETS = f"{_ACCOUNTS} JOIN purses p ON p.account_id = a.id AND p.tournament_id = 0"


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
    """Set each member's chips, stakes in play included, in place of any starting chips."""
    await _open_accounts(tx, id)
    await _clear_starting_chips_due(tx, id)
    change = "CASE WHEN i.amount > p.worth - p.balance THEN i.amount - p.worth ELSE -p.balance END"
    await _post(tx, id, change, Reason.IMPORT, log_id)


async def add_to_balances(tx: Transaction, id: int, log_id: int, starting_chips: Chips) -> None:
    """Those who have yet to get their starting chips get them first."""
    newest_before = await tx.number("SELECT COALESCE(MAX(id), 0) FROM accounts")
    await _open_accounts(tx, id)
    is_new = f"a.id > {newest_before:d} OR a.starting_chips_due = 1"
    await _post(tx, id, f"CASE WHEN {is_new} THEN {starting_chips:d} ELSE 0 END", Reason.WELCOME)
    await _clear_starting_chips_due(tx, id)
    await _post(tx, id, "i.amount", Reason.IMPORT_ADDED, log_id)


async def largest_balance(tx: Transaction, id: int) -> Chips:
    """Among the members of a staged file, stakes in play included."""
    sql = f"SELECT COALESCE(MAX(p.worth), 0) FROM {_WALLETS} WHERE {_STAGED}"
    return await tx.number(sql, tx.server, id)


async def _open_accounts(tx: Transaction, id: int) -> None:
    await tx.run(
        "INSERT INTO accounts (server_id, user_id, opened_at) "
        f"SELECT server_id, user_id, ? FROM import_rows i WHERE {_STAGED} ON CONFLICT DO NOTHING",
        *(tx.now, tx.server, id),
    )
    await tx.run(
        "INSERT INTO purses (server_id, account_id) "
        f"SELECT a.server_id, a.id FROM {_ACCOUNTS} WHERE {_STAGED} ON CONFLICT DO NOTHING",
        *(tx.server, id),
    )


async def _clear_starting_chips_due(tx: Transaction, id: int) -> None:
    sql = f"SELECT a.user_id FROM {_ACCOUNTS} WHERE {_STAGED} AND a.starting_chips_due = 1"
    user_ids = [user_id for (user_id,) in await tx.all(sql, tx.server, id)]
    for account in await accounts.find_all(tx, user_ids):
        account.starting_chips_due = 0
        await accounts.save(tx, account)
        await accounts.relist(tx, account)


async def _post(
    tx: Transaction, id: int, amount: str, reason: Reason, ref: int | None = None
) -> None:
    """An entry for each staged row. `amount` is SQL, on the tables of `_WALLETS`."""
    before = await tx.number("SELECT COALESCE(MAX(id), 0) FROM entries")
    await tx.run(
        "INSERT INTO entries (server_id, purse_id, amount, reason, ref, at) "
        f"SELECT p.server_id, p.id, {amount}, ?, ?, ? FROM {_WALLETS} "
        f"WHERE {_STAGED} AND {amount} <> 0",
        *(reason, ref, tx.now, tx.server, id),
    )
    sql = "SELECT COALESCE(SUM(amount), 0) FROM entries WHERE id > ? AND server_id = ?"
    await supply.add(tx, [Movement(reason, await tx.number(sql, before, tx.server))])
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
