"""When each shard was out of its members' reach. A day that was lost to that ends no streak."""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass, field

from casino.calendar import DAY, HOUR, Calendar
from casino.house import Casino
from storage import meta
from storage.database import NO_SERVER, Shards, Transaction

SHORTEST = HOUR  # outage that counts
REMEMBERED = 100  # outages of a shard


@dataclass
class _Uptime:
    until: int  # to when the bot expected to be up. Any time past it was an outage.
    outages: list[tuple[int, int]] = field(default_factory=list)

    def outages_by(self, now: int) -> list[tuple[int, int]]:
        """With one that is only now ending, and without any that a fast clock made up."""
        latest = [(self.until, now)] if now - self.until >= SHORTEST else []
        return [(began, ended) for began, ended in self.outages if ended <= now] + latest


def _shards(casino: Casino) -> Shards:
    return casino.db.shards or Shards(1, (0,))


def _key(casino: Casino, shard: int) -> str:
    return f"uptime/{shard}/{_shards(casino).total}"


async def _load(tx: Transaction, key: str) -> _Uptime:
    stored = await meta.get(tx, key)
    return _Uptime(**json.loads(stored)) if stored else _Uptime(tx.now)


async def expect_to_be_up(casino: Casino, seconds: int, down: Collection[int]) -> None:
    """For every shard but those that are `down`. A crash leaves no word, so this is renewed."""
    async with casino.db.transaction(NO_SERVER) as tx:
        for key in (_key(casino, shard) for shard in _shards(casino).ids if shard not in down):
            outages = (await _load(tx, key)).outages_by(tx.now)[-REMEMBERED:]
            await meta.put(tx, key, json.dumps(asdict(_Uptime(tx.now + seconds, outages))))


def _was_lost(day_ends: int, outages: list[tuple[int, int]]) -> bool:
    """Whether the bot was down as the day ended, or for an hour of it."""
    return any(
        began < day_ends <= ended or min(ended, day_ends) - max(began, day_ends - DAY) >= SHORTEST
        for began, ended in outages
    )


async def streak_stands(casino: Casino, tx: Transaction, calendar: Calendar, until: int) -> bool:
    """Of one that had to be continued by `until`: whether each day missed since then was lost."""
    if tx.now < until:
        return True
    shard = (tx.server >> 22) % _shards(casino).total
    outages = (await _load(tx, _key(casino, shard))).outages_by(tx.now)
    while until <= tx.now and _was_lost(until, outages):
        until = calendar.next_day(until)
    return tx.now < until
