"""A press in an arena finds its rows by index, and does not go through the other players'."""

import pytest

from tests.backend import peek, sqlite_only
from tests.casino.play.test_crowds import presses

pytestmark = sqlite_only

WHOLE_TABLE = ("SCAN", "PRIMARY KEY (table_id=?)", "PRIMARY KEY (round_id=?)", "(tournament_id=?)")


@pytest.mark.parametrize("for_a_tournament", [False, True], ids=["wallets", "stacks"])
async def test_no_statement_reads_every_seat(db, location, for_a_tournament):
    made = await presses(db, 10, for_a_tournament=for_a_tournament)
    statements = {sql for press in made for sql, *_ in press}

    def reads_every_seat(sql):
        plan = peek(location, f"EXPLAIN QUERY PLAN {sql}", *[1] * sql.count("?"))
        return any(sign in step for *_, step in plan for sign in WHOLE_TABLE)

    (found,) = filter(reads_every_seat, statements)
    assert found.endswith("ORDER BY seat DESC LIMIT 1")  # which stops at the first that it reads
