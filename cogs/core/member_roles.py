"""The one job that gives and takes roles, as their records say.

Discord sends no word of a member's return. Each interaction carries its member's roles, though,
and those are compared with a copy in memory of who should have which.
"""

import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from casino.house import Casino
from casino.refusals import Refusal
from casino.scheduler import Postponed, Sleep
from casino.upkeep import member_roles
from casino.upkeep.member_roles import Outcome, Task
from cogs.core.failures import UNREACHABLE, is_outage
from cogs.core.gateway import Gateway
from cogs.core.pace import Pace
from cogs.core.permissions import check_can_grant, check_can_sell, role_ids
from storage.deadlines import Deadline, Kind
from storage.roles import MemberRole

log = logging.getLogger(__name__)

GAP = 0.2  # between members, so that the first of a month leaves room for the tables' edits
SERVERS_GAP = 1  # within one server, so that many changes there leave room for the others'
_GONE = {10007: Outcome.MEMBER_LEFT, 10011: Outcome.ROLE_DELETED}  # by Discord's code


@dataclass
class _Known:
    """A server's member roles, as the job left them."""

    in_line: dict[int, dict[int, int]] = field(default_factory=dict)  # their ids, by user and role
    refused: set[int] = field(default_factory=set)
    admins_told: set[int] = field(default_factory=set)  # of those

    def note(self, held: MemberRole) -> None:
        if held.refused:
            self.refused.add(held.id)
        else:
            self.in_line.setdefault(held.user_id, {})[held.role_id] = held.id

    def drop(self, held: MemberRole) -> None:
        self.refused.discard(held.id)
        self.in_line.get(held.user_id, {}).pop(held.role_id, None)
        if not self.in_line.get(held.user_id):
            self.in_line.pop(held.user_id, None)


class MemberRoles:
    def __init__(
        self, client: discord.Client, casino: Casino, gateway: Gateway, sleep: Sleep
    ) -> None:
        self._client, self._casino, self._gateway = client, casino, gateway
        self._pace = Pace(GAP, casino.elapsed, sleep)
        self._servers_pace = Pace(SERVERS_GAP, casino.elapsed, sleep)
        self._changing: set[int] = set()  # member roles
        self._servers = defaultdict[int, _Known](_Known)
        casino.scheduler.on(Kind.ROLE, self._fall_due)

    async def load(self) -> None:
        for server, held in await member_roles.everywhere(self._casino):
            if self._client.get_guild(server):
                self._servers[server].note(held)

    def forget_server(self, server: int) -> None:
        self._servers.pop(server, None)

    async def seen(self, member: discord.Member) -> None:
        """Touches the database only if they lack a role of theirs."""
        known = self._servers.get(member.guild.id)
        theirs = known.in_line.get(member.id, {}) if known else {}
        held = role_ids(member)
        if lacking := {role: id for role, id in theirs.items() if role not in held}:
            await member_roles.review(self._casino, member.guild.id, lacking.values())
            for role in lacking:  # until the job has looked, so that it is asked once
                theirs.pop(role, None)

    async def try_refused_again(self, server: int) -> None:
        if (known := self._servers.get(server)) and known.refused:
            await member_roles.review(self._casino, server, list(known.refused))

    def has_trouble_for(self, server: int, admin: int) -> bool:
        """Whether a change is being refused, and they have not been told."""
        known = self._servers.get(server)
        return known is not None and bool(known.refused) and admin not in known.admins_told

    def told(self, server: int, admin: int) -> None:
        self._servers[server].admins_told.add(admin)

    async def _fall_due(self, deadline: Deadline) -> None:
        async with self._casino.scheduler.waiting():
            await self._servers_pace.wait(deadline.server)
            await self._pace.wait(Kind.ROLE)
            await self._bring_into_line(deadline.server, deadline.ref)

    async def change_now(self, server: int, id: int) -> None:
        """For a buyer, who is waiting. If Discord does not answer, the job takes over."""
        try:
            with suppress(Postponed):
                await self._bring_into_line(server, id)
        finally:
            self._casino.scheduler.wake()

    async def _bring_into_line(self, server: int, id: int) -> None:
        """A try that is under way is left to it, since it reads the records again at its end."""
        if id in self._changing:
            return
        self._changing.add(id)
        try:
            if task := await member_roles.due(self._casino, server, id):
                outcome = await self._attempt(server, task)
                kept = await member_roles.finish(self._casino, server, task, outcome)
                self._remember(server, task.held, None if outcome is Outcome.BOT_REMOVED else kept)
        finally:
            self._changing.discard(id)

    def _remember(self, server: int, before: MemberRole, now: MemberRole | None) -> None:
        known = self._servers[server]
        known.drop(before)
        if now:
            known.note(now)
        if not known.refused:
            known.admins_told.clear()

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
