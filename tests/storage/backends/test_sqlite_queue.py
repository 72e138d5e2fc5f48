"""Transactions that queue together share a commit, and each must still be told the truth."""

import asyncio
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from storage.backends.sqlite_queue import MOST_A_COMMIT
from storage.database import DatabaseUnavailable
from tests.backend import peek, sqlite_only

pytestmark = sqlite_only


def kept(db):
    return {name for (name,) in peek(db.path, "SELECT name FROM meta")}


async def write(db, name, value="", *, then=None):
    async with db.transaction(1) as tx:
        await tx.run("INSERT INTO meta VALUES (?, ?)", name, value)
        await tx.number("SELECT 1")
        await tx.run("INSERT INTO meta VALUES (?, '')", f"{name} too")
        if then:
            await then(tx)
    assert name in kept(db)  # as another connection sees it, the moment that it is confirmed


def both(*names):
    return {*names, *(f"{name} too" for name in names)}


async def test_a_crowd_shares_its_commits(db):
    statements, names = [], [str(n) for n in range(100)]
    await db._connection.set_trace_callback(statements.append)
    await asyncio.gather(*(write(db, name) for name in names))
    assert kept(db) == both(*names)
    assert 100 / MOST_A_COMMIT <= statements.count("COMMIT") <= 10


async def change_of_mind(tx):
    raise LookupError


async def bad_last_write(tx):
    await tx.run("INSERT INTO meta VALUES (NULL, NULL)")


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    ("spoil", "error"), [(change_of_mind, LookupError), (bad_last_write, sqlite3.IntegrityError)]
)
async def test_one_that_fails_takes_nobody_with_it(db, place, spoil, error):
    work = [write(db, "a"), write(db, "b")]
    work.insert(place, write(db, "bad", then=spoil))
    results = await asyncio.gather(*work, return_exceptions=True)
    assert isinstance(results.pop(place), error)
    assert results == [None, None]
    assert kept(db) == both("a", "b")


async def test_when_a_full_disk_undoes_the_others_too_they_are_all_told(db):
    async with db.transaction(1) as tx:
        await tx.run("PRAGMA max_page_count = 1")
    work = write(db, "before"), write(db, "big", "x" * 10**6), write(db, "after")
    results = await asyncio.gather(*work, return_exceptions=True)
    assert [type(result) for result in results] == [DatabaseUnavailable] * 3
    assert kept(db) == set()
    await write(db, "later")


async def test_cancelling_some_at_any_point_leaves_each_whole_or_absent_and_the_rest_kept(db):
    dice = random.Random(8)
    for attempt in range(60):
        names = [f"{attempt}/{n}" for n in range(5)]
        tasks = {name: asyncio.create_task(write(db, name)) for name in names}
        victims = dice.sample(names, 2)
        for victim in victims * 2:  # the second time may interrupt the undoing
            for _ in range(dice.randrange(40)):
                await asyncio.sleep(0)
            tasks[victim].cancel()
        await asyncio.wait(tasks.values())
        await write(db, f"{attempt}")
        assert all(task.result() is None for name, task in tasks.items() if name not in victims)
        assert all(len(both(name) & kept(db)) in (0, 2) for name in victims)


async def test_a_refusal_never_rests_on_a_write_that_is_then_lost(db):
    async with db.transaction(1) as tx:
        await tx.run("PRAGMA max_page_count = 1")
    work = write(db, "a"), write(db, "b", then=change_of_mind), write(db, "big", "x" * 10**6)
    results = await asyncio.gather(*work, return_exceptions=True)
    assert [type(result) for result in results] == [DatabaseUnavailable] * 3


async def test_one_that_swallows_a_failed_write_still_commits_nothing(db):
    async def carry_on(tx):
        with suppress(sqlite3.IntegrityError):
            await bad_last_write(tx)

    for crowd in ([], [write(db, "a")]):
        results = await asyncio.gather(
            write(db, "b", then=carry_on), *crowd, return_exceptions=True
        )
        assert isinstance(results[0], DatabaseUnavailable)
    assert kept(db) == both("a")


async def test_a_queue_waits_only_once_for_a_locked_file(db):
    statements = []
    await db._connection.set_trace_callback(statements.append)
    with closing(sqlite3.connect(db.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        work = (write(db, str(n)) for n in range(50))
        results = await asyncio.gather(*work, return_exceptions=True)
    assert {type(result) for result in results} == {DatabaseUnavailable}
    assert statements == ["BEGIN IMMEDIATE"]
    await write(db, "later")


async def test_closing_lets_the_whole_queue_go_first(db):
    names = [str(n) for n in range(100)]
    await asyncio.gather(*(write(db, name) for name in names), db.close())
    assert kept(db) == both(*names)


async def test_another_server_does_not_wait_for_the_whole_of_a_crowd(db):
    served = []

    async def visit(server):
        async with db.transaction(server):
            served.append(server)

    await asyncio.gather(*(visit(1) for _ in range(100)), visit(2))
    assert served.index(2) < MOST_A_COMMIT
