"""What is still to be said in Discord about a tournament or a league."""

import json
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from storage.database import Transaction


class Topic(StrEnum):
    ANNOUNCED = auto()
    SOON = auto()
    STARTED = auto()
    MOVED = auto()
    LAST_CALL = auto()
    FINAL_SOON = auto()
    CALENDAR = auto()  # its scheduled event in Discord is out of date
    # These name accounts.
    ADMITTED = auto()
    SEATED = auto()
    REFUNDED = auto()  # those who were on its waiting list
    CALLED_OFF = auto()
    CORRECTED = auto()  # the cheat
    LEAGUE_WON = auto()  # refers to a league, and names nobody


class Notice(NamedTuple):
    topic: Topic
    ref: int
    due_at: int
    accounts: Sequence[int] = ()


async def add(tx: Transaction, notice: Notice) -> int:
    return await tx.number(
        "INSERT INTO notices (server_id, topic, ref, due_at, accounts) VALUES (?, ?, ?, ?, ?) "
        "RETURNING id",
        *(tx.server, *notice[:3], json.dumps(list(notice.accounts))),
    )


async def find(tx: Transaction, id: int) -> Notice | None:
    sql = "SELECT topic, ref, due_at, accounts FROM notices WHERE server_id = ? AND id = ?"
    row = await tx.first(sql, tx.server, id)
    return Notice(Topic(row[0]), row[1], row[2], json.loads(row[3])) if row else None


async def to_come(tx: Transaction, ref: int) -> list[int]:
    """The ids of a tournament's reminders that are not yet due."""
    sql = "SELECT id FROM notices WHERE server_id = ? AND ref = ? AND due_at > ?"
    return [id for (id,) in await tx.all(sql, tx.server, ref, tx.now)]


async def remove(tx: Transaction, id: int) -> None:
    await tx.run("DELETE FROM notices WHERE server_id = ? AND id = ?", tx.server, id)
