"""One player's press at a shared table. It writes their own seat, and no other."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from casino import house_rules, members
from casino.house import Caller, Casino
from casino.house_rules import HouseRules
from casino.play import table_store
from casino.play.loaded_table import save_table
from casino.play.stakes import Stakes
from casino.play.table_state import TableState
from storage import deadlines, table_seats
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.table_seats import TableSeat
from storage.tables import Phase, Table


@dataclass(frozen=True)
class Press:
    """A player at a table, with their seat. Nothing of the other players has been read.

    A method that returns None in place of the table's state asks for a bare acknowledgement.
    An arena shows many presses in one edit, so only the press that ends a question gets the state.
    """

    casino: Casino
    tx: Transaction
    table: Table
    stakes: Stakes
    rules: HouseRules
    player: Account
    seat: TableSeat

    async def save(self) -> None:
        await table_seats.save(self.tx, self.table, [self.seat])
        await save_table(self.casino, self.tx, self.table)

    async def mark_present(self) -> None:
        if not self.seat.present:
            self.seat.present = True
            await self.save()

    async def answer(self) -> TableState | None:
        if self.table.dealing:
            return None
        return (await table_store.read(self.casino, self.tx, self.table)).state()

    async def save_and_carry_on(self) -> TableState | None:
        """After a bet or a choice, which may have been the last that the table waited for."""
        await self.save()
        if self.table.dealing and not await self._may_move_the_table_on():
            return None
        async with table_store.changing(self.casino, self.tx, self.table) as flow:
            await flow.carry_on()
        return flow.state()

    async def _may_move_the_table_on(self) -> bool:
        """Whether this press may end the question or start its clock. Only indexes are read."""
        tx, table = self.tx, self.table
        if table.phase == Phase.PLAYING:
            return not await table_seats.anyone_is_deciding(tx, table)
        if table.phase != Phase.BETTING:
            return False
        is_first_bet = await deadlines.clock(tx, Kind.TABLE, table.id) is None
        return is_first_bet or await table_seats.all_present_have_bet(tx, table)


@asynccontextmanager
async def press_at(casino: Casino, caller: Caller, table_id: int) -> AsyncIterator[Press]:
    """A transaction, begun by finding the caller's seat."""
    async with casino.db.transaction(caller.server) as tx:
        table = await table_store.find_open(casino, tx, table_id)
        stakes = await table_store.stakes_of(casino, tx, table)
        rules = stakes.house_rules(await house_rules.load(tx), casino.games[table.game])
        player = await members.account_of(casino, tx, caller)
        yield Press(
            casino, tx, table, stakes, rules, player, await table_seats.of(tx, table, player)
        )
