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


class Receiver(NamedTuple):
    user_id: int
    name: str
    amount: Chips
    givers: int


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


async def largest_gifts(tx: Transaction, account_id: int, limit: int) -> list[Gifts]:
    """To and from one account, on balance, over all time."""
    rows = await tx.all(
        "SELECT b.name, -g.amount FROM gift_totals g JOIN accounts b ON b.id = g.to_id "
        "WHERE g.server_id = ? AND g.account_id = ? AND g.amount <> 0 "
        "ORDER BY ABS(g.amount) DESC, g.to_id LIMIT ?",
        *(tx.server, account_id, limit),
    )
    return [Gifts(*row) for row in rows]


# What each wallet has had from each other member, less what went back to that member.
_GIFTS_ON_BALANCE = (
    "SELECT purse_id, SUM(amount) AS amount FROM entries "
    "WHERE server_id = ? AND reason = 'gift' AND at >= ? {} GROUP BY purse_id, ref"
)


async def receivers(tx: Transaction, since: int, limit: int) -> list[Receiver]:
    """Those who have been given the most, by however many members."""
    rows = await tx.all(
        f"""
        SELECT a.user_id, a.name, SUM(g.amount), COUNT(*) FROM ({_GIFTS_ON_BALANCE.format("")}) AS g
        JOIN purses p ON p.id = g.purse_id JOIN accounts a ON a.id = p.account_id
        WHERE g.amount > 0 AND a.user_id IS NOT NULL
        GROUP BY a.user_id, a.name ORDER BY SUM(g.amount) DESC, a.user_id LIMIT ?
        """,
        *(tx.server, since, limit),
    )
    return [Receiver(*row) for row in rows]


async def gifts_on_balance(tx: Transaction, purse_id: int, since: int) -> list[Chips]:
    """A figure for each other member: what they gave this wallet, or if negative what they got."""
    rows = await tx.all(_GIFTS_ON_BALANCE.format("AND purse_id = ?"), tx.server, since, purse_id)
    return [amount for _, amount in rows if amount]


async def by_reason(tx: Transaction, purse_id: int) -> dict[str, Chips]:
    """All that has ever moved in one purse."""
    sql = "SELECT reason, SUM(amount) FROM entries WHERE server_id = ? AND purse_id = ?"
    rows = await tx.all(f"{sql} GROUP BY reason", tx.server, purse_id)
    return {row[0]: row[1] for row in rows}
