"""The one job that gives and takes roles, as their records say.

Discord sends no word of a member's return. Each interaction carries its member's roles, though,
and those are compared with a copy in memory of who should have which.
"""

import asyncio
import logging
from weakref import WeakValueDictionary

import discord

from casino.house import Casino
from casino.refusals import Refusal
from casino.scheduler import Postponed, Sleep
from casino.upkeep import member_roles
from casino.upkeep.member_roles import Outcome, Task
from cogs.core.failures import UNREACHABLE, is_outage
from cogs.core.gateway import Gateway
from cogs.core.pace import Pace
from cogs.core.permissions import check_can_grant, check_can_sell
from storage.deadlines import Deadline, Kind
from storage.roles import MemberRole

log = logging.getLogger(__name__)

GAP = 0.2  # between members, so that the first of a month leaves room for the tables' edits
_GONE = {10007: Outcome.MEMBER_LEFT, 10011: Outcome.ROLE_DELETED}  # by Discord's code


class MemberRoles:
    def __init__(
        self, client: discord.Client, casino: Casino, gateway: Gateway, sleep: Sleep
    ) -> None:
        self._client, self._casino, self._gateway = client, casino, gateway
        self._pace = Pace(GAP, casino.elapsed, sleep)
        self._queues = WeakValueDictionary[int, asyncio.Lock]()  # by server
        self._changing = WeakValueDictionary[int, asyncio.Lock]()  # by member role
        self._known: dict[int, dict[int, dict[int, MemberRole]]] = {}  # by server, user and role
        casino.scheduler.on(Kind.ROLE, self._fall_due)

    async def load(self) -> None:
        for server, held in await member_roles.everywhere(self._casino):
            if self._client.get_guild(server):
                self._remember(server, held)

    def forget_server(self, server: int) -> None:
        self._known.pop(server, None)

    def _remember(self, server: int, held: MemberRole) -> None:
        self._known.setdefault(server, {}).setdefault(held.user_id, {})[held.role_id] = held

    def _forget(self, server: int, held: MemberRole) -> None:
        members = self._known.get(server, {})
        members.get(held.user_id, {}).pop(held.role_id, None)
        if not members.get(held.user_id):
            members.pop(held.user_id, None)

    async def seen(self, member: discord.Member) -> None:
        """Touches the database only if they lack a role of theirs."""
        theirs = self._known.get(member.guild.id, {}).get(member.id, {}).values()
        lacking = [one for one in theirs if not one.refused and not member.get_role(one.role_id)]
        await self._review(member.guild.id, lacking)

    async def try_refused_again(self, server: int) -> None:
        everyone = (
            one for theirs in self._known.get(server, {}).values() for one in theirs.values()
        )
        await self._review(server, [one for one in everyone if one.refused])

    async def _review(self, server: int, some: list[MemberRole]) -> None:
        if some:
            await member_roles.review(self._casino, server, [one.id for one in some])
            for one in some:  # until the job has looked, so that it is asked once
                self._forget(server, one)

    async def _fall_due(self, deadline: Deadline) -> None:
        async with self._casino.scheduler.waiting():
            # A server with many to change takes one turn at a time, between the others'.
            async with self._queues.setdefault(deadline.server, asyncio.Lock()):
                await self._pace.wait(Kind.ROLE)
            await self.bring_into_line(deadline.server, deadline.ref)

    async def bring_into_line(self, server: int, id: int) -> None:
        """If that is due. Raises `Postponed` if Discord does not answer, and it stays due."""
        async with self._changing.setdefault(id, asyncio.Lock()):
            if task := await member_roles.due(self._casino, server, id):
                outcome = await self._attempt(server, task)
                kept = await member_roles.finish(self._casino, server, task, outcome)
                self._forget(server, task.held)
                if kept and outcome is not Outcome.BOT_REMOVED:
                    self._remember(server, kept)

    async def _attempt(self, server: int, task: Task) -> Outcome:
        try:
            return await self._change(server, task)
        except (Refusal, *UNREACHABLE) as error:
            log.warning(
                "Could not change role %d in server %d: %r", task.held.role_id, server, error
            )
            if is_outage(error) or not self._gateway.knows(server):
                raise Postponed from error
            return _GONE.get(getattr(error, "code", 0), Outcome.REFUSED)

    async def _change(self, server: int, task: Task) -> Outcome:
        if not task.records and not task.held.given:
            return Outcome.IN_LINE
        if not self._gateway.knows(server):
            raise Postponed
        if (guild := self._client.get_guild(server)) is None:
            return Outcome.BOT_REMOVED
        if (role := guild.get_role(task.held.role_id)) is None:
            return Outcome.ROLE_DELETED

        member = await guild.fetch_member(task.held.user_id)
        has_it = member.get_role(role.id) is not None
        if task.sales or (task.records and not has_it):
            # Its powers may have grown since it was put on sale.
            (check_can_sell if task.as_a_sale else check_can_grant)(role)
        if task.records and not has_it:
            await member_roles.about_to_give(self._casino, server, task)
            await member.add_roles(role)
        elif has_it and not task.records:
            check_can_grant(role)
            await member.remove_roles(role)
        return Outcome.IN_LINE
