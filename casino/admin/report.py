"""The state of a server's economy, from totals that are kept up as chips move."""

from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from casino import batches, house_rules
from casino.calendar import DAY
from casino.economy import standings
from casino.house import Casino
from casino.house_rules import HouseRules
from games.chips import Chips
from storage import accounts, challenges, ledger, supply
from storage.economy.standings import Span
from storage.supply import Movement

DAYS = 30
RECEIVERS = 6


class Receiver(NamedTuple):
    user_id: int
    name: str
    amount: Chips
    givers: int


@dataclass(frozen=True)
class Report:
    rules: HouseRules
    began: int
    supply: list[Chips]  # when it began, and at the end of each day since
    movements: list[Movement]  # over those days
    players: dict[Span, int]
    receivers: list[Receiver]  # of gifts, over those days


def recent_since(now: int, days: int = DAYS) -> int:
    """The start of the days that a report covers, which include today."""
    return (now // DAY - days + 1) * DAY


async def _gifts(casino: Casino, server: int, since: int) -> AsyncIterator[ledger.Posted]:
    """A thrown match is a gift, so what challenges have moved is among them."""
    for source in (ledger.gifts, challenges.winnings):
        async for entry in batches.read(casino.db, server, partial(source, since=since)):
            yield entry


async def _receivers(casino: Casino, server: int, since: int) -> list[Receiver]:
    """Those who have been given the most, on balance with each other member."""
    pairs, amounts, givers = Counter[tuple[int, int]](), Counter[int](), Counter[int]()
    async for entry in _gifts(casino, server, since):
        # What one wallet has lost, the account that its entry refers to has had from it.
        pair = entry.ref, entry.purse_id
        before, pairs[pair] = pairs[pair], pairs[pair] - entry.amount
        amounts[entry.ref] += max(pairs[pair], 0) - max(before, 0)
        givers[entry.ref] += (pairs[pair] > 0) - (before > 0)
    found: list[Receiver] = []
    ranked = sorted(+amounts, key=amounts.__getitem__, reverse=True)
    while ranked and len(found) < RECEIVERS:
        ids, ranked = ranked[:RECEIVERS], ranked[RECEIVERS:]
        async with casino.db.transaction(server) as tx:
            found += (
                Receiver(one.user_id, one.name, amounts[one.id], givers[one.id])
                for one in await accounts.get_all(tx, ids)
                if one.user_id is not None
            )
    return sorted(found, key=lambda one: (-one.amount, one.user_id))[:RECEIVERS]


async def of(casino: Casino, server: int, days: int = DAYS) -> Report:
    async with casino.db.transaction(server) as tx:
        rules, today = await house_rules.load(tx), tx.now // DAY
        since = recent_since(tx.now, days)
        found = await supply.since(tx, since // DAY)
    totals = batches.read(casino.db, server, supply.by_day)
    at_first = sum([total.amount async for total in totals if total.day < since // DAY])
    players = {span: await standings.players(casino, server, rules, span) for span in Span}
    receivers = await _receivers(casino, server, since)
    first = min((today, *(day for day, _ in found)))
    by_day, by_source = dict.fromkeys(range(first, today + 1), 0), dict[str, Movement]()
    for day, (source, amount, expected, rounds) in found:
        by_day[min(day, today)] += amount
        so_far = by_source.get(source, Movement(source, 0))
        by_source[source] = Movement(
            source, so_far.amount + amount, so_far.expected + expected, so_far.rounds + rounds
        )
    history = list(accumulate(by_day.values(), initial=at_first))
    return Report(rules, first * DAY, history, list(by_source.values()), players, receivers)
