"""Who is told what about a tournament, and when. The audience is found when the time comes."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino import members
from casino.calendar import HOUR
from casino.house import Caller, Casino
from casino.tournaments import formats, prizes, terms
from games.arena import MOST_PLAYERS
from storage import accounts, deadlines
from storage.accounts import Account
from storage.database import Transaction
from storage.deadlines import Deadline, Kind
from storage.tournaments import notices, roster, tournaments
from storage.tournaments.notices import Notice, Topic
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Status, Tournament

BEFORE_A_START, BEFORE_THE_CLOSE = 15 * 60, HOUR
MOST_PINGED = MOST_PLAYERS


async def post(
    casino: Casino, tx: Transaction, topic: Topic, ref: int, *named: Account, at: int = 0
) -> None:
    id = await notices.add(tx, Notice(topic, ref, at or tx.now, [one.id for one in named]))
    await casino.scheduler.set_date(tx, Kind.NOTICE, id, at or tx.now)


async def _remove(tx: Transaction, id: int) -> None:
    await notices.remove(tx, id)
    await deadlines.clear(tx, Kind.NOTICE, id)


async def replan(casino: Casino, tx: Transaction, event: Tournament) -> None:
    """After its times, its name or its status have changed."""
    for id in await notices.to_come(tx, event.id):
        await _remove(tx, id)
    await post(casino, tx, Topic.CALENDAR, event.id)
    following = formats.next_stage(event)
    if event.status == Status.WAITING:
        topic, at, lead = Topic.SOON, event.terms.start, BEFORE_A_START
    elif event.closed_at and following:
        topic, at, lead = Topic.FINAL_SOON, following.start, BEFORE_A_START
    elif event.status == Status.OPEN:
        topic, at, lead = Topic.LAST_CALL, event.ends_at, BEFORE_THE_CLOSE
    else:
        return
    if at and (lead := min(lead, (at - tx.now) // 2)) >= 60:
        await post(casino, tx, topic, event.id, at=at - lead)


def to_ping(players: Sequence[Account]) -> list[int]:
    wanting = (one.user_id for one in players if one.user_id and not one.no_reminders)
    return list(wanting)[:MOST_PINGED]


@dataclass(frozen=True)
class Due:
    notice: Notice
    event: Tournament
    named: list[Account]
    user_ids: list[int]
    role: int | None


def _audience(
    casino: Casino, now: int, topic: Topic, event: Tournament, field: list[Entrant]
) -> list[Entrant] | None:
    """None if the notice has been overtaken, as after downtime."""
    waiting = event.status == Status.WAITING and now < (event.terms.start or now + 1)
    playing = event.status == Status.OPEN and now < event.ends_at
    match topic:
        case Topic.SOON | Topic.MOVED:
            return field if waiting else None
        case Topic.STARTED:
            return field if playing else None
        case Topic.LAST_CALL:
            least = terms.least(event.terms, casino.games[event.terms.game])
            rounds = formats.first_stage(event.terms).rounds
            left = [e for e in field if e.played < rounds and e.stack.worth >= least]
            return left if playing else None
        case Topic.REFUNDED:
            return field
        case Topic.FINAL_SOON:
            return prizes.going_on(event, field) if event.closed_at else None
    return None if event.over and topic not in (Topic.CALLED_OFF, Topic.CORRECTED) else []


async def look(casino: Casino, deadline: Deadline) -> Notice | None:
    async with casino.db.transaction(deadline.server) as tx:
        return await notices.find(tx, deadline.ref)


async def prepare(casino: Casino, server: int, notice: Notice) -> Due | None:
    async with casino.db.transaction(server) as tx:
        event = await tournaments.find(tx, notice.ref)
        if event is None:
            return None
        field = [one for one in await roster.entrants(tx, event) if not one.withdrawn]
        named = [await accounts.get(tx, id) for id in notice.accounts]
        audience = _audience(casino, tx.now, notice.topic, event, field)
    if audience is None:
        return None
    if notice.topic in (Topic.ADMITTED, Topic.SEATED):
        audience = [entrant for entrant in field if entrant.player.id in notice.accounts]
    # Open play that starts as it is announced has no entrants yet, and has just pinged its role.
    is_a_start = notice.topic is Topic.STARTED and bool(field)
    is_for_the_role = is_a_start or notice.topic in (Topic.ANNOUNCED, Topic.SOON)
    role = event.terms.ping_role if is_for_the_role else None
    players = [entrant.player for entrant in audience]
    if notice.topic is Topic.REFUNDED:
        players += named
    return Due(notice, event, named, to_ping(players), role)


async def done(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        await _remove(tx, deadline.ref)


async def set_reminders(casino: Casino, caller: Caller, *, on: bool) -> None:
    async with casino.db.transaction(caller.server) as tx:
        account = await members.account_of(casino, tx, caller)
        account.no_reminders = int(not on)
        await accounts.save(tx, account)
