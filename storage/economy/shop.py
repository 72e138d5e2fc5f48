"""What a server sells, and what its members have bought."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from enum import StrEnum, auto

from games.chips import Chips
from storage import accounts, admin_log, ledger
from storage.accounts import Account
from storage.database import Transaction, Value, placeholders
from storage.ledger import Entry, Reason


class Ware(StrEnum):
    ROLE = auto()
    TICKET = auto()
    REWARD = auto()


class State(StrEnum):
    GIVING = auto()  # a role that Discord has yet to give
    HELD = auto()  # a ticket, or a role that release 0.2.0 sold
    ORDERED = auto()  # a reward that staff have yet to hand over
    DONE = auto()  # given, handed over or used
    REFUNDED = auto()


class News(StrEnum):
    """How an order was settled."""

    HANDED_OVER = auto()
    PAID_BACK = auto()
    CANCELLED = auto()  # with nothing paid back


@dataclass
class Item:
    id: int
    kind: str
    name: str
    price: Chips
    stock: int | None = None
    per_member: int | None = None
    role_id: int | None = None
    seconds: int = 0
    covers: Chips = 0
    on_sale: int = 1

    @property
    def mints_without_end(self) -> bool:
        """A ticket that covers more than it costs is new chips, and nothing limits this one."""
        return self.covers > self.price and self.stock is None and self.per_member is None


@dataclass
class Purchase:
    id: int
    item: Item
    buyer: Account
    price: Chips
    at: int
    state: str
    news: str = ""  # until its buyer has been told


_ITEM = [column.name for column in fields(Item)]
_OWN = [column.name for column in fields(Purchase)[3:]]
_PURCHASES = (
    f"SELECT p.id, p.{', p.'.join(_OWN)}, i.{', i.'.join(_ITEM)}, {accounts.COLUMNS} "
    "FROM purchases p JOIN items i ON i.id = p.item_id JOIN accounts a ON a.id = p.account_id "
    f"{accounts.JOIN_WALLET} WHERE p.server_id + 0 = ?"  # `where` alone chooses the index
)


async def save_item(tx: Transaction, item: Item) -> None:
    names, values = _ITEM[1:], astuple(item)[1:]
    if item.id:
        sql = f"UPDATE items SET {' = ?, '.join(names)} = ? WHERE server_id = ? AND id = ?"
        await tx.run(sql, *values, tx.server, item.id)
    else:
        sql = f"INSERT INTO items (server_id, {', '.join(names)}) VALUES (?, {placeholders(names)})"
        item.id = await tx.number(f"{sql} RETURNING id", tx.server, *values)


async def restock(tx: Transaction, id: int, more: int) -> None:
    """One with no stock keeps none."""
    sql = "UPDATE items SET stock = stock + ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, more, tx.server, id)


async def on_sale(tx: Transaction) -> list[Item]:
    sql = f"SELECT {', '.join(_ITEM)} FROM items WHERE server_id = ? AND on_sale = 1"
    return [Item(*row) for row in await tx.all(f"{sql} ORDER BY price, id", tx.server)]


async def _purchases(tx: Transaction, where: str, *values: Value) -> list[Purchase]:
    item, buyer = 1 + len(_OWN), 1 + len(_OWN) + len(_ITEM)
    return [
        Purchase(row[0], Item(*row[item:buyer]), accounts.from_row(row[buyer:]), *row[1:item])
        for row in await tx.all(f"{_PURCHASES} AND {where} ORDER BY p.id + 0", tx.server, *values)
    ]


async def find(tx: Transaction, id: int) -> Purchase | None:
    return next(iter(await _purchases(tx, "p.id = ?", id)), None)


async def outstanding(tx: Transaction, account: Account) -> list[Purchase]:
    """Their unused tickets, and what they are still to be given."""
    states = (State.GIVING, State.HELD, State.ORDERED)
    where = f"p.account_id = ? AND p.state IN ({placeholders(states)})"
    return await _purchases(tx, where, account.id, *states)


async def latest(tx: Transaction, account: Account, limit: int) -> list[Purchase]:
    """The latest first, and none that was paid back."""
    ids = "SELECT id FROM purchases WHERE account_id = ? AND state <> ? ORDER BY id DESC LIMIT ?"
    return (await _purchases(tx, f"p.id IN ({ids})", account.id, State.REFUNDED, limit))[::-1]


async def toward_limits(tx: Transaction, account: Account) -> list[int]:
    """An item's id for each of their purchases of one that has a limit for each member."""
    states = [state for state in State if state is not State.REFUNDED]
    rows = await tx.all(
        f"SELECT item_id FROM purchases WHERE account_id = ? AND state IN ({placeholders(states)}) "
        "AND item_id IN (SELECT id FROM items WHERE server_id = ? AND per_member IS NOT NULL)",
        *(account.id, *states, tx.server),
    )
    return [item_id for (item_id,) in rows]


async def to_be_given(tx: Transaction, ids: Sequence[int]) -> list[int]:
    """Those of these purchases whose role Discord has yet to give."""
    if not ids:
        return []
    sql = f"SELECT id, state FROM purchases WHERE server_id + 0 = ? AND id IN ({placeholders(ids)})"
    return sorted(id for id, state in await tx.all(sql, tx.server, *ids) if state == State.GIVING)


async def orders(tx: Transaction, limit: int) -> list[Purchase]:
    """The oldest first."""
    ids = "SELECT id FROM purchases WHERE server_id = ? AND state = ? ORDER BY id LIMIT ?"
    return await _purchases(tx, f"p.id IN ({ids})", tx.server, State.ORDERED, limit)


async def with_news(tx: Transaction, account: Account, limit: int) -> list[Purchase]:
    """The oldest first."""
    ids = "SELECT id FROM purchases WHERE account_id = ? AND news <> '' ORDER BY id LIMIT ?"
    return await _purchases(tx, f"p.id IN ({ids})", account.id, limit)


async def set_news(tx: Transaction, id: int, news: News | None) -> None:
    sql = "UPDATE purchases SET news = ? WHERE server_id = ? AND id = ?"
    await tx.run(sql, news or "", tx.server, id)


async def order_count(tx: Transaction) -> int:
    sql = "SELECT COUNT(*) FROM purchases WHERE server_id = ? AND state = ?"
    return await tx.number(sql, tx.server, State.ORDERED)


async def ticket_for(tx: Transaction, account: Account, buy_in: Chips) -> Purchase | None:
    """The smallest that pays it."""
    where = "p.account_id = ? AND p.state = ? AND i.kind = ? AND i.covers >= ?"
    held = (
        await _purchases(tx, where, account.id, State.HELD, Ware.TICKET, buy_in) if buy_in else []
    )
    return min(held, key=lambda ticket: ticket.item.covers, default=None)


async def add(tx: Transaction, purchase: Purchase) -> None:
    purchase.id = await tx.number(
        f"INSERT INTO purchases (server_id, item_id, account_id, {', '.join(_OWN)}) "
        f"VALUES (?, ?, ?, {placeholders(_OWN)}) RETURNING id",
        *(tx.server, purchase.item.id, purchase.buyer.id),
        *(getattr(purchase, name) for name in _OWN),
    )


async def set_state(tx: Transaction, id: int, state: State) -> None:
    await tx.run(
        "UPDATE purchases SET state = ? WHERE server_id = ? AND id = ?", state, tx.server, id
    )


async def predates_a_reset(tx: Transaction, purchase: Purchase) -> bool:
    return await admin_log.reset_since(tx, purchase.at + 1)


async def cancel(
    tx: Transaction, purchase: Purchase, due: Chips, lost_to: Reason = Reason.FORFEIT
) -> None:
    """Put it back on the shelf, and pay the buyer what is due of its price."""
    back = Entry(purchase.price, Reason.PURCHASE, purchase.id)
    await ledger.post(tx, purchase.buyer.wallet, back, Entry(due - purchase.price, lost_to))
    await restock(tx, purchase.item.id, 1)
    purchase.state = State.REFUNDED
    await set_state(tx, purchase.id, State.REFUNDED)


async def end_tickets(tx: Transaction) -> None:
    await tx.run(
        "UPDATE purchases SET state = ? WHERE server_id = ? AND state = ? "
        "AND item_id IN (SELECT id FROM items WHERE server_id = ? AND kind = ?)",
        *(State.DONE, tx.server, State.HELD, tx.server, Ware.TICKET),
    )
