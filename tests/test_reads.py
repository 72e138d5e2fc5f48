"""No statement of any screen grows with a server's age or size. SQLite's steps are counted."""

import re
from collections import Counter
from unittest.mock import patch

import pytest

from benchmarks.old_server import Size
from storage.backends.sqlite_queue import SQLiteTransaction
from tests import looks
from tests.backend import sqlite_only

pytestmark = sqlite_only

YOUNG = Size(members=110, events=6, entrants=110, days=35, taken_back=100)
OLD = Size(*(3 * figure for figure in YOUNG))

# Patterns for a look and its statement. All but the first go along an index alone.
MAY_GROW = (
    r"FROM habits",  # as far as the number of cells in the strategy charts
    r"SELECT COUNT\(\*\)( \+ \?)? FROM purses s WHERE",  # the stacks ahead of one in open play
    r"SELECT COUNT\(\*\) FROM purchases WHERE",  # the orders that wait for staff
    r"^FindMe .* SELECT \w\.account_id FROM .* OFFSET",  # the rows before one's own
)


@pytest.fixture(autouse=True)
def low_limits(monkeypatch):
    """So that the young server has reached each of them."""
    for name, limit in {
        "casino.batches.ROWS": 5,
        "casino.batches.COUNTED": 20,
        "casino.economy.profile.CHARTED": 20,
        "casino.play.fairness.LATEST": 20,
        "casino.tournaments.signup.lookup.REMEMBERED": 5,
        "casino.tournaments.signup.listings.PAST": 5,
        "views.play.roads.COUPS": 20,
        "views.tournaments.planner.MOST_OPTIONS": 5,
    }.items():
        monkeypatch.setattr(name, limit)


async def steps_of_every_look(club, size):
    """The most that each statement took, by the look and the statement."""
    visitors = await looks.furnish(club, size, f"Of {size.members}")
    most, steps, look = Counter(), [], None
    run, run_many = SQLiteTransaction.all, SQLiteTransaction.many

    def note(sql, times=1):
        key = look, " ".join(re.sub(r"\d+", "?", sql).split())
        most[key] = max(most[key], len(steps) // times)

    async def counted(tx, sql, *values):
        steps.clear()
        rows = await run(tx, sql, *values)
        note(sql)
        return rows

    async def counted_many(tx, sql, rows):
        steps.clear()
        await run_many(tx, sql, rows := list(rows))
        note(sql, times=len(rows) or 1)

    async def measure(name, looking):
        nonlocal look
        look = name
        return await looking

    await club.env.bot.casino.db._connection.set_progress_handler(lambda: steps.append(1), 1)
    with patch.multiple(SQLiteTransaction, all=counted, many=counted_many):
        await looks.look_at_everything(visitors, measure)
    return most


async def test_no_statement_takes_more_steps_in_a_server_three_times_as_old_and_as_large(club):
    young, old = await steps_of_every_look(club, YOUNG), await steps_of_every_look(club, OLD)
    grown = {
        sql: f"{look}: {young[look, sql]} steps, and then {steps}, for {sql}"
        for (look, sql), steps in old.items()
        if (look, sql) in young and steps > 1.25 * young[look, sql] + 100
        if not any(re.search(pattern, f"{look} {sql}") for pattern in MAY_GROW)
    }
    assert not grown, "\n".join(grown.values())
    assert len(old.keys() & young.keys()) > 0.95 * len(old)


async def test_every_command_is_looked_at(club, ada):
    commands = club.env.bot.tree.walk_commands()
    names = {command.qualified_name for command in commands if hasattr(command, "parameters")}
    run = {command for _, command, _ in looks.errands(looks.Visitors(ada, ada, ada))}
    assert names - looks.NOT_LOOKS == run
