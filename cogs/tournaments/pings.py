"""Pinging an event's entrants, however many, and leaving one short message in the channel."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from cogs.core.failures import UNREACHABLE
from cogs.core.news import PINGS
from cogs.core.services import Services
from storage.deadlines import Deadline
from views.screen import Screen

FEW = 16  # names that fit a phone, even with a line each
NAMES_STAY = 10 * 60  # seconds

Draw = Callable[[Sequence[int], int | None], Screen]
"""A message that mentions those users, and that role."""


async def ping(
    services: Services,
    deadline: Deadline,
    channel_id: int,
    draw: Draw,
    user_ids: Sequence[int],
    *,
    role: int | None,
    part: object,
) -> None:
    """A few are named. A crowd is reached through `role`, or else by lists that are later removed.

    `part` tells this ping from any other of the same deadline.
    """
    news = services.news
    is_crowd = len(user_ids) > FEW
    if is_crowd and not _can_ping(news.guild(deadline), channel_id, role):
        for first in range(0, len(user_ids), PINGS):
            some = user_ids[first : first + PINGS]
            names = Screen(content=draw(some, None).content)
            if message_id := await news.post(deadline, channel_id, names, some, (part, first)):
                services.listeners.add(
                    asyncio.create_task(_remove_later(services, channel_id, message_id))
                )
        role = None
    named = () if is_crowd else user_ids
    await news.post(deadline, channel_id, draw(named, role), named, part, role)


def _can_ping(guild: discord.Guild | None, channel_id: int, role_id: int | None) -> bool:
    """The role may have been deleted or locked since the host chose it."""
    if guild is None or (role := guild.get_role(role_id or 0)) is None:
        return False
    channel = guild.get_channel_or_thread(channel_id)
    return role.mentionable or bool(channel and channel.permissions_for(guild.me).mention_everyone)


async def _remove_later(services: Services, channel_id: int, message_id: int) -> None:
    """It is only tidying, so a list that meets a restart or a failure stays."""
    await services.casino.sleep(NAMES_STAY)
    with suppress(*UNREACHABLE):
        channel = services.client.get_partial_messageable(channel_id)
        await channel.get_partial_message(message_id).delete()
