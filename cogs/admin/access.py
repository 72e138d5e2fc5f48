"""Who may do what at the desk. Every handler asks here, since a button outlives a permission."""

import asyncio
from enum import Enum, auto

import discord

from casino import house_rules
from casino import refusals as no
from casino.house import Caller
from cogs.core.failures import UNREACHABLE
from cogs.core.membership import SCREEN_SECONDS
from cogs.core.permissions import ADMIN, holds, is_staff, role_ids
from cogs.core.reply import Reply
from cogs.core.services import Services


class Duty(Enum):
    DESK = auto()
    RECORDS = auto()  # reading the report, the log and members' files
    MODERATION = auto()  # bans and voids
    ORDERS = auto()
    STOCK = auto()
    CHIPS = auto()  # adjustments, grants, imports and exports
    SEASON = auto()
    RULES = auto()


_OF_STAFF = {Duty.DESK, Duty.RECORDS, Duty.MODERATION, Duty.ORDERS}


def may(interaction: discord.Interaction, duty: Duty) -> bool:
    """Servers can override who sees a command, so the permission itself is checked."""
    return holds(interaction, ADMIN) or (duty in _OF_STAFF and is_staff(interaction))


def admit(reply: Reply, duty: Duty) -> Caller:
    if not may(reply.interaction, duty):
        raise no.PermissionNeeded(ADMIN)
    return reply.caller


async def why_no_ban(services: Services, reply: Reply, user_id: int) -> no.Refusal | None:
    """Only an admin may ban an admin or one of the staff, or lift such a ban."""
    if reply.is_admin:
        return None
    if user_id == reply.caller.user_id:
        return no.BanNeedsAnAdmin()
    guild = services.client.get_guild(reply.caller.server)
    if guild is None:
        return no.NotInvited()
    if guild.unavailable:
        return no.RolesUnknown()
    try:
        async with asyncio.timeout(SCREEN_SECONDS):
            member = await guild.fetch_member(user_id)
    except discord.NotFound:  # they have left
        return None
    except UNREACHABLE:
        return no.RolesUnknown()
    staff_role = (await house_rules.of(services.casino.db, guild.id)).staff_role
    if member.guild_permissions.manage_guild or staff_role in role_ids(member):
        return no.BanNeedsAnAdmin()
    return None
