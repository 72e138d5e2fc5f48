"""Purses, and the append-only entries that are the only way to change them."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from games.chips import Chips
from storage.database import Transaction


class Reason(StrEnum):
    WELCOME = auto()
    # These refer to a round.
    STAKE = auto()
    FEE = auto()
    PAYOUT = auto()
    REFUND = auto()


ROUND_REASONS = (Reason.STAKE, Reason.FEE, Reason.PAYOUT, Reason.REFUND)


class Entry(NamedTuple):
    amount: Chips
    reason: Reason
    ref: int | None = None


@dataclass
class Purse:
    id: int
    balance: Chips


async def new_purse(tx: Transaction) -> Purse:
    sql = "INSERT INTO purses (server_id) VALUES (?) RETURNING id"
    return Purse(await tx.number(sql, tx.server), 0)


async def post(tx: Transaction, purse: Purse, *entries: Entry) -> None:
    """Move chips. The database refuses an overdraft, whatever the caller believed."""
    moving = [entry for entry in entries if entry.amount]
    if not moving:
        return
    purse.balance = await tx.number(
        "UPDATE purses SET balance = balance + ? WHERE server_id = ? AND id = ? RETURNING balance",
        sum(entry.amount for entry in moving),
        tx.server,
        purse.id,
    )
    await tx.many(
        "INSERT INTO entries (server_id, purse_id, amount, reason, ref, at) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        ((tx.server, purse.id, *entry, tx.now) for entry in moving),
    )


async def claim(tx: Transaction, interaction_id: int) -> bool:
    """True the first time that an interaction is acted on, and never again."""
    sql = "INSERT INTO actions (id, server_id) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING id"
    return await tx.first(sql, interaction_id, tx.server) is not None
