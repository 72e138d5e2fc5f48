"""The runs of entrants that an event's standings are made of, each in the order of an index.

Rows that come before a page are only counted along that index.
"""

from collections.abc import Callable
from typing import NamedTuple

from storage.database import Transaction
from storage.tournaments import roster
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Tournament


class Ordering(NamedTuple):
    rows: str  # takes a server and an event
    account: str
    order: str
    holds: Callable[[Entrant], bool]
    before: Callable[[Entrant], str]  # the condition for the rows that come before theirs


_ENTRANTS = "entrants e WHERE e.server_id = ? AND e.tournament_id = ?"


def _in_seat_order(condition: str, holds: Callable[[Entrant], bool]) -> Ordering:
    rows = f"{_ENTRANTS} AND ({condition})"
    return Ordering(rows, "e.account_id", "e.seat", holds, lambda own: f"e.seat < {own.seat:d}")


def _by_stack(rows: str, holds: Callable[[Entrant], bool]) -> Ordering:
    def before(own: Entrant) -> str:
        worth = own.stack.worth
        return f"s.worth >= {worth:d} AND (s.worth > {worth:d} OR s.id < {own.stack.id:d})"

    return Ordering(rows, "s.account_id", "s.worth DESC, s.id", holds, before)


def _placed_before(own: Entrant) -> str:
    equals_before = f"(-e.played, e.seat) < ({-own.played:d}, {own.seat:d})"
    return f"e.place <= {own.place:d} AND (e.place < {own.place:d} OR {equals_before})"


PLACED = Ordering(
    f"{_ENTRANTS} AND e.place > 0",
    "e.account_id",
    "e.place, e.played DESC, e.seat",
    lambda own: own.place > 0,
    _placed_before,
)
UNPLACED = _in_seat_order("e.place = 0", lambda own: not own.place)
IN_OPEN_PLAY = _by_stack(f"purses s WHERE {roster.RANKED}", lambda own: not own.withdrawn)
WITHDRAWN = _in_seat_order("e.withdrawn = 1", lambda own: bool(own.withdrawn))


def left_behind(least_played: int) -> Ordering:
    """They qualified in open play, and did not go on from it."""
    return _by_stack(
        f"purses s CROSS JOIN entrants e WHERE {roster.OWN_STACK} AND {roster.RANKED} "
        f"AND e.stage_number = 0 AND e.played >= {least_played:d}",
        lambda own: not (own.withdrawn or own.stage_number) and own.played >= least_played,
    )


def unqualified(least_played: int) -> Ordering:
    """They have withdrawn, or played too little of open play."""
    return _in_seat_order(
        f"e.withdrawn = 1 OR e.stage_number = 0 AND e.played < {least_played:d}",
        lambda own: bool(own.withdrawn) or (not own.stage_number and own.played < least_played),
    )


async def page(
    tx: Transaction, event: Tournament, ordering: Ordering, skip: int, limit: int
) -> list[Entrant]:
    rows = await tx.all(
        f"SELECT {ordering.account} FROM {ordering.rows} "
        f"ORDER BY {ordering.order} LIMIT ? OFFSET ?",
        *(tx.server, event.id, limit, skip),
    )
    return await roster.of_accounts(tx, event, [id for (id,) in rows])


async def _count(tx: Transaction, event: Tournament, ordering: Ordering, which: str) -> int:
    sql = f"SELECT COUNT(*) FROM {ordering.rows} AND {which}"
    return await tx.number(sql, tx.server, event.id)


async def size(tx: Transaction, event: Tournament, ordering: Ordering) -> int:
    return await _count(tx, event, ordering, "TRUE")


async def rows_before(tx: Transaction, event: Tournament, ordering: Ordering, own: Entrant) -> int:
    return await _count(tx, event, ordering, ordering.before(own))


async def with_more_chips(
    tx: Transaction, event: Tournament, by_stack: Ordering, own: Entrant
) -> int:
    return await _count(tx, event, by_stack, f"s.worth > {own.stack.worth:d}")
