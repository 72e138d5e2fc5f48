"""How well each member plays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

from storage.accounts import Account
from storage.database import Transaction, placeholders

MILLIONTHS = 10**6
RANKED_FROM = 200  # decisions
_DECISIONS = 10**9
_PRECISION = 10**4


@dataclass
class Skill:
    decisions: int = 0
    mistakes: int = 0
    run_decisions: int = 0
    run_cost: int = 0
    hinted_round: int = 0

    @property
    def score(self) -> int | None:
        """One number that sorts by least given away, and then by most decisions."""
        if self.run_decisions < RANKED_FROM:
            return None
        rate = self.run_cost * 100 * _PRECISION // (self.run_decisions * MILLIONTHS)
        return -rate * _DECISIONS + self.run_decisions


def read_score(score: int) -> tuple[float, int]:
    """Bets given away in 100 decisions, and the number of decisions."""
    rate, decisions = divmod(score, _DECISIONS)
    return -rate / _PRECISION, decisions


class Habit(NamedTuple):
    game: str
    habit: str
    times: int
    cost: int


_NAMES = [column.name for column in fields(Skill)]
_SAVED = [*_NAMES, "score", "listed"]
_UPSERT = (
    f"INSERT INTO skill (server_id, account_id, {', '.join(_SAVED)}) "
    f"VALUES (?, ?, {placeholders(_SAVED)}) ON CONFLICT (account_id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in _SAVED)
)


async def of(tx: Transaction, account: Account) -> Skill:
    return (await of_each(tx, [account]))[0]


async def of_each(tx: Transaction, players: Sequence[Account]) -> list[Skill]:
    # The sum keeps SQLite to the primary key.
    rows = await tx.all(
        f"SELECT account_id, {', '.join(_NAMES)} FROM skill "
        f"WHERE server_id + 0 = ? AND account_id IN ({placeholders(players)})",
        *(tx.server, *(player.id for player in players)),
    )
    found = {id: figures for id, *figures in rows}
    return [Skill(*found.get(player.id, ())) for player in players]


async def save(tx: Transaction, account: Account, skill: Skill) -> None:
    await save_each(tx, [(account, skill)])


async def save_each(tx: Transaction, saved: Iterable[tuple[Account, Skill]]) -> None:
    await tx.many(
        _UPSERT,
        (
            (tx.server, account.id, *vars(skill).values(), skill.score, int(account.listed))
            for account, skill in saved
        ),
    )


async def add_habits_of_each(tx: Transaction, habits: Iterable[tuple[Account, Habit]]) -> None:
    await tx.many(
        "INSERT INTO habits AS h (server_id, account_id, game, habit, times, cost) "
        "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (account_id, game, habit) "
        "DO UPDATE SET times = h.times + excluded.times, cost = h.cost + excluded.cost",
        ((tx.server, account.id, *habit) for account, habit in habits),
    )


async def costliest_habits(tx: Transaction, account: Account, limit: int) -> list[Habit]:
    rows = await tx.all(
        "SELECT game, habit, times, cost FROM habits WHERE server_id = ? AND account_id = ? "
        "ORDER BY cost DESC LIMIT ?",
        *(tx.server, account.id, limit),
    )
    return [Habit(*row) for row in rows]
