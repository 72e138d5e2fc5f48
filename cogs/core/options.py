"""Options that several commands share."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeVar

import discord
from discord import app_commands

from casino.house import Member
from casino.refusals import NotAPlayer, Refusal
from cogs.core.reply import Reply
from games import GAMES

Key = TypeVar("Key", bound=str)


def choices(labels: Mapping[Key, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=str(value)) for value, label in labels.items()]


GAME_CHOICES = choices({game.name: game.title for game in GAMES})
WHY = "Why, for the log. The member can read it too, by exporting their data"


def player(user: discord.User | discord.Member) -> Member:
    if user.bot:
        raise NotAPlayer
    return Member(user.id, user.display_name)


def picked(reply: Reply, box: str, has_left: Callable[[str], Refusal]) -> Member:
    """The member chosen in a form. Discord sends what it knows of them along with it."""
    data: Any = reply.interaction.data
    id, resolved = reply.typed[box], data["resolved"]
    user, member = resolved["users"][id], resolved.get("members", {}).get(id)
    if user.get("bot"):
        raise NotAPlayer
    name = user.get("global_name") or user["username"]
    if member is None:
        raise has_left(name)
    return Member(int(id), member.get("nick") or name)


def given(interaction: discord.Interaction, record: Any) -> dict[str, Any]:
    """The options that bear the name of a dataclass's field, with roles and channels as ids."""
    names = {field.name for field in fields(record)}
    return {name: getattr(to, "id", to) for name, to in interaction.namespace if name in names}
