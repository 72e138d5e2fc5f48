"""Who waits for a place in a full event, and whose turn it is. `vacancies` lets them in."""

from casino import refusals as no
from casino.calendar import DAY, HOUR
from casino.house import Casino
from casino.members import ROLL_CALL
from casino.tournaments import formats, pools, terms
from storage import accounts, deadlines
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Kind
from storage.tournaments import roster, waiting
from storage.tournaments.tournaments import Status, Tournament

BETWEEN_ROLLS = 60  # seconds, at the least


def _last_admission(event: Tournament) -> int:
    """In open play. After it, they would pay and have no time to play."""
    return event.ends_at - min(HOUR, formats.first_stage(event.terms).length // 4)


def closes_at(event: Tournament) -> int | None:
    """While it is open: its start, if it has one, and then the last admission to open play."""
    return event.terms.start if event.status == Status.WAITING else _last_admission(event)


def is_open(event: Tournament, now: int) -> bool:
    """Nobody is entered at a table that has begun: a latecomer has to choose that."""
    is_playing = event.status == Status.OPEN and not event.closed_at
    return event.status == Status.WAITING or (is_playing and now <= _last_admission(event))


async def _free_places(tx: Transaction, event: Tournament) -> int | None:
    cap = terms.cap(event.terms)
    return None if cap is None else cap - await roster.entered(tx, event)


async def next_in_line(tx: Transaction, event: Tournament) -> list[Account]:
    """Those whom the free places are for. Whoever cannot pay is passed over, and stays on it."""
    free = await _free_places(tx, event)
    wanted, line = ROLL_CALL if free is None else min(free, ROLL_CALL), list[Account]()
    for id in await waiting.accounts(tx, event.id) if wanted and is_open(event, tx.now) else ():
        if await pools.can_pay(tx, event, player := await accounts.get(tx, id)):
            line.append(player)
        if len(line) == wanted:
            break
    return line


async def has_place_for(tx: Transaction, event: Tournament, player: Account) -> bool:
    """A free place is kept for the list while Discord is asked about whoever is next."""
    free = await _free_places(tx, event)
    if free is None:
        return True
    line = [one.id for one in await next_in_line(tx, event)]
    return player.id in line or len(line) < free


async def add(
    casino: Casino, tx: Transaction, event: Tournament, player: Account, team: int = 0
) -> int:
    """Returns their place on it."""
    if not is_open(event, tx.now):
        raise no.TournamentFull(terms.cap(event.terms) or 0)
    await waiting.add(tx, event.id, player.id, team)
    pools.notify(casino, tx, event)
    await call_the_roll_soon(casino, tx, event)
    await fill_soon(casino, tx, event)
    return await waiting.place(tx, event.id, player.id)


async def fill_soon(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """After anything that may have freed a place."""
    if await next_in_line(tx, event):
        await casino.scheduler.set_date(tx, Kind.WAITING_LIST, event.id, tx.now)


async def places_are_wanted(tx: Transaction, event: Tournament) -> bool:
    """A championship has no list, but its seats pass down its league's table."""
    return is_open(event, tx.now) and (
        event.terms.championship or await waiting.count(tx, event.id) > 0
    )


async def call_the_roll_soon(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """Have Discord asked whether those who hold its places are still members."""
    if await places_are_wanted(tx, event):
        planned = await deadlines.clock(tx, Kind.ENTRANTS_ROLL, event.id)
        at = min(planned.due_at, tx.now + BETWEEN_ROLLS) if planned else tx.now
        await casino.scheduler.set_date(tx, Kind.ENTRANTS_ROLL, event.id, at)


async def call_the_roll_later(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """More often as time runs out, so that the last is within a minute of the end."""
    wait = DAY if event.terms.championship else HOUR
    if ends := closes_at(event):
        wait = max(min(wait, (ends - tx.now) // 2), BETWEEN_ROLLS)
    await casino.scheduler.set_date(tx, Kind.ENTRANTS_ROLL, event.id, tx.now + wait)


async def close(tx: Transaction, event: Tournament) -> None:
    await waiting.clear(tx, event.id)
    for kind in (Kind.WAITING_LIST, Kind.ENTRANTS_ROLL):
        await deadlines.clear(tx, kind, event.id)
