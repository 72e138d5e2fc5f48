"""What only Discord can say about a host's terms."""

import discord

from casino.tournaments.host.hosting import Guard
from cogs.core.permissions import ADMIN, check_can_grant, check_can_ping, check_can_run_table, holds


def role_names(guild: discord.Guild | None) -> dict[int, str]:
    """Of those that can be a team, which @everyone cannot."""
    return {role.id: role.name for role in (guild.roles if guild else ()) if not role.is_default()}


def terms_barred(interaction: discord.Interaction) -> set[str]:
    """Those that this host may not set, and so is given no box for."""
    needs = {"house_prize": ADMIN, "champion_role": "manage_roles"}
    return {term for term, permission in needs.items() if not holds(interaction, permission)}


class HostGuard(Guard):
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction

    def check_channel(self) -> None:
        check_can_run_table(self._interaction)

    def check_roles(self, champion_role: int | None, ping_role: int | None = None) -> None:
        guild, host = self._interaction.guild, self._interaction.user
        if guild and isinstance(host, discord.Member):
            if role := guild.get_role(champion_role or 0):
                check_can_grant(role, host)
            if role := guild.get_role(ping_role or 0):
                check_can_ping(role, self._interaction)

    def has_role(self, role_id: int) -> bool:
        guild = self._interaction.guild
        return guild is None or guild.get_role(role_id) is not None
