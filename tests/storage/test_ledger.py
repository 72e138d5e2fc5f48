import asyncio
from contextlib import suppress

import pytest

from storage import accounts, ledger
from storage.ledger import Entry, Reason


@pytest.fixture
async def purse(db):
    async with db.transaction(1) as tx:
        purse = (await accounts.create(tx, 7)).wallet
        await ledger.post(tx, purse, Entry(100, Reason.WELCOME))
    return purse


async def books(db):
    async with db.transaction(1) as tx:
        return await tx.first("SELECT balance, (SELECT SUM(amount) FROM entries) FROM purses")


@pytest.mark.parametrize("amount", [-101, 2**63 - 1])
async def test_the_database_itself_refuses_an_overdraft_or_an_overflow(db, purse, amount):
    with pytest.raises(Exception, match=r"(?i)check constraint|cannot store REAL|out of range"):
        async with db.transaction(1) as tx:
            await ledger.post(tx, purse, Entry(amount, Reason.WELCOME))
    assert await books(db) == (100, 100)


@pytest.mark.parametrize("sql", ["UPDATE entries SET amount = 5", "DELETE FROM entries"])
async def test_entries_are_append_only(db, purse, sql):
    with pytest.raises(Exception, match="append-only"):
        async with db.transaction(1) as tx:
            await tx.run(sql)


async def test_one_server_cannot_move_anothers_chips(db, purse):
    with pytest.raises(ValueError, match="not enough values"):
        async with db.transaction(2) as tx:
            await ledger.post(tx, purse, Entry(5, Reason.WELCOME))
    assert await books(db) == (100, 100)


async def test_a_transaction_cancelled_at_any_point_is_whole_or_absent(db, purse):
    async def pay():
        async with db.transaction(1) as tx:
            await ledger.post(tx, purse, Entry(1, Reason.WELCOME))

    for turns in range(120):
        task = asyncio.create_task(pay())
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
        balance, entries = await books(db)
        assert balance == entries
