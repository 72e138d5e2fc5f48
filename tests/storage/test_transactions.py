"""What both backends promise."""

from contextlib import suppress

import pytest

from storage import meta
from storage.database import DatabaseUnavailable, TransactionEnded
from tests.backend import peek


@pytest.mark.parametrize("committed", [True, False])
async def test_a_transaction_that_has_ended_refuses_every_statement(db, location, committed):
    with suppress(LookupError):
        async with db.transaction(1) as ended:
            if not committed:
                raise LookupError
    async with db.transaction(2):  # whose commit would otherwise take the write along
        for late in (
            meta.put(ended, "late", ""),
            meta.get(ended, "late"),
            ended.many("INSERT INTO meta VALUES (?, '')", [["late"]]),
        ):
            with pytest.raises(TransactionEnded):
                await late
    assert peek(location, "SELECT * FROM meta") == []


async def test_a_savepoint_undoes_its_own_part_alone(db, location):
    told = []
    async with db.transaction(1) as tx:
        await meta.put(tx, "before", "")
        with suppress(LookupError):
            async with tx.savepoint():
                tx.after_commit.append(lambda: told.append("undone"))
                async with tx.savepoint():
                    await meta.put(tx, "within", "")
                raise LookupError
        await meta.put(tx, "after", "")
    assert (sorted(peek(location, "SELECT name FROM meta")), told) == (
        [("after",), ("before",)],
        [],
    )


async def test_a_failure_that_is_swallowed_is_never_reported_as_a_commit(db, location):
    with pytest.raises(DatabaseUnavailable):
        async with db.transaction(1) as tx:
            await meta.put(tx, "lost", "")
            with suppress(Exception):
                await tx.run("INSERT INTO meta VALUES (NULL, NULL)")
    assert peek(location, "SELECT * FROM meta") == []


async def test_a_question_mark_in_text_or_a_comment_is_no_placeholder(db):
    async with db.transaction(1) as tx:
        row = await tx.first("SELECT 'it''s ?', ? -- why?\n, /* ? */ ? AS \"how?\"", "a", 2)
    assert tuple(row) == ("it's ?", "a", 2)
