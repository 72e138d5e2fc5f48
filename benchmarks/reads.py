"""Every screen of an old and crowded server: what it costs, and how long it holds up another."""

import asyncio
import time
import weakref
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from simcord._runtime import _CallbackRecord

from benchmarks.old_server import LEAGUE, Size
from benchmarks.players import Player, median_seconds, run
from bot import collect_garbage_less_often
from casino import members
from casino.assembly import build_casino
from casino.economy import profile
from casino.house import Caller, Casino
from casino.tournaments.league import leagues
from casino.tournaments.signup import lookup
from games import GAMES
from games.chips import CHIP
from storage import ledger
from storage.ledger import Entry, Reason
from tests import looks
from tests.club import open_club
from views.tournaments.event_standings import rows_to_read

SMALL = Size(members=200, events=10, entrants=200, days=100, taken_back=0)
LARGE = Size(members=100_000, events=100, entrants=2_000, days=1_000, taken_back=36_000)
HEATS = 5
SHOWN = 12  # of the screens with the longest waits, before the median one

Read = Callable[[], Awaitable[object]]


class _RecordWithNoCycle(_CallbackRecord):
    """simcord's record of a callback that the bot has scheduled.

    Its own forms a cycle with the callback, which keeps the rows of every query until garbage is
    collected. With this they are freed batch by batch, as they are without simcord.
    """

    _handle: Callable[[], asyncio.Handle | None]

    @property
    def handle(self) -> asyncio.Handle | None:
        return self._handle()

    @handle.setter
    def handle(self, handle: asyncio.Handle | None) -> None:
        is_held_by_the_loop = type(handle) is asyncio.Handle  # simcord holds the timers
        self._handle = weakref.ref(handle) if handle and is_held_by_the_loop else lambda: handle


async def reads_of(casino: Casino, regular: Any) -> dict[str, Read]:
    server = regular.actor.guild.id
    caller = Caller(regular.id, "ada", server, 0)
    open_play, _coming, ended = await lookup.listing(casino, server, past=1)

    def standings(id: int) -> Read:
        return partial(lookup.standings, casino, server, f"#{id}", rows_to_read(0), regular.id)

    return {
        "A league's standings": partial(leagues.standings, casino, server, LEAGUE),
        "A profile": partial(profile.of, casino, caller, caller),
        "An ended event's standings": standings(ended.id),
        "Open play's standings, for the last in it": standings(open_play.id),
    }


async def ratio(read: Read, against: Read) -> float:
    """Taken in turn, since a shared machine's speed drifts."""
    pairs = [(await median_seconds(read, 1), await median_seconds(against, 1)) for _ in range(100)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    return float(ours / theirs)


async def compare(casino: Casino, small: Any, large: Any) -> None:
    few, many = await reads_of(casino, small.regular), await reads_of(casino, large.regular)
    for name in few:
        ratios = [await ratio(many[name], few[name]) for _ in range(HEATS)]
        print(
            f"{name}, with 100 events of 2,000 against 10 of 200: {median(ratios):.2f}x "
            f"(heats from {min(ratios):.2f} to {max(ratios):.2f})"
        )


async def delays(casino: Casino, visitors: Any) -> None:
    """A player in another server acts without pause, while each screen is opened."""
    player = Player(casino, 1, server=2)
    async with casino.db.transaction(2) as tx:
        wallet = (await members.account_of(casino, tx, player.caller())).wallet
        await ledger.post(tx, wallet, Entry(10**6 * CHIP, Reason.GRANT))
    waits = defaultdict[str, list[float]](list)

    async def measure(name: str, looking: Awaitable[object]) -> object:
        action = await median_seconds(player.act, 9)
        look, slowest = asyncio.ensure_future(looking), 0.0
        while not look.done():
            start = time.perf_counter()
            await player.act()
            slowest = max(slowest, time.perf_counter() - start)
        waits[name].append(slowest / action - 1)
        return look.result()

    for _ in range(HEATS):
        await looks.look_at_everything(visitors, measure)
    in_order = sorted(waits, key=lambda name: median(waits[name]), reverse=True)
    print(f"The longest that another server's action waits, for {len(waits)} screens:")
    for name in (*in_order[:SHOWN], in_order[len(in_order) // 2]):
        heats = waits[name]
        print(f"  {median(heats):.1f} actions (from {min(heats):.1f} to {max(heats):.1f}): {name}")


async def main(folder: Path) -> None:
    collect_garbage_less_often()  # as the bot's own start does
    with (
        patch("cogs.core.throttle.BURST", 10**9),
        patch("simcord._runtime._CallbackRecord", _RecordWithNoCycle),
    ):
        async with open_club(folder / "bench.db") as club:
            club.env.settle_timeout = 600  # an export is slow beside a player who never pauses
            small = await looks.furnish(club, SMALL, "Small")
            large = await looks.furnish(club, LARGE, "Large")
            casino = build_casino(club.env.bot.casino.db, GAMES)
            await compare(casino, small, large)
            await delays(casino, large)


if __name__ == "__main__":
    run(main)
