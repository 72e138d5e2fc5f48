"""simcord posts `/blackjack bet:50` as chat, where Discord would run it."""

import re
from collections.abc import Mapping
from typing import Any

import simcord


def take_typed_commands(member: simcord.MemberActor, env: simcord.Env) -> None:
    chat = member.send
    explainer = env.create_user("Demo", bot=True)

    def explain(channel: Any, words: str) -> Any:
        """Discord's app would not have sent it. simcord's page would fail in silence."""
        return env.backend.create_message(channel.id, explainer.id, words, broadcast=False)

    async def send(channel: Any, content: str = "", **options: Any) -> Any:
        try:
            if not (command := _command(content, env, member.guild)):
                return await chat(channel, content, **options)
            answer = await member.slash(channel, command[0], **command[1])
        except simcord.SetupError as error:
            return explain(channel, str(error))
        if answer.modal:
            return explain(channel, "That opens a form. Type it again, and pick it from the list.")
        return answer.followups[-1] if answer.followups else answer.response

    member.send = send  # type: ignore[method-assign]


def _command(
    text: str, env: simcord.Env, guild: simcord.GuildHandle
) -> tuple[str, dict[str, Any]] | None:
    tree: Any = env.bot.tree  # type: ignore[attr-defined]
    for command in tree.walk_commands():
        typed = f"/{command.qualified_name} "
        if f"{text} ".startswith(typed) and hasattr(command, "parameters"):
            options = {one.display_name: one for one in command.parameters}
            given = _given(text[len(typed) :], options)
            values = {name: _value(options[name], to, env, guild) for name, to in given.items()}
            return command.qualified_name, values
    return None


def _given(text: str, options: Mapping[str, Any]) -> dict[str, str]:
    """Words that come before any `name:` fill the required options in order, or else the first."""
    unnamed, *rest = re.split(rf"(?:^| )({'|'.join(options) or '$^'}):", text)
    named = dict(zip(rest[::2], map(str.strip, rest[1::2]), strict=True))
    left = [name for name in options if name not in named]
    to_fill = [name for name in left if options[name].required] or left[:1]
    words = unnamed.strip().split(maxsplit=max(len(to_fill) - 1, 0))
    return dict(zip(to_fill, words, strict=False)) | named


def _value(option: Any, text: str, env: simcord.Env, guild: simcord.GuildHandle) -> Any:
    match option.type.name:
        case "integer" if text.isdecimal():
            return int(text)
        case "boolean":
            return text.casefold() in ("true", "yes")
        case "user":
            return _one_of(_members(env, guild), text.lstrip("@"))
        case "channel":
            return _one_of(guild.channels, text.lstrip("#"))
        case "role":
            return _one_of(guild.roles, text.lstrip("@"))
    choices = {choice.name.casefold(): choice.value for choice in option.choices}
    return choices.get(text.casefold(), text)


def _members(env: simcord.Env, guild: simcord.GuildHandle) -> dict[str, simcord.MemberActor]:
    """As members, since the bot takes a bare user for someone who has left the server."""
    users = (env.backend.get_user(id) for id in env.backend.get_guild(guild.id).members)
    return {u.name: simcord.MemberActor(env, guild, simcord.UserHandle(env, u)) for u in users}


def _one_of(named: Mapping[str, Any], text: str) -> Any:
    for name, handle in named.items():
        if name.casefold() == text.casefold():
            return handle
    raise simcord.SetupError(f"There is no “{text}” here. Try {' or '.join(list(named)[-2:])}.")
