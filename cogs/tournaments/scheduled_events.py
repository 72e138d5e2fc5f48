"""A tournament's entry in Discord's list of events, where the bot may make one."""

import asyncio
import logging
from datetime import UTC, datetime
from typing import Any
from weakref import WeakValueDictionary

import discord

from casino.house import Casino
from casino.tournaments import formats, terms
from casino.tournaments.signup import lookup
from cogs.core.failures import is_outage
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
            try:
                await self._update(guild, await lookup.look(self._casino, guild.id, f"#{id}"))
            except discord.HTTPException as error:
                if is_outage(error):
                    raise
                log.warning("Could not list tournament %d in server %d: %s", id, guild.id, error)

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
        details: dict[str, Any] = {
            "name": plain_name(event.terms),
            "description": calendar_description(self._casino.games, event),
            "location": f"https://discord.com/channels/{guild.id}/{event.channel_id}",
            "end_time": datetime.fromtimestamp(max(_ends(event, start), start + _SOONEST), UTC),
        }
        begins = {"start_time": datetime.fromtimestamp(start, UTC)}
        for listed in ours:
            if listed.status is discord.EventStatus.scheduled:
                details |= begins if waiting else {"status": discord.EventStatus.active}
            await listed.edit(**details)
        if not ours and event.status != Status.LIVE:
            details |= begins | {"privacy_level": discord.PrivacyLevel.guild_only}
            await guild.create_scheduled_event(entity_type=discord.EntityType.external, **details)
