"""Who is still in a server. Without a privileged intent there is no word of it, so we ask.

A shard's gateway takes 110 messages a minute from all its servers, and one names 100 members.
Screens ask only within their share of that. What awards something falls back on asking over HTTP.
"""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

import discord

from casino.economy import standings
from casino.house import Caller, Casino
from casino.members import ROLL_CALL, Roll
from casino.scheduler import RETRY_SECONDS, Postponed, Sleep
from cogs.core.failures import UNREACHABLE
from cogs.core.gateway import Gateway
from cogs.core.pace import Pace
from cogs.core.permissions import role_ids
from storage.deadlines import Deadline

log = logging.getLogger(__name__)

# Look-ups in a minute. A shard's last ones are kept for servers that have had none.
A_SERVER = 6
FOR_AWARDS, FOR_REPEATS, FOR_FIRSTS = 40, 55, 70
SCREEN_SECONDS, AWARD_SECONDS = 1.5, 10  # for an answer
HTTP_GAP = 0.1  # for each kind of award, out of Discord's 50 calls a second

_UNKNOWN_MEMBER = 10007
_NO_ANSWER = (*UNREACHABLE, discord.ConnectionClosed, RuntimeError)

Members = list[discord.Member]
Names = dict[int, str]
"""Of those who are there, and are not bots."""


class _LookUp(NamedTuple):
    at: float
    server: int
    sought: set[int]  # all of them until the answer comes, and then those who were there


class Membership:
    def __init__(
        self, client: discord.Client, casino: Casino, gateway: Gateway, sleep: Sleep
    ) -> None:
        self._client, self._casino, self._gateway = client, casino, gateway
        self._by_shard = defaultdict[int, deque[_LookUp]](deque)
        self._over_http = Pace(HTTP_GAP, casino.elapsed, sleep)

    def _past_minute(self, server: int) -> deque[_LookUp]:
        """The look-ups on its shard. They are both the budget and the memory."""
        made = self._by_shard[self._gateway.shard_of(server)]
        while made and made[0].at <= self._casino.elapsed() - 60:
            made.popleft()
        return made

    def _screen_may_ask(self, server: int) -> bool:
        made = self._past_minute(server)
        own = sum(one.server == server for one in made)
        return own < A_SERVER and len(made) < (FOR_REPEATS if own else FOR_FIRSTS)

    async def refresh(self, server: int, user_ids: Collection[int]) -> bool:
        """For a screen, which makes do with the last answer. True if a board has changed."""
        own = [one for one in self._past_minute(server) if one.server == server]
        sought = [id for id in user_ids if not any(id in one.sought for one in own)][:ROLL_CALL]
        if not sought or not self._screen_may_ask(server):
            return False
        found = await self._by_gateway(server, sought, SCREEN_SECONDS)
        if found is None:
            return False
        return await standings.roll_call(self._casino, server, sought, _names(found))

    async def names(self, server: int, user_ids: list[int]) -> Names | None:
        """For a screen, of up to 100 who may have no account. None if Discord cannot be asked."""
        if not user_ids:
            return {}
        if not self._screen_may_ask(server):
            return None
        found = await self._by_gateway(server, user_ids, SCREEN_SECONDS, recorded=False)
        return None if found is None else _names(found)

    async def as_callers(self, deadline: Deadline, user_ids: list[int]) -> dict[int, Caller | None]:
        """For a job that acts for up to 100 members, and waits for as long as Discord is silent.

        It may answer for only the first few. One who has left is None.
        """
        async with self._casino.scheduler.waiting():
            answer = await self._ask(deadline, Roll(user_ids, []))
        if answer is None:
            raise Postponed
        sought, found = answer
        await standings.roll_call(self._casino, deadline.server, sought, _names(found))
        return dict.fromkeys(sought) | {one.id: _as_caller(one) for one in found if not one.bot}

    async def make_sure(
        self,
        deadline: Deadline,
        patience: float,
        contenders: Callable[[Casino, Deadline, Collection[int]], Awaitable[Roll]],
        departed: Callable[[Casino, Deadline, Collection[int]], Awaitable[None]] | None = None,
    ) -> set[int] | None:
        """For an award: asks until all its contenders are known to be there, and returns them.

        None if patience runs out first. Those who have left are taken off the leaderboards, and
        `departed` does whatever else follows.
        """
        casino, server, present, until = (
            self._casino,
            deadline.server,
            set[int](),
            self._casino.elapsed() + patience,
        )
        while (roll := await contenders(casino, deadline, present)).needed:
            async with casino.scheduler.waiting():
                while not (answer := await self._ask(deadline, roll)):
                    if self._client.get_guild(server) is None or self._casino.elapsed() >= until:
                        log.warning("Discord did not say who is in server %d", server)
                        return None
                    await casino.sleep(RETRY_SECONDS)
            sought, found = answer
            names = _names(found)
            present |= names.keys()
            await standings.roll_call(casino, server, sought, names)
            if departed:
                await departed(casino, deadline, set(sought) - present)
            if self._casino.elapsed() >= until:
                return None
        return present

    async def _ask(self, deadline: Deadline, roll: Roll) -> tuple[list[int], Members] | None:
        guild, everyone = self._client.get_guild(deadline.server), roll.needed + roll.next_in_line
        if guild is None or guild.unavailable:
            return None
        if len(self._past_minute(guild.id)) < FOR_AWARDS:
            found = await self._by_gateway(guild.id, everyone, AWARD_SECONDS)
            if found is not None:
                return everyone, found
        members: Members = []
        for at, user_id in enumerate(roll.needed):
            await self._over_http.wait(deadline.kind)
            try:
                members.append(await guild.fetch_member(user_id))
            except UNREACHABLE as error:
                if getattr(error, "code", None) != _UNKNOWN_MEMBER:
                    return (roll.needed[:at], members) if at else None
        return roll.needed, members

    async def _by_gateway(
        self, server: int, user_ids: list[int], seconds: float, *, recorded: bool = True
    ) -> Members | None:
        """An answer that will be `recorded` in the accounts spares `refresh` from asking again."""
        guild = self._client.get_guild(server)
        if guild is None or not self._gateway.knows(server):
            return None
        look_up, found = (
            _LookUp(self._casino.elapsed(), server, set(user_ids if recorded else ())),
            None,
        )
        self._past_minute(server).append(look_up)
        try:
            async with asyncio.timeout(seconds):
                found = await guild.query_members(user_ids=user_ids, limit=100, cache=False)
        except _NO_ANSWER as error:
            log.warning("Could not look up the members of server %d: %r", server, error)
        look_up.sought.intersection_update(_names(found or []))
        return found


def _names(members: Members) -> Names:
    return {member.id: member.display_name for member in members if not member.bot}


def _as_caller(member: discord.Member) -> Caller:
    return Caller(
        member.id,
        member.display_name,
        member.guild.id,
        interaction_id=0,
        roles=role_ids(member),
        joined_at=int(member.joined_at.timestamp()) if member.joined_at else 0,
    )
