"""The top of an event's standings, and one entrant's rank, without reading the whole field."""

from typing import NamedTuple

from casino.tournaments import formats, prizes
from storage import rounds, tables
from storage.database import Transaction
from storage.tournaments import roster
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


async def _filled(tx: Transaction, event: Tournament, ranked: Rows, top: int) -> Rows:
    """If the ranks run out, those with none follow in the order that they entered."""
    if len(ranked) >= top:
        return ranked
    seats = {entrant.seat for _, entrant in ranked}
    first = await roster.in_seat_order(tx, None, top, event=event)
    return [*ranked, *((0, entrant) for entrant in first if entrant.seat not in seats)][:top]


async def of_everyone(tx: Transaction, event: Tournament, own: Entrant | None) -> Ranks:
    rows = await _as_revealed(tx, event, await roster.entrants(tx, event))
    return Ranks(rows, _row_of(own, rows))


async def of_the_table(tx: Transaction, event: Tournament) -> Ranks:
    field = await roster.reached(tx, event, event.stage_number)
    return Ranks(await _as_revealed(tx, event, field), None)


async def of_the_top(tx: Transaction, event: Tournament, own: Entrant | None, top: int) -> Ranks:
    """At least that many rows, if there are as many."""
    if event.over:
        placed = [(one.place, one) for one in await roster.best_placed(tx, event, top)]
        return Ranks(await _filled(tx, event, placed, top), (own.place, own) if own else None)
    if event.status == Status.LIVE and formats.first_stage(event.terms).at_a_table:
        return await of_everyone(tx, event, own)  # who are no more than an arena holds
    return await _of_open_play(tx, event, own, top)


async def _of_open_play(tx: Transaction, event: Tournament, own: Entrant | None, top: int) -> Ranks:
    """Behind those who have gone on from it, once there are any."""
    ahead: Rows = []
    least_played = 0
    if event.status == Status.LIVE:
        gone_on = await _as_revealed(tx, event, await roster.reached(tx, event, stage_number=1))
        ahead = [(rank, entrant) for rank, entrant in gone_on if rank]
        least_played = formats.first_stage(event.terms).rounds_for_a_prize
    behind = prizes.numbered(await roster.leaders(tx, event, top, least_played))
    rows = await _filled(tx, event, ahead + [(len(ahead) + r, one) for r, one in behind], top)
    if own is None or _row_of(own, rows):
        return Ranks(rows, _row_of(own, rows))
    if own.withdrawn or own.stage_number or own.played < least_played:
        rank = 0
    elif event.status == Status.LIVE:
        others = await roster.left_behind_with_more(tx, event, own.stack.worth, least_played)
        rank = len(ahead) + others + 1
    else:
        rank = await roster.rank(tx, event, own.stack.worth)
    return Ranks(rows, (rank, own))
