"""Joining a first stage whose table has already begun."""

from casino.house import Casino
from casino.play import table_store
from casino.tournaments import formats, pools, terms
from games.round import Game
from storage import tables
from storage.database import Transaction
from storage.tables import Phase
from storage.tournaments import roster
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament


def are_taken(event: Tournament) -> bool:
    is_running = event.status == Status.LIVE and event.stage_number == 0 and not event.closed_at
    return is_running and event.played < formats.stage_of(event).last_round_to_join


async def in_time(tx: Transaction, event: Tournament) -> bool:
    """Whether one who joins now could qualify. They have also missed any round that is in play."""
    table = await tables.find(tx, event.table_id) if are_taken(event) else None
    if table is None:
        return False
    missed = event.played if table.phase == Phase.BETTING else event.played + 1
    return missed < formats.stage_of(event).last_round_to_qualify


async def seat(casino: Casino, tx: Transaction, event: Tournament, late: Entrant) -> None:
    late.missed = event.played
    await charge(tx, event, casino.games[event.terms.game], late, missed=event.played)
    await roster.save_entrants(tx, event, late)
    if table := await tables.find(tx, event.table_id):
        await table_store.wait_for(casino, tx, table, late.player)


async def charge(
    tx: Transaction, event: Tournament, game: Game, late: Entrant, *, missed: int
) -> None:
    scoring, cheapest = formats.stage_of(event).scoring, terms.least(event.terms, game)
    await pools.set_stack(tx, event, late, scoring.charge(event, late, missed, cheapest))
