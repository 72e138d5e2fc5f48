"""Who holds which role and why, and what the bot has done about it in Discord."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from storage.database import Transaction


class Reason(StrEnum):
    EVENT = auto()
    LEAGUE = auto()
    SEASON = auto()
    PURCHASE = auto()


class Title(NamedTuple):
    reason: str
    ref: int
    role_id: int | None
    passed_on: int = 0


class Record(NamedTuple):
    reason: str
    ref: int
    account_id: int
    role_id: int
    ends_at: int | None = None


@dataclass
class MemberRole:
    id: int
    user_id: int
    role_id: int
    given: int
    refused: int
    forget_at: int | None


class Backlog(NamedTuple):
    """For how many members the bot is being refused a change of this role."""

    role_id: int
    to_give: int
    to_take: int
    sold: int  # of those to give


_TITLES = f"SELECT {', '.join(Title._fields)} FROM role_titles WHERE server_id = ?"
_RECORDS = f"SELECT r.{', r.'.join(Record._fields)} FROM role_records r"
_RUNS = "(r.ends_at IS NULL OR r.ends_at > ?)"
_MEMBER_ROLE = "m.id, m.user_id, m.role_id, m.given, m.refused, m.forget_at"
_HAS_RECORD = (
    "SELECT 1 FROM accounts a JOIN role_records r ON r.account_id = a.id "
    "WHERE a.server_id = m.server_id AND a.user_id = m.user_id "
    f"AND r.role_id = m.role_id AND {_RUNS}"
)


async def title(tx: Transaction, reason: Reason, ref: int) -> Title | None:
    row = await tx.first(f"{_TITLES} AND reason = ? AND ref = ?", tx.server, reason, ref)
    return Title(*row) if row else None


async def reigning(tx: Transaction) -> list[Title]:
    return [Title(*row) for row in await tx.all(f"{_TITLES} AND passed_on = 0", tx.server)]


async def save_title(tx: Transaction, title: Title) -> None:
    await tx.run(
        f"INSERT INTO role_titles (server_id, {', '.join(Title._fields)}) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (server_id, reason, ref) DO UPDATE SET passed_on = excluded.passed_on",
        *(tx.server, *title),
    )


async def records_for(tx: Transaction, reason: str, ref: int) -> list[Record]:
    sql = f"{_RECORDS} WHERE r.server_id = ? AND r.reason = ? AND r.ref = ?"
    return [Record(*row) for row in await tx.all(sql, tx.server, reason, ref)]


async def records_of(tx: Transaction, user_id: int) -> list[Record]:
    """Those that run now."""
    rows = await tx.all(
        f"{_RECORDS} WHERE r.account_id = "
        f"(SELECT id FROM accounts WHERE server_id = ? AND user_id = ?) AND {_RUNS}",
        *(tx.server, user_id, tx.now),
    )
    return [Record(*row) for row in rows]


async def save_record(tx: Transaction, record: Record) -> None:
    await tx.run(
        f"INSERT INTO role_records (server_id, {', '.join(Record._fields)}) "
        "VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (server_id, reason, ref, account_id) DO UPDATE SET ends_at = excluded.ends_at",
        *(tx.server, *record),
    )


async def remove_record(tx: Transaction, record: Record) -> None:
    await tx.run(
        "DELETE FROM role_records "
        "WHERE server_id = ? AND reason = ? AND ref = ? AND account_id = ?",
        *(tx.server, record.reason, record.ref, record.account_id),
    )


async def remove_expired(tx: Transaction, user_id: int) -> None:
    await tx.run(
        "DELETE FROM role_records WHERE ends_at <= ? AND account_id = "
        "(SELECT id FROM accounts WHERE server_id = ? AND user_id = ?)",
        *(tx.now, tx.server, user_id),
    )


async def member_role_id(tx: Transaction, user_id: int, role_id: int) -> int:
    """Makes the row if there is none. A member who is back after an erasure is not forgotten."""
    return await tx.number(
        "INSERT INTO member_roles (server_id, user_id, role_id) VALUES (?, ?, ?) "
        "ON CONFLICT (server_id, user_id, role_id) DO UPDATE SET forget_at = NULL RETURNING id",
        *(tx.server, user_id, role_id),
    )


async def member_role(tx: Transaction, id: int) -> MemberRole | None:
    sql = f"SELECT {_MEMBER_ROLE} FROM member_roles m WHERE m.server_id = ? AND m.id = ?"
    row = await tx.first(sql, tx.server, id)
    return MemberRole(*row) if row else None


async def save_member_role(tx: Transaction, held: MemberRole) -> None:
    sql = "UPDATE member_roles SET given = ?, refused = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, held.given, held.refused, tx.server, held.id)


async def remove_member_role(tx: Transaction, id: int) -> None:
    await tx.run("DELETE FROM member_roles WHERE server_id = ? AND id = ?", tx.server, id)


async def forget_by(tx: Transaction, user_id: int, at: int) -> list[int]:
    """Returns the ids of their rows."""
    sql = "UPDATE member_roles SET forget_at = ? WHERE server_id = ? AND user_id = ? RETURNING id"
    return [id for (id,) in await tx.all(sql, at, tx.server, user_id)]


async def member_role_ids(tx: Transaction) -> list[int]:
    rows = await tx.all("SELECT id FROM member_roles WHERE server_id = ?", tx.server)
    return [id for (id,) in rows]


async def is_held(tx: Transaction, role_id: int) -> bool:
    """Whether anyone has it from the bot, or is about to."""
    sql = "SELECT 1 FROM member_roles WHERE server_id = ? AND role_id = ? LIMIT 1"
    return await tx.first(sql, tx.server, role_id) is not None


async def backlogs(tx: Transaction) -> list[Backlog]:
    rows = await tx.all(
        f"""
        SELECT role_id, COUNT(*) FILTER (WHERE due), COUNT(*) FILTER (WHERE NOT due),
            COUNT(*) FILTER (WHERE due AND NOT won)
        FROM (
            SELECT m.role_id, EXISTS ({_HAS_RECORD}) AS due,
                EXISTS ({_HAS_RECORD} AND r.reason <> ?) AS won
            FROM member_roles m WHERE m.server_id = ? AND m.refused = 1
        ) AS refused GROUP BY role_id ORDER BY role_id
        """,
        *(tx.now, tx.now, Reason.PURCHASE, tx.server),
    )
    return [Backlog(*row) for row in rows]


async def everywhere(tx: Transaction) -> list[tuple[int, MemberRole]]:
    """Of all our servers, each with its server."""
    sql = f"SELECT m.server_id, {_MEMBER_ROLE} FROM member_roles m WHERE {tx.ours('m.server_id')}"
    return [(row[0], MemberRole(*row[1:])) for row in await tx.all(sql)]
