"""A member's account in one server."""

from dataclasses import dataclass, field

from storage import ledger
from storage.database import Row, Transaction
from storage.ledger import Purse


@dataclass
class Account:
    id: int
    user_id: int
    name: str
    next_seed: bytes = field(repr=False)
    phrase: str
    wallet: Purse


COLUMNS = "a.id, a.user_id, a.name, a.next_seed, a.phrase, w.id, w.balance"
_SELECT = f"SELECT {COLUMNS} FROM accounts a JOIN purses w ON w.id = a.wallet_id"


def from_row(row: Row) -> Account:
    id, user_id, name, next_seed, phrase, wallet_id, balance = row
    return Account(id, user_id, name, next_seed, phrase, Purse(wallet_id, balance))


async def find(tx: Transaction, user_id: int) -> Account | None:
    row = await tx.first(f"{_SELECT} WHERE a.server_id = ? AND a.user_id = ?", tx.server, user_id)
    return from_row(row) if row else None


async def create(tx: Transaction, user_id: int, name: str, seed: bytes) -> Account:
    wallet = await ledger.new_purse(tx)
    id = await tx.number(
        "INSERT INTO accounts (server_id, user_id, name, wallet_id, next_seed, opened_at) "
        "VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        *(tx.server, user_id, name, wallet.id, seed, tx.now),
    )
    return Account(id, user_id, name, seed, "", wallet)


async def save(tx: Transaction, account: Account) -> None:
    await tx.run(
        "UPDATE accounts SET name = ?, next_seed = ?, phrase = ? WHERE server_id = ? AND id = ?",
        *(account.name, account.next_seed, account.phrase, tx.server, account.id),
    )
