"""Each player's seat at a shared table, which lasts from round to round."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from games.chips import Chips
from games.round import Bets
from storage.accounts import Account
from storage.database import Row, Transaction, Value, placeholders
from storage.tables import Table


@dataclass
class TableSeat:
    account_id: int
    name: str
    present: bool = False  # the table waits for them
    has_bet: bool = False  # on the next round
    last_bets: Bets = field(default_factory=dict)
    acted: bool = False  # in the round on show
    offers: Mapping[str, Chips] = field(default_factory=dict)  # in an arena's present step
    choice: str = ""  # which becomes a move when that step ends
    chosen_at: int = 0  # in milliseconds, by Discord's clock
    net: Chips | None = None  # won here from a wallet, once they have played
    rank_before: int = 0

    @property
    def is_deciding(self) -> bool:
        return self.present and bool(self.offers) and not self.choice


_COLUMNS = (
    "present",
    "has_bet",
    "last_bets",
    "acted",
    "offers",
    "choice",
    "chosen_at",
    "net",
    "rank_before",
)
_SELECT = f"""
    SELECT a.id, a.name, s.{", s.".join(_COLUMNS)}
    FROM table_seats s JOIN accounts a ON a.id = s.account_id
    WHERE s.server_id = ? AND s.table_id = ?
"""
_SAVE = f"""
    INSERT INTO table_seats (server_id, table_id, account_id, {", ".join(_COLUMNS)})
    VALUES (?, ?, ?, {placeholders(_COLUMNS)})
    ON CONFLICT (table_id, account_id)
    DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _COLUMNS)}
"""


def _seat(row: Row) -> TableSeat:
    account_id, name, present, has_bet, last_bets, acted, offers, choice, at, net, rank = row
    return TableSeat(
        account_id,
        name,
        present=bool(present),
        has_bet=bool(has_bet),
        last_bets=json.loads(last_bets),
        acted=bool(acted),
        offers=json.loads(offers),
        choice=choice,
        chosen_at=at,
        net=net,
        rank_before=rank,
    )


def _values(seat: TableSeat) -> list[Value]:
    return [
        int(seat.present),
        int(seat.has_bet),
        json.dumps(seat.last_bets),
        int(seat.acted),
        json.dumps(seat.offers),
        seat.choice,
        seat.chosen_at,
        seat.net,
        seat.rank_before,
    ]


async def of(tx: Transaction, table: Table, player: Account) -> TableSeat:
    """A new seat, if they have none yet. It is not kept until it is saved."""
    row = await tx.first(f"{_SELECT} AND s.account_id = ?", tx.server, table.id, player.id)
    return _seat(row) if row else TableSeat(player.id, player.name)


async def all_at(tx: Transaction, table: Table) -> list[TableSeat]:
    return [_seat(row) for row in await tx.all(_SELECT, tx.server, table.id)]


async def save(tx: Transaction, table: Table, seats: Iterable[TableSeat]) -> None:
    await tx.many(_SAVE, ((tx.server, table.id, s.account_id, *_values(s)) for s in seats))


async def remove_all(tx: Transaction, table: Table) -> None:
    sql = "DELETE FROM table_seats WHERE server_id = ? AND table_id = ?"
    await tx.run(sql, tx.server, table.id)


async def all_present_have_bet(tx: Transaction, table: Table) -> bool:
    """False if nobody is present."""
    row = await tx.first(
        "SELECT has_bet FROM table_seats WHERE server_id = ? AND table_id = ? AND present = 1 "
        "ORDER BY has_bet LIMIT 1",
        tx.server,
        table.id,
    )
    return row is not None and bool(row[0])


async def anyone_is_deciding(tx: Transaction, table: Table) -> bool:
    row = await tx.first(
        "SELECT 1 FROM table_seats WHERE server_id = ? AND table_id = ? "
        "AND present = 1 AND choice = '' AND offers <> '{}' LIMIT 1",
        tx.server,
        table.id,
    )
    return row is not None
