"""Any page of the standings and one's own rank are as they would be if everyone were read."""

import pytest

from benchmarks.big_events import end, played_out
from casino.assembly import build_casino
from casino.tournaments import pools
from casino.tournaments.signup import entrants, lookup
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
        event = await lookup.find(tx, "Cup")
        equals = (await roster.entrants(tx, event))[10:20]
        for entrant in equals:
            entrant.played = 20
        await roster.save_entrants(tx, event, *equals)
        await pools.set_stacks(tx, event, ((entrant, 700_00) for entrant in equals))
        for user in LEAVERS:
            await entrants.withdraw(casino, tx, event, await lookup.entered(tx, event, user))
        assert await roster.headcount(tx, event) == (FIELD - len(LEAVERS), FIELD + 1)
    if closed:
        await end(casino, due)
    for user in range(1, FIELD + 1):
        whole = await lookup.standings(casino, due.server, "Cup", viewer=user)
        row = await lookup.row_number(casino, due.server, "Cup", user)
        assert facts(whole.rows)[row] == facts([whole.own])[0]
        skip = user - 1
        page = await lookup.standings(casino, due.server, "Cup", skip + 4, user, skip)
        assert page.event.status == status
        assert facts(page.rows) == facts(whole.rows[skip : skip + 4])
        assert facts([page.own]) == facts([whole.own])
        assert page.prizes_paid == whole.prizes_paid == 1000_00 * (status == "done")
