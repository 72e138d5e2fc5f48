"""The top of the standings and one's own rank are as they would be if everyone were read."""

import pytest

from benchmarks.big_events import end, played_out
from casino.assembly import build_casino
from casino.tournaments import entrants
from games import GAMES
from storage.tournaments import roster

FIELD, LEAVERS = 30, (2, 3, 17)


def facts(rows):
    return [(rank, entrant.seat) for rank, entrant in rows]


@pytest.mark.parametrize(
    ("format", "closed", "status"),
    [("open", False, "open"), ("open", True, "done"), ("final", True, "live")],
)
async def test_a_page_agrees_with_the_whole(db, format, closed, status):
    casino = build_casino(db, GAMES)
    due = await played_out(casino, format, FIELD)
    async with db.transaction(due.server) as tx:
        event = await entrants.find(tx, "Cup")
        for user in LEAVERS:
            await entrants.withdraw(casino, tx, event, await entrants.entered(tx, event, user))
        assert await roster.headcount(tx, event) == (FIELD - len(LEAVERS), FIELD + 1)
    if closed:
        await end(casino, due)
    for user in range(1, FIELD + 1):
        whole = await entrants.standings(casino, due.server, "Cup", viewer=user)
        page = await entrants.standings(casino, due.server, "Cup", top=user, viewer=user)
        assert page.event.status == status
        assert facts(page.rows[:user]) == facts(whole.rows[:user])
        assert facts([page.own]) == facts([whole.own])
        assert page.prizes_paid == whole.prizes_paid == 1000_00 * (status == "done")
