"""Mends the deadlines that were set while the machine's clock ran fast.

It may as well be the present time that is wrong, so nothing here can lead to an early erasure
or reset.
"""

from casino import proposals, settlement
from casino.calendar import DAY
from casino.challenges.terms import OFFER_SECONDS
from casino.economy import seasons
from casino.house import Casino
from storage import admin_log, deadlines
from storage.database import NO_SERVER
from storage.deadlines import Kind

_AT_ONCE = (
    Kind.TOURNAMENT_ROLL,
    Kind.ENTRANTS_ROLL,
    Kind.WAITING_LIST,
    Kind.REGULARS,
    Kind.TOURNAMENT_CALL,
    Kind.TOURNAMENT_NEWS,
    Kind.SEASON_ROLL,
    Kind.SEASON_NEWS,
    Kind.LEAGUE,
    Kind.HAND_REDRAW,
    Kind.OFFER_REDRAW,
    Kind.LOBBY_REDRAW,
)


async def mend(casino: Casino) -> None:
    furthest = {
        **dict.fromkeys(_AT_ONCE, 0),
        **dict.fromkeys(casino.followers, settlement.RETRY_SECONDS),
        Kind.PROPOSAL: proposals.MINUTES * 60,
        Kind.OFFER: OFFER_SECONDS,
        Kind.DROP: DAY,
        Kind.LOG_CHANNEL: admin_log.POST_AFTER,
        Kind.BACKUP: DAY,
    }
    async with casino.db.transaction(NO_SERVER) as tx:
        await deadlines.bring_forward(tx, furthest)
        distant = await deadlines.nearest(tx, 2**31, after=tx.now + seasons.LONGEST_MONTH)
    for server in (deadline.server for _, deadline in distant if deadline.kind is Kind.SEASON_END):
        async with casino.db.transaction(server) as tx:
            await seasons.schedule_sooner(casino, tx)
