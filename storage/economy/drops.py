"""Drops, and who has collected from each."""

from dataclasses import astuple, dataclass, fields
from enum import StrEnum, auto

from games.chips import Chips
from storage.database import Row, Transaction, placeholders
from storage.deadlines import Kind


class Status(StrEnum):
    OPEN = auto()
    EMPTY = auto()  # every place is taken
    OVER = auto()  # its day, or its season
    STOPPED = auto()  # by an admin
    LOST = auto()  # its message was deleted, or its channel is out of reach


@dataclass(frozen=True)
class Terms:
    channel_id: int
    amount: Chips  # for each member
    places: int  # 0 for no limit
    role_id: int | None


@dataclass
class Drop:
    id: int
    terms: Terms
    ends_at: int
    taken: int = 0
    status: Status = Status.OPEN
    message_id: int | None = None


_TERMS = ", ".join(column.name for column in fields(Terms))
_COLUMNS = f"id, {_TERMS}, ends_at, taken, status, message_id"


def _drop(row: Row) -> Drop:
    id, *terms, ends_at, taken, status, message_id = row
    return Drop(id, Terms(*terms), ends_at, taken, Status(status), message_id)


async def create(tx: Transaction, terms: Terms, ends_at: int) -> Drop:
    id = await tx.number(
        f"INSERT INTO drops (server_id, {_TERMS}, ends_at, status, taken, live) "
        f"VALUES (?, {placeholders(fields(Terms))}, ?, ?, 0, 1) RETURNING id",
        *(tx.server, *astuple(terms), ends_at, Status.OPEN),
    )
    return Drop(id, terms, ends_at)


async def find(tx: Transaction, id: int) -> Drop | None:
    sql = f"SELECT {_COLUMNS} FROM drops WHERE server_id = ? AND id = ?"
    row = await tx.first(sql, tx.server, id)
    return _drop(row) if row else None


async def open_here(tx: Transaction) -> list[Drop]:
    """The oldest first."""
    sql = (
        f"SELECT {_COLUMNS} FROM drops WHERE server_id = ? AND live = 1 AND status = ? ORDER BY id"
    )
    return [_drop(row) for row in await tx.all(sql, tx.server, Status.OPEN)]


async def live_anywhere(tx: Transaction) -> list[tuple[int, Drop]]:
    """Those whose messages do not yet show how they ended, each with its server."""
    sql = f"SELECT server_id, {_COLUMNS} FROM drops WHERE live = 1 AND {tx.ours('server_id')}"
    return [(row[0], _drop(row[1:])) for row in await tx.all(sql)]


async def save(tx: Transaction, drop: Drop) -> None:
    sql = "UPDATE drops SET taken = ?, status = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, drop.taken, drop.status, tx.server, drop.id)


async def set_message(tx: Transaction, id: int, message_id: int) -> None:
    sql = "UPDATE drops SET message_id = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, message_id, tx.server, id)


async def set_not_live(tx: Transaction, id: int) -> None:
    await tx.run("UPDATE drops SET live = 0 WHERE server_id = ? AND id = ?", tx.server, id)


async def claim(tx: Transaction, drop: Drop, hash: bytes) -> bool:
    """True the first time for a member, and never again."""
    row = await tx.first(
        "INSERT INTO drop_claims (server_id, drop_id, hash) VALUES (?, ?, ?) "
        "ON CONFLICT DO NOTHING RETURNING drop_id",
        *(tx.server, drop.id, hash),
    )
    return row is not None


async def claimed_by(tx: Transaction, hash: bytes) -> list[int]:
    """The ids of the drops that keep this hash. Only one whose day is not over keeps any."""
    rows = await tx.all(
        "SELECT ref FROM deadlines d WHERE server_id = ? AND kind = ? AND EXISTS (SELECT 1 FROM "
        "drop_claims c WHERE c.server_id = d.server_id AND c.drop_id = d.ref AND c.hash = ?) "
        "ORDER BY ref",
        *(tx.server, Kind.DROP, hash),
    )
    return [id for (id,) in rows]


async def forget_claims(tx: Transaction, id: int) -> None:
    await tx.run("DELETE FROM drop_claims WHERE server_id = ? AND drop_id = ?", tx.server, id)
