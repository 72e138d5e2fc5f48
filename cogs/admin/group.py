"""`/casino`: the admins' one group of commands, split here by job."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.admin.checkup import CheckCommand
from cogs.admin.configure import SettingsCommands
from cogs.admin.desk import DeskCommands
from cogs.admin.drops import DropCommand
from cogs.admin.importing import ImportCommands
from cogs.admin.lobby import LobbyCommand
from cogs.admin.member_file import MemberCommand
from cogs.admin.moderation import AdminCommands
from cogs.admin.setup import SetupCommand
from cogs.admin.stock import StockCommand


@app_commands.default_permissions(discord.Permissions(manage_guild=True))
class CasinoCog(
    SettingsCommands,
    SetupCommand,
    StockCommand,
    DeskCommands,
    DropCommand,
    MemberCommand,
    LobbyCommand,
    AdminCommands,
    ImportCommands,
    CheckCommand,
    commands.GroupCog,
    group_name="casino",
    group_description="Run this server's casino",
):
    pass
