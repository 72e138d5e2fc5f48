"""Nobody who has left the server keeps a place that others want, or is given one.

Discord is asked between transactions, so each step looks afresh at the event.
"""

from collections.abc import Collection

from casino.house import Casino
from casino.members import ROLL_CALL, Roll
from casino.tournaments import notices, pools, terms, waiting_list
from casino.tournaments.signup import entrants, lookup
from storage import accounts, deadlines
from storage.database import Transaction
from storage.deadlines import Deadline
from storage.tournaments import roster, tournaments, waiting
from storage.tournaments.notices import Topic
from storage.tournaments.tournaments import Status, Tournament

PATIENCE = 60  # seconds for Discord to answer, after which its last answer stands


def _roll(user_ids: Collection[int], present: Collection[int]) -> Roll:
    return Roll([id for id in user_ids if id not in present][:ROLL_CALL], [])


# Those who wait


async def next_in_line(casino: Casino, deadline: Deadline, present: Collection[int]) -> Roll:
    async with casino.db.transaction(deadline.server) as tx:
        event = await tournaments.find(tx, deadline.ref)
        line = await waiting_list.next_in_line(tx, event) if event else []
    return _roll([player.user_id for player in line], present)


async def strike_off(casino: Casino, deadline: Deadline, departed: Collection[int]) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        if event := await tournaments.find(tx, deadline.ref):
            for player in await accounts.find_all(tx, departed):
                await waiting.remove(tx, event.id, player.id)
                pools.notify(casino, tx, event)


async def fill(casino: Casino, deadline: Deadline, present: Collection[int] | None = None) -> None:
    """Enter those next in line who are `present`. None means that Discord did not say."""
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        event = await tournaments.find(tx, deadline.ref) if due else None
        if event is None:
            return
        admitted = []
        for player in await waiting_list.next_in_line(tx, event):
            if present is not None and player.user_id not in present:
                continue  # their turn has come since the asking
            team = await waiting.team(tx, event.id, player.id) or 0
            await waiting.remove(tx, event.id, player.id)
            if player.missed_at is None:
                await entrants.admit(casino, tx, event, player, team=team)
                admitted.append(player)
        pools.notify(casino, tx, event)
        if admitted:
            await notices.post(casino, tx, Topic.ADMITTED, event.id, *admitted)
            await entrants.start_if_full(casino, tx, event)
        await waiting_list.fill_soon(casino, tx, event)


# Those who hold the places


async def holders(casino: Casino, deadline: Deadline, present: Collection[int]) -> Roll:
    async with casino.db.transaction(deadline.server) as tx:
        event = await tournaments.find(tx, deadline.ref)
        if event is None or not await waiting_list.places_are_wanted(tx, event):
            return Roll([], [])
        return _roll(await waiting.holders(tx, event.id, len(present) + ROLL_CALL), present)


async def _release(
    casino: Casino, tx: Transaction, event: Tournament, departed: Collection[int]
) -> None:
    """As if they had pressed Leave."""
    for user_id in departed:
        entrant = await lookup.entered(tx, event, user_id)
        if entrant and not entrant.withdrawn:
            await entrants.step_out(casino, tx, event, entrant)


async def release(casino: Casino, deadline: Deadline, departed: Collection[int]) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        event = await tournaments.find(tx, deadline.ref)
        if event and waiting_list.is_open(event, tx.now):
            await _release(casino, tx, event, departed)


async def roll_called(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        event = await tournaments.find(tx, deadline.ref) if due else None
        if event is None:
            return
        if await waiting_list.places_are_wanted(tx, event):
            await waiting_list.fill_soon(casino, tx, event)  # for one who could not pay before
            await waiting_list.call_the_roll_later(casino, tx, event)
        elif not waiting_list.is_open(event, tx.now):
            await waiting_list.close(tx, event)
            pools.notify(casino, tx, event)


async def about_to_start(casino: Casino, server: int, text: str | None) -> list[int]:
    """The user ids of its entrants, if one more would fill it and so start it."""
    async with casino.db.transaction(server) as tx:
        event = await lookup.find(tx, text)
        if event.status != Status.WAITING or not terms.starts_when_full(event.terms):
            return []
        has_one_place = await roster.entered(tx, event) + 1 == terms.cap(event.terms)
        return await waiting.holders(tx, event.id, ROLL_CALL) if has_one_place else []


async def release_before_the_start(
    casino: Casino, server: int, text: str | None, departed: Collection[int]
) -> None:
    async with casino.db.transaction(server) as tx:
        if (event := await lookup.find(tx, text)).status == Status.WAITING:
            await _release(casino, tx, event, departed)
