"""Each member's missions, puzzle and achievements."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, fields

from storage.accounts import Account
from storage.database import Row, Transaction, placeholders


@dataclass
class Goals:
    day: int = 0
    day_ends: int = 0
    progress: dict[str, int] = field(default_factory=dict)
    answers: list[str] = field(default_factory=list)
    paid: int = 0
    streak: int = 0
    streak_until: int = 0
    season: int = 0
    solved: int = 0
    run: int = 0
    games: list[str] = field(default_factory=list)
    earned: list[str] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)  # on Me. A full result leaves some out.
    shared: int = 0  # whether today's puzzle score has been posted


_NAMES = [column.name for column in fields(Goals)]
_SAVED = [*_NAMES, "listed"]
_UPSERT = (
    f"INSERT INTO goals (server_id, account_id, {', '.join(_SAVED)}) "
    f"VALUES (?, ?, {placeholders(_SAVED)}) ON CONFLICT (account_id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in _SAVED)
)


def _goals(row: Row) -> Goals:
    return Goals(*(json.loads(value) if isinstance(value, str) else value for value in row))


async def of(tx: Transaction, players: Sequence[Account]) -> list[Goals]:
    rows = await tx.all(
        f"SELECT account_id, {', '.join(_NAMES)} FROM goals "
        f"WHERE server_id + 0 = ? AND account_id IN ({placeholders(players)})",
        *(tx.server, *(player.id for player in players)),
    )
    found = {row[0]: _goals(row[1:]) for row in rows}
    return [found.get(player.id) or Goals() for player in players]


async def save(tx: Transaction, *saved: tuple[Account, Goals]) -> None:
    await tx.many(
        _UPSERT,
        (
            (
                *(tx.server, player.id),
                *(one if isinstance(one, int) else json.dumps(one) for one in vars(goals).values()),
                int(player.listed),
            )
            for player, goals in saved
        ),
    )


async def lengthen_today(tx: Transaction, ends: int) -> None:
    await tx.run(
        "UPDATE goals SET day_ends = ? WHERE server_id = ? AND day_ends > ? AND day_ends < ?",
        *(ends, tx.server, tx.now, ends),
    )
