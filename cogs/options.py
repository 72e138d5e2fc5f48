"""Options that several commands share."""

from collections.abc import Mapping
from typing import TypeVar

import discord
from discord import app_commands

from casino.house import Member
from casino.refusals import NotAPlayer
from games import GAMES

Key = TypeVar("Key", bound=str)


def choices(labels: Mapping[Key, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=str(value)) for value, label in labels.items()]


GAME_CHOICES = choices({game.name: game.title for game in GAMES})


def player(user: discord.User | discord.Member) -> Member:
    if user.bot:
        raise NotAPlayer
    return Member(user.id, user.display_name)
