"""All that is stored about one shared table, read for the length of a transaction."""

from collections.abc import Iterable
from dataclasses import dataclass

from casino.house import Casino
from casino.house_rules import HouseRules
from casino.play import rounds
from casino.play.rounds import Dealt
from games.round import Bets, Game
from games.rulebook import Rulebook
from storage import deadlines, table_seats, tables
from storage import rounds as stored_rounds
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Clock, Kind
from storage.ledger import Purse
from storage.rounds import Seat, StoredRound
from storage.table_seats import TableSeat
from storage.tables import Phase, Table


def priced_by(games: Rulebook, upcoming: StoredRound, *, bets_down: bool) -> Game:
    """The rules for the next round. Bets that are down are dealt by those that priced them."""
    if bets_down:
        return games.edition(upcoming.game, upcoming.rules_version)
    return games[upcoming.game]


async def save_table(casino: Casino, tx: Transaction, table: Table) -> None:
    """Save the table's own row, and have its message drawn again."""
    table.version += 1
    await tables.save(tx, table)
    tx.after_commit.append(lambda: casino.table_changed(tx.server, table))


@dataclass
class LoadedTable:
    casino: Casino
    tx: Transaction
    table: Table
    rules: HouseRules
    current: Dealt | None  # in play, or else the last result
    next: StoredRound
    clock: Clock | None
    seats: dict[int, TableSeat]  # by account

    def __post_init__(self) -> None:
        self._seats_as_read = self._seats_now()

    def _seats_now(self) -> dict[int, tuple[object, ...]]:
        return {id: tuple(vars(seat).values()) for id, seat in self.seats.items()}

    @classmethod
    async def read(
        cls, casino: Casino, tx: Transaction, table: Table, rules: HouseRules
    ) -> "LoadedTable":
        shown = await stored_rounds.find(tx, table.current_id) if table.current_id else None
        upcoming = await stored_rounds.find(tx, table.next_id)
        assert upcoming
        return cls(
            casino,
            tx,
            table,
            rules,
            current=await rounds.resume(casino, tx, shown) if shown else None,
            next=upcoming,
            clock=await deadlines.clock(tx, Kind.TABLE, table.id),
            seats={seat.account_id: seat for seat in await table_seats.all_at(tx, table)},
        )

    async def save(self) -> None:
        if self.table.phase == Phase.CLOSED:
            await table_seats.remove_all(self.tx, self.table)
        else:
            bettors = self.bettors
            for seat in self.seats.values():
                seat.has_bet = seat.account_id in bettors
            before, now = self._seats_as_read, self._seats_now()
            changed = [seat for id, seat in self.seats.items() if now[id] != before.get(id)]
            await table_seats.save(self.tx, self.table, changed)
            self._seats_as_read = now
        await save_table(self.casino, self.tx, self.table)

    @property
    def game(self) -> Game:
        return priced_by(self.casino.games, self.next, bets_down=bool(self.next.seats))

    @property
    def in_play(self) -> Dealt:
        """The current round, where there must be one."""
        assert self.current
        return self.current

    @property
    def present(self) -> set[int]:
        return {id for id, seat in self.seats.items() if seat.present}

    @property
    def bettors(self) -> set[int]:
        """The accounts that have bet on the next round."""
        return {seat.player.id for seat in self.next.seats}

    def seat_of(self, player: Account) -> TableSeat:
        if player.id not in self.seats:
            self.seats[player.id] = TableSeat(player.id, player.name)
        return self.seats[player.id]

    def mark_away(self, account_ids: Iterable[int]) -> None:
        """The table does not wait for them again until they act."""
        for id in self.seats.keys() & account_ids:
            self.seats[id].present = False

    def clear_choices(self) -> None:
        for seat in self.seats.values():
            seat.offers, seat.choice, seat.chosen_at = {}, "", 0

    async def start_clock(self, seconds: int) -> None:
        await self.casino.scheduler.start_clock(self.tx, Kind.TABLE, self.table.id, seconds)
        self.clock = Clock(self.tx.now + seconds, seconds)

    async def stop_clock(self) -> None:
        await deadlines.clear(self.tx, Kind.TABLE, self.table.id)
        self.clock = None

    async def bet_for(self, absent: Iterable[tuple[Account, Purse]], bets: Bets) -> None:
        seats = [Seat(one, purse, bets, one.phrase, interaction_id=0) for one, purse in absent]
        number = await stored_rounds.next_seat(self.tx, self.next.id)
        await rounds.place(self.tx, self.game, self.next, number, *seats)
        self.next.seats += seats

    async def return_bets(self, account_ids: set[int]) -> None:
        if leaving := [seat for seat in self.next.seats if seat.player.id in account_ids]:
            await rounds.withdraw(self.tx, self.next, leaving)
