"""A member's account in one server."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields

from games.chips import Chips
from storage.database import Row, Transaction, placeholders
from storage.ledger import Purse
from storage.schema import HOLDINGS


@dataclass
class Account:
    wallet: Purse
    id: int
    user_id: int
    opened_at: int
    name: str = ""
    next_seed: bytes = field(default=b"", repr=False)
    phrase: str = ""
    banned: int = 0
    break_until: int = 0
    missed_at: int | None = None
    daily_due_at: int = 0
    streak: int = 0
    gifts_until: int = 0
    given: Chips = 0
    received: Chips = 0
    shows_commitment: int = 0
    no_reminders: int = 0
    goals_from: int = 0  # these two carry over from an account that they erased
    bought_before: str = ""
    no_pictures: int = 0
    starting_chips_due: int = 0  # they were banned before they had ever turned up
    no_offers: int = 0  # of challenges

    @property
    def listed(self) -> bool:
        """Whether the leaderboards show this member."""
        here = self.missed_at is None and self.user_id is not None and not self.starting_chips_due
        return here and not self.banned

    def shut_out(self, now: int) -> bool:
        return bool(self.banned) or self.break_until > now or self.user_id is None

    def bonus_at(self, now: int) -> int:
        """When the daily bonus is next due, or 0 if it is waiting."""
        return self.daily_due_at if now < self.daily_due_at else 0


_NAMES = [column.name for column in fields(Account)[1:]]
_CHANGING = _NAMES[3:]
COLUMNS = "w.id, w.balance, w.worth, " + ", ".join(f"a.{name}" for name in _NAMES)
JOIN_WALLET = "JOIN purses w ON w.account_id = a.id AND w.tournament_id = 0"
_SELECT = f"SELECT {COLUMNS} FROM accounts a {JOIN_WALLET}"
_UPDATE = f"UPDATE accounts SET {' = ?, '.join(_CHANGING)} = ? WHERE server_id = ? AND id = ?"


def from_row(row: Row) -> Account:
    return Account(Purse(*row[:3]), *row[3:])


async def find(tx: Transaction, user_id: int) -> Account | None:
    row = await tx.first(f"{_SELECT} WHERE a.server_id = ? AND a.user_id = ?", tx.server, user_id)
    return from_row(row) if row else None


async def get(tx: Transaction, id: int) -> Account:
    (row,) = await tx.all(f"{_SELECT} WHERE a.server_id = ? AND a.id = ?", tx.server, id)
    return from_row(row)


async def find_all(tx: Transaction, user_ids: Collection[int]) -> list[Account]:
    sql = f"{_SELECT} WHERE a.server_id = ? AND a.user_id IN ({placeholders(user_ids)})"
    return [from_row(row) for row in await tx.all(sql, tx.server, *user_ids)] if user_ids else []


async def get_all(tx: Transaction, ids: Collection[int]) -> list[Account]:
    # The sum keeps SQLite to the primary key.
    sql = f"{_SELECT} WHERE a.server_id + 0 = ? AND a.id IN ({placeholders(ids)})"
    return [from_row(row) for row in await tx.all(sql, tx.server, *ids)] if ids else []


async def page(tx: Transaction, after_user: int, limit: int) -> list[Account]:
    sql = f"{_SELECT} WHERE a.server_id = ? AND a.user_id > ? ORDER BY a.user_id LIMIT ?"
    return [from_row(row) for row in await tx.all(sql, tx.server, after_user, limit)]


async def longest_missed(tx: Transaction, limit: int) -> list[int]:
    """The user ids of departed members, those not looked for in the longest time first."""
    rows = await tx.all(
        "SELECT user_id FROM accounts WHERE server_id = ? AND missed_at IS NOT NULL "
        "ORDER BY missed_at LIMIT ?",
        *(tx.server, limit),
    )
    return [user_id for (user_id,) in rows]


async def unseen(tx: Transaction, limit: int) -> list[int]:
    """The user ids of imported members who have yet to be looked for in the server."""
    rows = await tx.all(
        "SELECT user_id FROM accounts WHERE server_id = ? AND name = '' AND missed_at IS NULL "
        "AND user_id > 0 LIMIT ?",
        *(tx.server, limit),
    )
    return [user_id for (user_id,) in rows]


async def nameless(tx: Transaction, before: int, limit: int) -> list[int]:
    """Imported members not looked for since `before`, those who never have been first."""
    never = await unseen(tx, limit)
    rows = await tx.all(
        "SELECT user_id FROM accounts WHERE server_id = ? AND name = '' AND missed_at < ? "
        "AND user_id > 0 ORDER BY missed_at LIMIT ?",
        *(tx.server, before, limit - len(never)),
    )
    return never + [user_id for (user_id,) in rows]


async def create(tx: Transaction, user_id: int) -> Account:
    id = await tx.number(
        "INSERT INTO accounts (server_id, user_id, opened_at) VALUES (?, ?, ?) RETURNING id",
        *(tx.server, user_id, tx.now),
    )
    sql = "INSERT INTO purses (server_id, account_id) VALUES (?, ?) RETURNING id"
    return Account(Purse(await tx.number(sql, tx.server, id)), id, user_id, tx.now)


async def save(tx: Transaction, *accounts: Account) -> None:
    await tx.many(
        _UPDATE,
        (
            [*(getattr(account, name) for name in _CHANGING), tx.server, account.id]
            for account in accounts
        ),
    )


async def forget_seeds(tx: Transaction) -> None:
    """Members get new ones when they are next seen."""
    await tx.run("UPDATE accounts SET next_seed = NULL WHERE server_id = ?", tx.server)


async def relist(tx: Transaction, *accounts: Account) -> None:
    """Copy `listed` beside each score, so that a board is read from its index alone."""
    for held in (held for held in HOLDINGS if held.listed):
        await tx.many(
            f"UPDATE {held.table} SET listed = ? WHERE {held.own_rows} AND {held.listed}",
            ((int(account.listed), tx.server, account.id) for account in accounts),
        )


async def has_stakes(tx: Transaction, account: Account) -> bool:
    """Whether any purse of theirs has chips in play."""
    staked = "SELECT 1 FROM purses WHERE server_id = ? AND account_id = ? AND worth > balance"
    sql = f"{staked} AND tournament_id = 0 UNION ALL {staked} AND tournament_id <> 0"
    return await tx.first(sql, *(tx.server, account.id) * 2) is not None


async def lengthen_today(tx: Transaction, began: int, ends: int) -> None:
    """Whoever has had a bonus since today `began`, or is counting gifts, waits until it `ends`."""
    await tx.run(
        """
        UPDATE accounts SET daily_due_at = ?
        WHERE server_id = ? AND daily_due_at > ? AND daily_due_at < ? AND ? <= (
            SELECT e.at FROM entries e WHERE e.reason = 'daily' AND e.purse_id = (
                SELECT p.id FROM purses p WHERE p.account_id = accounts.id AND p.tournament_id = 0
            ) ORDER BY e.id DESC LIMIT 1
        )
        """,
        *(ends, tx.server, began, ends, began),
    )
    await tx.run(
        "UPDATE accounts SET gifts_until = ? "
        "WHERE server_id = ? AND gifts_until > ? AND gifts_until < ?",
        *(ends, tx.server, tx.now, ends),
    )
