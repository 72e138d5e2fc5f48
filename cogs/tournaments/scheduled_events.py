"""A tournament's entry in Discord's list of events, where the bot may make one."""

import asyncio
import logging
from datetime import UTC, datetime
from typing import Any
from weakref import WeakValueDictionary

import discord

from casino.admin.log_channel import note_failure
from casino.house import Casino
from casino.tournaments import formats, terms
from casino.tournaments.signup import lookup
from cogs.core.failures import is_outage
from storage.admin_log import Deed
from storage.tournaments.tournaments import Status, Tournament
from views.tournaments.notices import calendar_description
from views.tournaments.terms import plain_name

log = logging.getLogger(__name__)

_SOONEST = 60  # seconds: Discord takes no start that has passed
_SLACK = 15 * 60  # or Discord would end it while a slow table still played


def _ends(event: Tournament, start: int) -> int:
    stages = formats.stages_of(event.terms)
    open_play_ends = event.ends_at or start + stages[0].length
    tables_start = max(open_play_ends, *(stage.start or 0 for stage in stages))
    at_tables = terms.seconds_at_tables(event.terms)
    return tables_start + at_tables + _SLACK if at_tables else tables_start


class ScheduledEvents:
    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        self._locks = WeakValueDictionary[int, asyncio.Lock]()

    async def keep_in_step(self, guild: discord.Guild, id: int) -> None:
        may = guild.me.guild_permissions
        if not (may.create_events or may.manage_events):
            return
        lock = self._locks.setdefault(id, asyncio.Lock())
        async with self._casino.scheduler.waiting(), lock:
            event = await lookup.look(self._casino, guild.id, f"#{id}")
            try:
                await self._update(guild, event)
            except discord.HTTPException as error:
                if is_outage(error):
                    raise
                log.warning("Could not list tournament %d in server %d: %s", id, guild.id, error)
                await note_failure(
                    self._casino, guild.id, Deed.LISTING_FAILED, name=event.terms.name
                )

    async def _update(self, guild: discord.Guild, event: Tournament) -> None:
        """Ours is looked for each time, so an answer that was lost makes no second one."""
        ours = [
            listed
            for listed in await guild.fetch_scheduled_events(with_counts=False)
            if listed.creator_id == guild.me.id
            and (listed.description or "").endswith(f"#{event.id}")
        ]
        now, waiting = int(self._casino.db.now()), event.status == Status.WAITING
        if event.over or (waiting and event.terms.start is None):
            for listed in ours:
                await listed.delete()
            return
        start = max((event.terms.start or 0) * waiting, now + _SOONEST)
        for listed in ours:
            await self._edit(listed, event, start)
        if not ours and event.status != Status.LIVE:
            await guild.create_scheduled_event(
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                start_time=datetime.fromtimestamp(start, UTC),
                **self._details(guild.id, event, start, listed_start=start),
            )

    async def _edit(self, listed: discord.ScheduledEvent, event: Tournament, start: int) -> None:
        """Its start is moved before it is begun, since Discord moves none afterwards."""
        waiting, listed_start = event.status == Status.WAITING, int(listed.start_time.timestamp())
        is_scheduled = listed.status is discord.EventStatus.scheduled
        moved: dict[str, Any] = {}
        if is_scheduled and (waiting or start < listed_start):
            listed_start, moved["start_time"] = start, datetime.fromtimestamp(start, UTC)
        await listed.edit(**self._details(listed.guild_id, event, start, listed_start), **moved)
        if is_scheduled and not waiting:
            await listed.start()

    def _details(
        self, server: int, event: Tournament, start: int, listed_start: int
    ) -> dict[str, Any]:
        """Discord takes no end that has passed, nor one before the start that it lists."""
        end = max(_ends(event, start), start + _SOONEST, listed_start + _SOONEST)
        return {
            "name": plain_name(event.terms),
            "description": calendar_description(self._casino.games, event),
            "location": f"https://discord.com/channels/{server}/{event.channel_id}",
            "end_time": datetime.fromtimestamp(end, UTC),
        }
