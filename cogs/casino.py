"""`/casino`: the admins' one group of commands, split here by job."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.admin import AdminCommands
from cogs.configure import SettingsCommands
from cogs.moving import MovingCommands


@app_commands.default_permissions(discord.Permissions(manage_guild=True))
class CasinoCog(
    SettingsCommands,
    AdminCommands,
    MovingCommands,
    commands.GroupCog,
    group_name="casino",
    group_description="Run this server's casino",
):
    pass
