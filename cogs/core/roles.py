"""Passing a winner's role from the last holders to the new."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from casino.refusals import Refusal
from cogs.core.permissions import check_can_grant
from views import refusals

MOST_HOLDERS = 10

Holders = tuple[int | None, Sequence[int | None]]
"""A role, if there is one, and user ids. An erased member has none."""


async def hand_over(guild: discord.Guild, former: Holders, new: Holders) -> str:
    """Returns what went wrong, if anything."""
    try:
        for (role_id, user_ids), give in ((former, False), (new, True)):
            if role := guild.get_role(role_id or 0):
                check_can_grant(role)
                for user_id in filter(None, user_ids[:MOST_HOLDERS]):
                    with suppress(discord.NotFound):  # they have left
                        member = await guild.fetch_member(user_id)
                        await (member.add_roles if give else member.remove_roles)(role)
    except (Refusal, discord.Forbidden) as error:
        return refusals.role_trouble(error)
    return refusals.role_trouble(None) if new[0] and not guild.get_role(new[0]) else ""
