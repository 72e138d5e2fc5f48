"""Erasing who a member is, and the keyed hash that is kept of them for a while."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from typing import Any, NamedTuple

from storage.accounts import Account
from storage.database import Row, Transaction, placeholders
from storage.schema import DELETE, ELSEWHERE, HOLDINGS, KEEP, Holding


@dataclass
class ErasedMember:
    hash: bytes
    keep_until: int
    banned: int
    break_until: int
    daily_due_at: int
    gifts_until: int
    received: int
    season: int
    season_loss: int
    goals_until: int = 0
    bought: str = ""


_ERASED = ", ".join(column.name for column in fields(ErasedMember))
_VALUES = placeholders(fields(ErasedMember))


async def put_erased(tx: Transaction, erased: ErasedMember) -> int:
    return await tx.number(
        f"INSERT INTO traces (server_id, {_ERASED}) VALUES (?, {_VALUES}) "
        "ON CONFLICT (server_id, hash) DO UPDATE SET banned = excluded.banned RETURNING id",
        *(tx.server, *astuple(erased)),
    )


async def find_erased(tx: Transaction, hash: bytes) -> ErasedMember | None:
    sql = f"SELECT {_ERASED} FROM traces WHERE server_id = ? AND hash = ?"
    row = await tx.first(sql, tx.server, hash)
    return ErasedMember(*row) if row else None


async def hashes(tx: Transaction) -> set[bytes]:
    return {
        hash for (hash,) in await tx.all("SELECT hash FROM traces WHERE server_id = ?", tx.server)
    }


async def drop_erased(tx: Transaction, hash: bytes) -> None:
    await tx.run("DELETE FROM traces WHERE server_id = ? AND hash = ?", tx.server, hash)


async def drop_expired(tx: Transaction) -> None:
    sql = "DELETE FROM traces WHERE server_id = ? AND keep_until <= ? AND banned = 0"
    await tx.run(sql, tx.server, tx.now)


async def lengthen_today(tx: Transaction, began: int, ends: int) -> None:
    """What an erased member has had today stays had until today `ends`, if they are back too.

    When they had their bonus is not kept, so one that may have come since today `began` counts.
    """
    no_bonus_of_its_own = (
        "NOT EXISTS (SELECT 1 FROM purses p JOIN entries e ON e.purse_id = p.id "
        "WHERE p.account_id = accounts.id AND p.tournament_id = 0 AND e.reason = 'daily')"
    )
    for table, column, after, which in (
        ("traces", "daily_due_at", began, "TRUE"),
        ("traces", "gifts_until", tx.now, "TRUE"),
        ("traces", "goals_until", tx.now, "TRUE"),
        ("accounts", "daily_due_at", began, no_bonus_of_its_own),
        ("accounts", "goals_from", tx.now, "TRUE"),
    ):
        await tx.run(
            f"UPDATE {table} SET {column} = ? "
            f"WHERE server_id = ? AND {column} > ? AND {column} < ? AND {which}",
            *(ends, tx.server, after, ends),
        )


async def erase(tx: Transaction, account: Account) -> None:
    """Entries and rounds stay, for the books' sake, with nothing that leads to a person."""
    own = "server_id = ? AND account_id = ?"
    for sql in (
        "UPDATE rounds SET channel_id = NULL, message_id = NULL "
        f"WHERE id IN (SELECT round_id FROM seats WHERE {own})",
        f"DELETE FROM actions WHERE id IN (SELECT interaction_id FROM seats WHERE {own})",
        *(
            f"DELETE FROM {held.table} WHERE {held.own_rows}"
            if held.erase == DELETE
            else f"UPDATE {held.table} SET {held.erase} WHERE {held.own_rows}"
            for held in HOLDINGS
            if held.erase not in ("", KEEP)
        ),
        "UPDATE admin_log SET reason = '' WHERE server_id = ? AND target_id = ?",
        "UPDATE accounts SET user_id = NULL, name = '', phrase = '', next_seed = NULL, banned = 0, "
        "break_until = 0, missed_at = NULL, bought_before = '', no_pictures = 0 "
        "WHERE server_id = ? AND id = ?",
    ):
        await tx.run(sql, tx.server, account.id)


async def rows_about(
    tx: Transaction, account: Account, table: str, columns: Sequence[str]
) -> list[dict[str, Any]]:
    sql = f"SELECT {', '.join(columns)} FROM {table} WHERE server_id = ? AND account_id = ?"
    return [
        dict(zip(columns, row, strict=True)) for row in await tx.all(sql, tx.server, account.id)
    ]


EXPORTED = [held for held in HOLDINGS if held.export not in ("", ELSEWHERE)]


class Exported(NamedTuple):
    key: Row
    columns: dict[str, Any]


async def export(
    tx: Transaction, after: Exported | None, limit: int, *, held: Holding, account: Account
) -> list[Exported]:
    """A member's rows of one table, in the order of its key."""
    columns = held.export.split()
    key = [name for name in held.key.split(", ") if name not in ("server_id", "account_id")]
    order = ", ".join(key or ["account_id"])
    rest = f"AND ({order}) > ({placeholders(after.key)})" if after else ""
    rows = await tx.all(
        f"SELECT {', '.join(columns)}, {order} FROM {held.table} "
        f"WHERE {held.own_rows} {rest} ORDER BY {order} LIMIT ?",
        *(tx.server, account.id, *(after.key if after else ()), limit),
    )
    return [Exported(row[len(columns) :], dict(zip(columns, row, strict=False))) for row in rows]
