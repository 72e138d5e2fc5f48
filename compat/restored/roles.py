"""Handing a winner's role over, as it was done before its holders were recorded."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from casino.house import Casino
from casino.refusals import Refusal
from casino.tournaments.signup import lookup
from cogs.core.permissions import check_can_grant
from storage.tournaments import roster, tournaments
from storage.tournaments.tournaments import Status, Tournament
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


async def last_champions(casino: Casino, server: int, event: Tournament) -> list[int]:
    """The user ids of those who won this event's role the time before."""
    async with casino.db.transaction(server) as tx:
        for past in await tournaments.finished(tx, lookup.REMEMBERED):
            same_role = past.terms.champion_role == event.terms.champion_role
            if same_role and past.status == Status.DONE and past.id != event.id:
                return [e.player.user_id for e in await roster.entrants(tx, past) if e.place == 1]
    return []
