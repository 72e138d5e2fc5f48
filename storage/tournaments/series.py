"""A series of events, which is known by the id of its first, and its regulars."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, fields
from enum import StrEnum, auto

from games.chips import Chips
from storage import accounts
from storage.accounts import Account
from storage.database import Transaction, placeholders
from storage.tournaments import tournaments
from storage.tournaments.tournaments import Tournament


class State(StrEnum):
    """How a regular stands with the latest event of their series."""

    DUE = auto()  # to be entered, once Discord has been asked about them
    ENTERED = auto()  # even if they have left it since
    WAITING = auto()
    TOO_LATE = auto()  # it had begun
    UNPAID = auto()
    DEARER = auto()  # than they agreed to
    BARRED = auto()
    # In these two they are no longer a regular, and are kept only to be told so.
    LAPSED = auto()
    SHUT_OUT = auto()


KEPT_OUT = (State.UNPAID, State.DEARER, State.BARRED)
ENDED = (State.LAPSED, State.SHUT_OUT)


@dataclass
class Regular:
    series_id: int
    account_id: int
    buy_in: Chips  # the most that they have agreed to
    team: int = 0  # the role that they last played for
    state: str = State.DUE
    missed: int = 0  # in a row
    told_at: int = 0  # that it has ended

    @property
    def ended(self) -> bool:
        return self.state in ENDED


_NAMES = [column.name for column in fields(Regular)]
_SELECT = f"SELECT {', '.join(_NAMES)} FROM regulars"
_OF_SERIES = "server_id = ? AND series_id = ?"


def id_of(event: Tournament) -> int:
    return event.series_id or event.id


async def latest(tx: Transaction, series_id: int) -> Tournament:
    sql = f"SELECT COALESCE(MAX(id), 0) FROM tournaments WHERE {_OF_SERIES} AND series_id <> 0"
    event = await tournaments.find(tx, await tx.number(sql, tx.server, series_id) or series_id)
    assert event
    return event


async def regular(tx: Transaction, event: Tournament, account: Account) -> Regular | None:
    sql = f"{_SELECT} WHERE {_OF_SERIES} AND account_id = ?"
    row = await tx.first(sql, tx.server, id_of(event), account.id)
    return Regular(*row) if row else None


async def regulars(tx: Transaction, event: Tournament) -> list[Regular]:
    rows = await tx.all(f"{_SELECT} WHERE {_OF_SERIES}", tx.server, id_of(event))
    return [Regular(*row) for row in rows]


async def of_member(tx: Transaction, account: Account) -> list[Regular]:
    sql = f"{_SELECT} WHERE server_id = ? AND account_id = ? ORDER BY series_id"
    return [Regular(*row) for row in await tx.all(sql, tx.server, account.id)]


async def due(tx: Transaction, event: Tournament, limit: int) -> list[tuple[Regular, Account]]:
    """In the order that they became regulars."""
    rows = await tx.all(
        f"SELECT r.{', r.'.join(_NAMES)}, {accounts.COLUMNS} FROM regulars r "
        f"JOIN accounts a ON a.id = r.account_id {accounts.JOIN_WALLET} "
        "WHERE r.server_id = ? AND r.series_id = ? AND r.state = ? ORDER BY r.id LIMIT ?",
        *(tx.server, id_of(event), State.DUE, limit),
    )
    at = len(_NAMES)
    return [(Regular(*row[:at]), accounts.from_row(row[at:])) for row in rows]


async def any_in(tx: Transaction, event: Tournament, states: Collection[State]) -> bool:
    sql = f"SELECT 1 FROM regulars WHERE {_OF_SERIES} AND state IN ({placeholders(states)}) LIMIT 1"
    return await tx.first(sql, tx.server, id_of(event), *states) is not None


async def save(tx: Transaction, *saved: Regular) -> None:
    await tx.many(
        f"INSERT INTO regulars (server_id, {', '.join(_NAMES)}) VALUES (?, {placeholders(_NAMES)}) "
        "ON CONFLICT (server_id, account_id, series_id) DO UPDATE SET "
        + ", ".join(f"{name} = excluded.{name}" for name in _NAMES[2:]),
        ((tx.server, *astuple(one)) for one in saved),
    )


async def set_state(
    tx: Transaction, event: Tournament, account_ids: Sequence[int], state: State
) -> None:
    """Of those who are regulars."""
    await tx.many(
        f"UPDATE regulars SET state = ? WHERE {_OF_SERIES} AND account_id = ? "
        f"AND state NOT IN ({placeholders(ENDED)})",
        ((state, tx.server, id_of(event), id, *ENDED) for id in account_ids),
    )


async def make_due(tx: Transaction, event: Tournament, states: Collection[State]) -> None:
    sql = f"UPDATE regulars SET state = ? WHERE {_OF_SERIES} AND state IN ({placeholders(states)})"
    await tx.run(sql, State.DUE, tx.server, id_of(event), *states)


async def shut_out(tx: Transaction, account: Account) -> None:
    await tx.run(
        "UPDATE regulars SET state = ? WHERE server_id = ? AND account_id = ? "
        f"AND state NOT IN ({placeholders(ENDED)})",
        *(State.SHUT_OUT, tx.server, account.id, *ENDED),
    )


async def remove(tx: Transaction, event: Tournament, account_ids: Sequence[int]) -> None:
    sql = f"DELETE FROM regulars WHERE {_OF_SERIES} AND account_id = ?"
    await tx.many(sql, ((tx.server, id_of(event), id) for id in account_ids))


async def clear(tx: Transaction, event: Tournament) -> None:
    await tx.run(f"DELETE FROM regulars WHERE {_OF_SERIES}", tx.server, id_of(event))
