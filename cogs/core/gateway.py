"""Whether the bot can hear a server's players. While it cannot, their turn clocks stand still."""

import asyncio
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Callable

import discord

from casino import downtime
from casino.house import Casino
from cogs.core.discord_internals import Socket
from storage.database import NO_SERVER, DatabaseUnusable, Shards

log = logging.getLogger(__name__)

QUIET_SECONDS = 3  # after which a heartbeat must be answered before anyone's time runs out
ANSWER_SECONDS = 5
RETRY_SECONDS = 5
UPTIME_SECONDS = 600  # between notes that the bot is up, unless it is idle for longer


class Gateway:
    def __init__(self, client: discord.Client, casino: Casino) -> None:
        self._client, self._casino = client, casino
        self.down: set[int] = set()  # shards
        self._losses = Counter[int]()
        self._unavailable: set[int] = set()  # servers
        self._asking = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._uptime_noted_at = -math.inf
        self._was_up = False
        casino.scheduler.can_hear = self.can_hear
        casino.scheduler.still_running = self._note_uptime

    async def _note_uptime(self) -> None:
        db = self._casino.db
        if abs(db.now() - self._uptime_noted_at) >= UPTIME_SECONDS:
            self._uptime_noted_at, self._was_up = db.now(), True
            await self._expect_to_be_up(UPTIME_SECONDS + int(db.poll_seconds))

    async def note_stop(self) -> None:
        if self._was_up:
            self._was_up = False
            await self._expect_to_be_up(0)

    async def _expect_to_be_up(self, seconds: int) -> None:
        try:
            await downtime.expect_to_be_up(self._casino, seconds, set(self.down))
        except DatabaseUnusable as error:
            log.warning("Could not note that the bot is up: %s", error)

    def shard_of(self, server: int) -> int:
        return (server >> 22) % (self._client.shard_count or 1)

    def knows(self, server: int) -> bool:
        """Whether a channel or a role that seems to be gone really is."""
        guild = self._client.get_guild(server)
        return self.shard_of(server) not in self.down and not (guild and guild.unavailable)

    async def can_hear(self, server: int) -> bool:
        shard, guild = self.shard_of(server), self._client.get_guild(server)
        if guild and guild.unavailable:
            self._unavailable.add(server)
        if server in self._unavailable or shard in self.down:
            return False
        socket = Socket(self._client, shard)
        if socket.has_heartbeat and not socket.heard_within(QUIET_SECONDS):
            async with self._casino.scheduler.waiting(), self._asking[shard]:
                await self._check(shard)
        return shard not in self.down

    async def _check(self, shard: int) -> None:
        """Left to itself, discord.py takes a minute, or two turns, to notice a dead connection."""
        if shard in self.down:
            return
        socket, losses = Socket(self._client, shard), self._losses[shard]
        if await socket.answers(quiet_seconds=QUIET_SECONDS, patience=ANSWER_SECONDS):
            return
        if losses == self._losses[shard]:  # or discord.py has noticed by itself
            log.warning("Shard %d has gone silent; connecting again", shard)
            self.lost(shard)
            await socket.reconnect()

    def lost(self, shard: int) -> None:
        self.down.add(shard)
        self._losses[shard] += 1

    async def regained(self, shard: int) -> None:
        losses = self._losses[shard]
        if shard in self.down:
            await self._renew(NO_SERVER, Shards(self._client.shard_count or 1, (shard,)))
            if losses == self._losses[shard]:
                self.down.discard(shard)
                self._restarted(lambda server: self.shard_of(server) == shard)

    def server_lost(self, server: int) -> None:
        self._unavailable.add(server)

    async def server_regained(self, server: int) -> None:
        if server in self._unavailable:
            await self._renew(server, None)
            self._unavailable.discard(server)
            self._restarted(server.__eq__)

    async def _renew(self, server: int, shards: Shards | None) -> None:
        while not self._client.is_closed():
            try:
                await self._casino.scheduler.renew_clocks(server, shards)
                return
            except DatabaseUnusable as error:
                log.error("%s", error)
                await self._casino.sleep(RETRY_SECONDS)

    def _restarted(self, affects: Callable[[int], bool]) -> None:
        self._uptime_noted_at = -math.inf
        self._casino.scheduler.wake()
        self._client.dispatch("clocks_restarted", affects)
