"""Totals of where a server's chips came from and went, so that a report never reads the ledger."""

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
    giver: str
    taker: str
    amount: Chips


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


async def total(tx: Transaction) -> Chips:
    sql = f"SELECT COALESCE(SUM(worth), 0) FROM purses WHERE server_id = ? AND {IN_CIRCULATION}"
    return await tx.number(sql, tx.server)


async def add_gift(tx: Transaction, giver_id: int, taker_id: int, amount: Chips) -> None:
    await tx.many(
        "INSERT INTO gift_totals AS g (server_id, account_id, to_id, amount) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (server_id, account_id, to_id) DO UPDATE SET amount = g.amount + "
        "excluded.amount",
        [(tx.server, giver_id, taker_id, amount), (tx.server, taker_id, giver_id, -amount)],
    )


async def largest_gifts(tx: Transaction, limit: int, account_id: int = 0) -> list[Gifts]:
    """One way, on balance: in the whole server, or to and from one account."""
    which, order = (
        ("account_id = ? AND amount <> 0", "ABS(amount)")
        if account_id
        else ("amount > ?", "amount")
    )
    rows = await tx.all(
        "SELECT a.name, b.name, g.amount FROM (SELECT account_id, to_id, amount FROM gift_totals "
        f"WHERE server_id = ? AND {which} ORDER BY {order} DESC LIMIT ?) AS g "
        "JOIN accounts a ON a.id = g.account_id JOIN accounts b ON b.id = g.to_id "
        "ORDER BY ABS(g.amount) DESC",
        *(tx.server, account_id, limit),
    )
    return [Gifts(a, b, amount) if amount > 0 else Gifts(b, a, -amount) for a, b, amount in rows]
