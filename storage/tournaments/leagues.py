"""Leagues, and the results that count toward them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

from storage import accounts
from storage.accounts import Account
from storage.database import Transaction, placeholders

REMEMBERED = 60  # leagues that are suggested and found by name; any can be by number


@dataclass
class League:
    id: int
    name: str
    channel_id: int
    best: int = 0
    events: int = 0
    seats: int = 0
    champion_role: int | None = None
    championship_id: int = 0
    ended_at: int = 0
    played: int = 0  # events that have given points
    won_in_play: int = 0  # its championship decided it, and not its table
    podium_id: int = 0  # the message that names its champion

    @property
    def open(self) -> bool:
        """Whether its table has yet to close."""
        return not self.ended_at and not self.championship_id

    @property
    def complete(self) -> bool:
        """Whether it has had all its events."""
        return 0 < self.events <= self.played


_NAMES = [column.name for column in fields(League)[1:]]
_SELECT = f"SELECT id, {', '.join(_NAMES)} FROM leagues WHERE server_id = ?"


async def save(tx: Transaction, league: League) -> None:
    if league.id:
        sql = f"UPDATE leagues SET {' = ?, '.join(_NAMES)} = ? WHERE server_id = ? AND id = ?"
        await tx.run(sql, *astuple(league)[1:], tx.server, league.id)
        return
    league.id = await tx.number(
        f"INSERT INTO leagues (server_id, {', '.join(_NAMES)}) "
        f"VALUES (?, {placeholders(_NAMES)}) RETURNING id",
        *(tx.server, *astuple(league)[1:]),
    )


async def find(tx: Transaction, id: int) -> League | None:
    row = await tx.first(f"{_SELECT} AND id = ?", tx.server, id) if id else None
    return League(*row) if row else None


async def on(tx: Transaction) -> list[League]:
    """Those that have not ended, the newest first."""
    rows = await tx.all(f"{_SELECT} AND ended_at = 0 ORDER BY id DESC", tx.server)
    return [League(*row) for row in rows]


async def latest(tx: Transaction, limit: int = REMEMBERED) -> list[League]:
    """Those that are on, and then the latest to end first."""
    running = (await on(tx))[:limit]
    sql = f"{_SELECT} AND ended_at > 0 ORDER BY ended_at DESC, id DESC LIMIT ?"
    return running + [League(*row) for row in await tx.all(sql, tx.server, limit - len(running))]


async def every(tx: Transaction) -> list[League]:
    return [League(*row) for row in await tx.all(f"{_SELECT} ORDER BY id", tx.server)]


async def champions(tx: Transaction, league: League) -> list[Account]:
    rows = await tx.all(
        f"SELECT {accounts.COLUMNS} FROM league_champions c JOIN accounts a ON a.id = c.account_id "
        f"{accounts.JOIN_WALLET} WHERE c.server_id = ? AND c.league_id = ? ORDER BY a.id",
        *(tx.server, league.id),
    )
    return [accounts.from_row(row) for row in rows]


async def set_champions(tx: Transaction, league: League, winners: Sequence[Account]) -> None:
    sql = "DELETE FROM league_champions WHERE server_id = ? AND league_id = ?"
    await tx.run(sql, tx.server, league.id)
    sql = "INSERT INTO league_champions (server_id, league_id, account_id) VALUES (?, ?, ?)"
    await tx.many(sql, ((tx.server, league.id, account.id) for account in winners))
