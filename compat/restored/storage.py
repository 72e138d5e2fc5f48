"""Transactions, tables and tournaments as they were stored."""

from collections.abc import Iterable

from games.round import Bets
from storage import table_seats
from storage.accounts import Account
from storage.backends.sqlite_queue import SQLiteTransaction
from storage.database import Transaction
from storage.economy import skill
from storage.tables import Table
from storage.tournaments import roster
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Format, Status, Terms, Tournament

WRITES_A_TRIP = 1  # a write is no longer held back for others


async def flush(self: SQLiteTransaction) -> None:
    self.check()


async def add_habits(tx: Transaction, account: Account, habits: Iterable[skill.Habit]) -> None:
    await skill.add_habits_of_each(tx, ((account, habit) for habit in habits))


# Tables


def _expected(self: Table) -> list[int]:
    """Who is waited for is now in `table_seats`, and only a sitting fills this in."""
    held: list[int] = vars(self).setdefault("_expected", [])
    return held


def _set_expected(self: Table, account_ids: list[int]) -> None:
    vars(self)["_expected"] = account_ids


expected = property(_expected, _set_expected)


async def last_bets(tx: Transaction, table: Table, account: Account) -> Bets:
    return (await table_seats.of(tx, table, account)).last_bets


async def note_bets(tx: Transaction, table: Table, account: Account, bets: Bets) -> None:
    seat = await table_seats.of(tx, table, account)
    seat.last_bets = bets
    await table_seats.save(tx, table, [seat])


async def forget_bets(tx: Transaction, table: Table) -> None:
    seats = await table_seats.all_at(tx, table)
    for seat in seats:
        seat.last_bets = {}
    await table_seats.save(tx, table, seats)


# Tournaments


def _live_rounds(self: Terms) -> int:
    return self.final_rounds if self.format == Format.FINAL else self.rounds


def _sealed(self: Tournament) -> bool:
    return self.terms.sealed and self.status in (Status.WAITING, Status.OPEN)


def _finalist(self: Entrant) -> int:
    return int(bool(self.stage_number or vars(self).get("_seated")))


def _set_finalist(self: Entrant, finalist: int) -> None:
    if not vars(self).get("_seated"):
        self.stage_number = finalist


def _has_begun(self: Entrant) -> bool:
    return bool(self.played or _finalist(self) or self.stack.in_play or self.entries > 1)


def _at_the_table(self: Entrant) -> bool:
    return bool(_finalist(self)) and self.still_in


live_rounds = property(_live_rounds)
sealed = property(_sealed)
finalist = property(_finalist, _set_finalist)
has_begun = property(_has_begun)
at_the_table = property(_at_the_table)


def knowing_who_is_seated(event: Tournament, found: list[Entrant]) -> list[Entrant]:
    """In the live format, everyone at the table was a finalist. Their rows no longer say so."""
    if event.terms.format == Format.LIVE and event.table_id:
        for one in found:
            vars(one)["_seated"] = bool(one.paid or not one.withdrawn)
    return found


async def entrants(tx: Transaction, event: Tournament) -> list[Entrant]:
    return knowing_who_is_seated(event, await roster.entrants(tx, event))


async def entrant(tx: Transaction, event: Tournament, account: Account) -> Entrant | None:
    found = await roster.entrant(tx, event, account)
    return found and knowing_who_is_seated(event, [found])[0]


async def count_round(tx: Transaction, tournament_id: int, account: Account) -> None:
    await roster.count_round(tx, tournament_id, [account])


async def add_title(tx: Transaction, account: Account) -> None:
    await roster.add_titles(tx, [account])
