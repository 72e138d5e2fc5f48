"""The fact that a round has been settled, and what follows from it."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from casino.calendar import HOUR
from games.round import Round
from storage import deadlines
from storage.database import Transaction
from storage.deadlines import Kind
from storage.rounds import StoredRound

log = logging.getLogger(__name__)

RETRY_SECONDS = HOUR


class Settled(NamedTuple):
    stored: StoredRound
    play: Round


class Follower(NamedTuple):
    """Takes effect once for each round that it wants. Its failure never holds up the chips."""

    wants: Callable[[Settled], bool]
    follow: Callable[[Transaction, Settled], Awaitable[None]]


Tally = Callable[[Transaction, StoredRound], Awaitable[None]]
"""Part of the books: it commits with the payout, or neither does."""


async def follow(tx: Transaction, kind: Kind, follower: Follower, settled: Settled) -> None:
    """If the follower fails, a deadline of this kind tries it again."""
    try:
        if follower.wants(settled):
            async with tx.savepoint():
                await follower.follow(tx, settled)
    except Exception:
        # If it is the database that has failed, this fails too, and so does the whole transaction.
        await deadlines.put(tx, kind, settled.stored.id, tx.now + RETRY_SECONDS, None)
        log.exception("The %s of round %d failed; trying again in an hour", kind, settled.stored.id)
