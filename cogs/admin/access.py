"""Who may do what at the desk. Every handler asks here, since a button outlives a permission."""

from enum import Enum, auto

import discord

from casino.house import Caller
from casino.refusals import PermissionNeeded
from cogs.core.permissions import ADMIN
from cogs.core.reply import Reply


class Duty(Enum):
    DESK = auto()
    RECORDS = auto()  # reading the report, the log and members' files
    MODERATION = auto()  # bans and voids
    ORDERS = auto()
    STOCK = auto()
    CHIPS = auto()  # adjustments, grants, imports and exports
    SEASON = auto()
    RULES = auto()


_NEEDS = dict.fromkeys(Duty, ADMIN)


def may(interaction: discord.Interaction, duty: Duty) -> bool:
    """Servers can override who sees a command, so the permission itself is checked."""
    return bool(getattr(interaction.permissions, _NEEDS[duty]))


def admit(reply: Reply, duty: Duty) -> Caller:
    if not may(reply.interaction, duty):
        raise PermissionNeeded(_NEEDS[duty])
    return reply.caller
