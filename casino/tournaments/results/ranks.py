"""Some rows of an event's standings, and one entrant's own, without reading the whole field."""

from typing import NamedTuple

from casino.tournaments import formats, prizes
from storage import rounds, tables
from storage.database import Transaction
from storage.tournaments import orderings, roster
from storage.tournaments.orderings import Ordering
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament

Rows = list[tuple[int, Entrant]]


class Ranks(NamedTuple):
    rows: Rows  # those with no rank come last, under 0
    own: tuple[int, Entrant] | None


async def _as_revealed(tx: Transaction, event: Tournament, field: list[Entrant]) -> Rows:
    """A coup is paid before it is shown, and the stacks must not give it away."""
    table = await tables.find(tx, event.table_id)
    showing = table.current_id if table and table.phase == tables.Phase.SHOWING else None
    if showing and (coup := await rounds.find(tx, showing)):
        nets = {seat.purse.id: seat.net for seat in coup.seats}
        for entrant in field:
            entrant.stack.worth -= nets.get(entrant.stack.id, 0)
    return prizes.standings(event, field)


def _row_of(own: Entrant | None, rows: Rows) -> tuple[int, Entrant] | None:
    return next((row for row in rows if own and row[1].seat == own.seat), None)


async def of_everyone(tx: Transaction, event: Tournament, own: Entrant | None) -> Ranks:
    rows = await _as_revealed(tx, event, await roster.entrants(tx, event))
    return Ranks(rows, _row_of(own, rows))


async def of_the_table(tx: Transaction, event: Tournament) -> Ranks:
    field = await roster.reached(tx, event, event.stage_number)
    return Ranks(await _as_revealed(tx, event, field), None)


class _Layout(NamedTuple):
    """The standings from top to bottom."""

    at_tables: Rows  # who are no more than an arena holds, and are read whole
    ranked: Ordering | None = None
    unranked: Ordering | None = None

    @property
    def orderings(self) -> list[Ordering]:
        return [one for one in (self.ranked, self.unranked) if one]


async def _layout(tx: Transaction, event: Tournament) -> _Layout:
    first = formats.first_stage(event.terms)
    if event.over:
        return _Layout([], orderings.PLACED, orderings.UNPLACED)
    if event.status != Status.LIVE:
        return _Layout([], orderings.IN_OPEN_PLAY, orderings.WITHDRAWN)
    if first.at_a_table:
        return _Layout((await of_everyone(tx, event, None)).rows)
    gone_on = await _as_revealed(tx, event, await roster.reached(tx, event, stage_number=1))
    return _Layout(
        [row for row in gone_on if not row[1].withdrawn],
        orderings.left_behind(first.rounds_for_a_prize),
        orderings.unqualified(first.rounds_for_a_prize),
    )


async def _rank(tx: Transaction, event: Tournament, layout: _Layout, entrant: Entrant) -> int:
    """Of one who is at no table."""
    if event.over:
        return entrant.place
    if not (layout.ranked and layout.ranked.holds(entrant)):
        return 0
    ahead = await orderings.with_more_chips(tx, event, layout.ranked, entrant)
    return sum(bool(rank) for rank, _ in layout.at_tables) + ahead + 1


async def _numbered(
    tx: Transaction, event: Tournament, layout: _Layout, found: list[Entrant], row_number: int
) -> Rows:
    """For rows of one ordering. The first may share the rank of a row that was not read."""
    if event.over or not found:
        return [(entrant.place, entrant) for entrant in found]
    first = await _rank(tx, event, layout, found[0])
    return [
        (row_number + rank if first and rank > 1 else first, entrant)
        for rank, entrant in prizes.numbered(found)
    ]


async def of_rows(
    tx: Transaction, event: Tournament, own: Entrant | None, skip: int, limit: int
) -> Ranks:
    layout = await _layout(tx, event)
    rows, passed = layout.at_tables[skip:][:limit], len(layout.at_tables)
    for ordering in layout.orderings:
        if len(rows) == limit:
            break
        offset = max(skip - passed, 0)
        found = await orderings.page(tx, event, ordering, offset, limit - len(rows))
        rows += await _numbered(tx, event, layout, found, skip + len(rows))
        is_beyond = offset and not found
        passed += await orderings.size(tx, event, ordering) if is_beyond else offset + len(found)
    own_row = _row_of(own, rows + layout.at_tables)
    if own and not own_row:
        own_row = await _rank(tx, event, layout, own), own
    return Ranks(rows, own_row)


async def row_number(tx: Transaction, event: Tournament, own: Entrant) -> int:
    """From 0. A rank does not say, since equals share one."""
    layout = await _layout(tx, event)
    seats = [entrant.seat for _, entrant in layout.at_tables]
    if own.seat in seats:
        return seats.index(own.seat)
    passed = len(seats)
    for ordering in layout.orderings:
        if ordering.holds(own):
            return passed + await orderings.rows_before(tx, event, ordering, own)
        passed += await orderings.size(tx, event, ordering)
    return passed
