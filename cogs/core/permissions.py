"""What the bot may do in a server, found out before it tries."""

from collections.abc import Sequence

import discord

from casino import refusals as no
from casino.house_rules import HouseRules
from casino.refusals import BotLacks, PermissionNeeded, RoleOutOfReach, VoiceFull
from cogs.core.discord_internals import roles_as_sent

ADMIN, HOST = "manage_guild", "manage_events"
STAFF = "staff"  # among an interaction's extras, once it has arrived
TO_POST = ("view_channel", "send_messages", "embed_links")
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    connect=True,
    speak=True,
)
_POWERS = discord.Permissions.elevated() | discord.Permissions(
    **dict.fromkeys(
        (
            *("manage_events", "manage_nicknames", "mention_everyone", "view_audit_log"),
            *("mute_members", "deafen_members", "move_members", "pin_messages"),
        ),
        True,
    )
)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def role_ids(user: discord.User | discord.Member) -> frozenset[int]:
    """With @everyone. Right even where the bot is no member, and so knows none of the roles."""
    if not isinstance(user, discord.Member):
        return frozenset()
    return frozenset({user.guild.id, *roles_as_sent(user)})


def is_staff(interaction: discord.Interaction) -> bool:
    return bool(interaction.extras.get(STAFF))


def holds(interaction: discord.Interaction, permission: str) -> bool:
    """Whether the member has that permission. The staff role stands in for Manage Events."""
    has_it = bool(getattr(interaction.permissions, permission))
    return has_it or (permission == HOST and is_staff(interaction))


def is_hidden(guild: discord.Guild, channel_id: int) -> bool:
    """Whether the bot may not view it, so that Discord withholds its name and its overwrites.

    discord.py drops the flag that says so, but the overwrite sent in their place shuts us out.
    """
    found = guild.get_channel_or_thread(channel_id)
    channel = found.parent if isinstance(found, discord.Thread) else found
    return channel is not None and not channel.permissions_for(guild.me).view_channel


def count_hidden(guild: discord.Guild) -> int:
    """The channels in which the bot cannot tell what a role may do."""
    channels = (one for one in guild.channels if not isinstance(one, discord.CategoryChannel))
    return sum(is_hidden(guild, channel.id) for channel in channels)


def channels_to_name(guild: discord.Guild | None, for_play: Sequence[int]) -> list[int]:
    """Solo games work in a hidden channel, so it is named if there is nowhere else."""
    if guild is None or guild.unavailable:
        return list(for_play)
    left = [id for id in for_play if guild.get_channel(id)]
    return [id for id in left if not is_hidden(guild, id)] or left


def as_things_stand(refusal: no.Refusal, interaction: discord.Interaction) -> no.Refusal:
    """Nobody is sent to what is gone or hidden, or to a bot that is not there."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if guild is None:
        needs_the_bot = isinstance(refusal, BotLacks | RoleOutOfReach | no.NotInVoice)
        return no.NotInvited() if needs_the_bot else refusal
    match refusal:
        case no.RoleNeeded(role, event) if not guild.unavailable and not guild.get_role(role):
            return no.SettingGone("required_role" if event else "play_role", event)
        case no.WrongChannel(allowed):
            left = channels_to_name(guild, allowed)
            return no.WrongChannel(left) if left else no.SettingGone("channels")
        case BotLacks(channel_id=int(channel_id)) if is_hidden(guild, channel_id):
            return no.ChannelHidden()
    return refusal


def may_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """A channel that the bot does not know is given the benefit of the doubt."""
    channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    if channel and isinstance(interaction.user, discord.Member):
        hidden = is_hidden(channel.guild, channel_id)
        return not hidden and channel.permissions_for(interaction.user).view_channel
    return True


def is_deleted(interaction: discord.Interaction, role_id: int) -> bool:
    """False if the server's roles are not known."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    return guild is not None and not guild.unavailable and guild.get_role(role_id) is None


def lacking(have: discord.Permissions, needed: tuple[str, ...] = TO_POST) -> list[str]:
    return [permission for permission in needed if not getattr(have, permission)]


def announcement_channel(guild: discord.Guild, rules: HouseRules) -> discord.TextChannel | None:
    """The first that the bot may post in: the chosen one, one for play, the system channel, any."""
    chosen = [guild.get_channel(id) for id in (rules.announcements or 0, *rules.channels)]
    for channel in (*chosen, guild.system_channel, *guild.text_channels):
        if isinstance(channel, discord.TextChannel) and not lacking(
            channel.permissions_for(guild.me)
        ):
            return channel
    return None


def check_can_post(channel: discord.TextChannel) -> None:
    if missing := lacking(channel.permissions_for(channel.guild.me)):
        raise BotLacks(missing, channel.id)


def check_can_run_table(interaction: discord.Interaction) -> None:
    """A table is an ordinary message, so unlike an answer it needs the channel's permissions."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    send = "send_messages_in_threads" if in_thread else "send_messages"
    if missing := lacking(interaction.app_permissions, ("view_channel", send, "embed_links")):
        raise BotLacks(missing, interaction.channel_id)


def check_can_speak(channel: discord.VoiceChannel) -> None:
    may = channel.permissions_for(channel.guild.me)
    if missing := lacking(may, ("view_channel", "connect", "speak")):
        raise BotLacks(missing, channel.id)
    # Discord would not refuse. It would only never answer.
    others = channel.voice_states.keys() - {channel.guild.me.id}
    if 0 < channel.user_limit <= len(others) and not may.move_members:
        raise VoiceFull(channel.id)


def check_can_grant(role: discord.Role, admin: discord.Member | None = None) -> None:
    """An admin may make a prize only of a role that they could hand out themselves."""
    guild = role.guild
    if not guild.me.guild_permissions.manage_roles:
        raise BotLacks(["manage_roles"])
    if role.is_default() or role.managed or role >= guild.me.top_role:
        raise RoleOutOfReach(role.id, of_bot=True)
    if admin and admin.id != guild.owner_id:
        if not admin.guild_permissions.manage_roles:
            raise PermissionNeeded("manage_roles")
        if role >= admin.top_role:
            raise RoleOutOfReach(role.id, of_bot=False)


def check_can_ping(role: discord.Role, interaction: discord.Interaction) -> None:
    """Nobody pings through the bot a role that they could not ping themselves."""
    both = interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone
    if role.is_default() or not (role.mentionable or both):
        raise no.CannotPing(role.id)


def has_powers(role: discord.Role) -> bool:
    """Whether it can moderate or manage, in the server or in any channel that the bot sees."""
    allowed = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any(held.value & _POWERS.value for held in (role.permissions, *allowed))


def check_can_sell(role: discord.Role, admin: discord.Member | None = None) -> None:
    if has_powers(role):
        raise no.RoleHasPowers(role.id)
    check_can_grant(role, admin)
