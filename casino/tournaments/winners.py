"""Once play is over: nobody who has left the server takes a prize or goes on to the next stage."""

from collections.abc import Collection

from casino.house import Casino
from casino.members import ROLL_CALL, Roll
from casino.tournaments import formats, prizes, running
from casino.tournaments.signup import entrants, lookup
from storage import deadlines
from storage.deadlines import Deadline
from storage.tournaments import roster, tournaments

PATIENCE = 10 * 60  # seconds for Discord to answer, after which the standings are taken as they are
PODIUM = 3


async def contenders(casino: Casino, deadline: Deadline, present: Collection[int]) -> Roll:
    async with casino.db.transaction(deadline.server) as tx:
        event = await tournaments.find(tx, deadline.ref)
        if event is None or not event.closed_at:
            return Roll([], [])
        first = formats.first_stage(event.terms)
        if first.at_a_table:
            field = await roster.entrants(tx, event)
        else:  # open play may have thousands, of whom only the leaders are read
            limit = len(present) + ROLL_CALL
            field = await roster.reached(tx, event, stage_number=1)
            field += await roster.leaders(tx, event, limit, first.rounds_for_a_prize)
        paid = prizes.places_paid(event.terms, await roster.ever_entered(tx, event))  # at most
    field = [entrant for entrant in field if prizes.qualifies(event, entrant)]
    following = formats.next_stage(event)
    places = following.places if following else max(paid, PODIUM)
    ranks = [(rank, one.player.user_id) for rank, one in prizes.ranked(field)]
    return Roll.of(ranks, places, present)


async def withdraw(casino: Casino, deadline: Deadline, departed: Collection[int]) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        event = await tournaments.find(tx, deadline.ref)
        if event and event.closed_at:
            for user_id in departed:
                if entrant := await lookup.entered(tx, event, user_id):
                    await entrants.withdraw(casino, tx, event, entrant)


async def declare(casino: Casino, deadline: Deadline) -> None:
    async with casino.db.transaction(deadline.server) as tx:
        due = await deadlines.take(tx, deadline.kind, deadline.ref)
        if due and (event := await tournaments.find(tx, deadline.ref)):
            await running.after_stage(casino, tx, event)
