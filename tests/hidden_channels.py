"""Channels that the bot may not view, as Discord sends them. simcord would send them whole."""

import discord

_OBFUSCATED = 1 << 17
_VIEW = discord.Permissions(view_channel=True).value


async def hide(club, channel):
    """Only the bot's idea of it changes."""
    stored = club.env.backend.get_channel(channel.id)
    shut_out = {"id": str(club.guild.id), "type": 0, "allow": "0", "deny": str(_VIEW)}
    obfuscated = {
        "id": str(channel.id),
        "guild_id": str(club.guild.id),
        "type": int(stored.type),
        "position": stored.position,
        "name": "___hidden___",
        "flags": _OBFUSCATED,
        "permission_overwrites": [shut_out],
        "bitrate": 0,
        "user_limit": 0,
    }
    club.env.backend.emit("CHANNEL_UPDATE", obfuscated)
    await club.env.settle()
    return channel


async def private_channel(club):
    return await hide(club, club.guild.create_text_channel("moderators"))
