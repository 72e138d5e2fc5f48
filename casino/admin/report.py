"""The state of a server's economy, from totals that are kept up as chips move."""

from dataclasses import dataclass
from itertools import accumulate

from casino import house_rules
from casino.calendar import DAY
from casino.economy.standings import periods
from casino.house import Casino
from casino.house_rules import HouseRules
from games.chips import Chips
from storage import supply
from storage.economy import standings
from storage.economy.standings import Span
from storage.supply import Movement, Receiver

DAYS = 30
RECEIVERS = 6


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


async def of(casino: Casino, server: int, days: int = DAYS) -> Report:
    async with casino.db.transaction(server) as tx:
        rules, today = await house_rules.load(tx), tx.now // DAY
        since = recent_since(tx.now, days)
        found, in_all = await supply.since(tx, since // DAY), await supply.total(tx)
        spans = periods(rules, tx.now).items()
        players = {span: await standings.players(tx, span, period) for span, period in spans}
        receivers = await supply.receivers(tx, since, RECEIVERS)
    first = min((today, *(day for day, _ in found)))
    by_day, by_source = dict.fromkeys(range(first, today + 1), 0), dict[str, Movement]()
    for day, (source, amount, expected, rounds) in found:
        by_day[min(day, today)] += amount
        so_far = by_source.get(source, Movement(source, 0))
        by_source[source] = Movement(
            source, so_far.amount + amount, so_far.expected + expected, so_far.rounds + rounds
        )
    history = list(accumulate(by_day.values(), initial=in_all - sum(by_day.values())))
    return Report(rules, first * DAY, history, list(by_source.values()), players, receivers)
