"""Totals of where a server's chips came from and went, for the report and members' files."""

from collections.abc import Iterable
from typing import NamedTuple

from games.chips import Chips
from storage.database import Transaction

DAY = 86_400


class Movement(NamedTuple):
    source: str  # a ledger reason, or a game
    amount: Chips
    expected: Chips = 0
    rounds: int = 0


class Gifts(NamedTuple):
    """Between one member and another, on balance."""

    other: str
    received: Chips  # negative if they gave more


async def add(tx: Transaction, movements: Iterable[Movement]) -> None:
    await tx.many(
        "INSERT INTO movements AS f (server_id, day, source, amount, expected, rounds) "
        "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (server_id, day, source) DO UPDATE SET "
        "amount = f.amount + excluded.amount, expected = f.expected + excluded.expected, "
        "rounds = f.rounds + excluded.rounds",
        ((tx.server, tx.now // DAY, *movement) for movement in movements),
    )


async def since(tx: Transaction, day: int) -> list[tuple[int, Movement]]:
    rows = await tx.all(
        "SELECT day, source, amount, expected, rounds FROM movements "
        "WHERE server_id = ? AND day >= ?",
        *(tx.server, day),
    )
    return [(row[0], Movement(*row[1:])) for row in rows]


IN_CIRCULATION = "(tournament_id = 0 OR account_id IS NULL)"  # wallets and pools, and no stacks


class DayTotal(NamedTuple):
    day: int
    amount: Chips


async def by_day(tx: Transaction, after: DayTotal | None, limit: int) -> list[DayTotal]:
    """The oldest first. They add up to the chips in circulation, as the audit holds."""
    rows = await tx.all(
        "SELECT day, SUM(amount) FROM movements WHERE server_id = ? AND day > ? "
        "GROUP BY day ORDER BY day LIMIT ?",
        *(tx.server, after.day if after else -1, limit),
    )
    return [DayTotal(*row) for row in rows]


async def add_gift(tx: Transaction, giver_id: int, taker_id: int, amount: Chips) -> None:
    await tx.many(
        "INSERT INTO gift_totals AS g (server_id, account_id, to_id, amount) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (server_id, account_id, to_id) DO UPDATE SET amount = g.amount + "
        "excluded.amount",
        [(tx.server, giver_id, taker_id, amount), (tx.server, taker_id, giver_id, -amount)],
    )


async def largest_gifts(tx: Transaction, account_id: int, limit: int) -> list[Gifts]:
    """To and from one account, on balance, over all time."""
    rows = await tx.all(
        "SELECT b.name, -g.amount FROM gift_totals g JOIN accounts b ON b.id = g.to_id "
        "WHERE g.server_id = ? AND g.account_id = ? AND g.amount <> 0 "
        "ORDER BY ABS(g.amount) DESC, g.to_id LIMIT ?",
        *(tx.server, account_id, limit),
    )
    return [Gifts(*row) for row in rows]
