"""The demo's time. simcord's clock stands still unless it is pushed."""

from datetime import UTC, datetime, timedelta

import simcord

from casino.house import Casino
from casino.play import tables
from casino.tournaments.signup import lookup
from cli.demo.guests import Guests
from storage import deadlines
from storage.database import NO_SERVER
from storage.tournaments.tournaments import Status, Tournament

_STEP_OF_PLAY = 3  # seconds


class Clock:
    def __init__(self, env: simcord.Env, casino: Casino, server: int) -> None:
        self._env, self._casino, self._server = env, casino, server
        self._ahead = timedelta()  # of the real clock

    async def catch_up(self) -> None:
        behind = datetime.now(UTC) + self._ahead - self._env.now()
        await self._env.advance_time(max(behind.total_seconds(), 0))

    async def events(self) -> list[Tournament]:
        return await lookup.listing(self._casino, self._server, 0)

    async def skip(
        self, length: timedelta, guests: Guests | None, people: list[int]
    ) -> Tournament | None:
        """Go from one deadline to the next, so that the guests enter and play what falls between.

        It stops early, and returns the event, where play begins for one of these people.
        """
        until = self._env.now() + length
        under_way, begun = await self._in_play_for(people), None
        while not begun and (left := (until - self._env.now()).total_seconds()) > 0:
            acted = guests and await guests.act()
            playing = acted or (guests and await tables.all_open(self._casino))
            step = _STEP_OF_PLAY if playing else await self._until_a_deadline(left)
            await self._env.advance_time(min(step, left))
            in_play = await self._in_play_for(people)
            begun = next((in_play[stage] for stage in in_play.keys() - under_way), None)
        self._ahead = self._env.now() - datetime.now(UTC)
        return begun

    async def _until_a_deadline(self, most: float) -> float:
        now = self._env.now().timestamp()
        async with self._casino.db.transaction(NO_SERVER) as tx:
            coming = await deadlines.nearest(tx, 1, after=int(now))
        return max(min((due_at - now for due_at, _ in coming), default=most), 1)

    async def _in_play_for(self, people: list[int]) -> dict[tuple[int, int], Tournament]:
        """By event and stage."""
        found = {}
        for event in await self.events():
            for user_id in people if event.status in (Status.OPEN, Status.LIVE) else ():
                standings = await lookup.standings(
                    self._casino, self._server, f"#{event.id}", 1, user_id
                )
                if standings.own and standings.own[1].stage_number == event.stage_number:
                    found[event.id, event.stage_number] = event
        return found
