"""`/casino check`."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import discord
from discord import app_commands

from casino import refusals as no
from casino.admin import references
from casino.admin.references import Lobby, Reference, Use
from casino.house_rules import HouseRules
from cogs.admin.access import Duty, admit
from cogs.core.failures import UNREACHABLE
from cogs.core.permissions import (
    announcement_channel,
    check_can_grant,
    check_can_run_table,
    check_can_sell,
    count_hidden,
    has_powers,
    is_hidden,
    lacking,
)
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from storage.roles import Backlog
from views import routes
from views.admin import checkup as screens
from views.admin.checkup import Fault, Findings, Trouble
from views.play.deck import emoji_images

LOOK_UP_SECONDS = 1.0

Found = discord.abc.GuildChannel | discord.Thread | Trouble


class CheckCommand(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Checkup, self._show_checkup)
        services.routes.add(routes.CheckupPage, self._show_checkup)

    @app_commands.command(description="Check my permissions, and the channels and roles that I use")
    async def check(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show_checkup, routes.Checkup())

    async def _show_checkup(self, reply: Reply, route: routes.Checkup | routes.CheckupPage) -> None:
        admit(reply, Duty.RULES)
        reply.private_postscript = None  # which would send them here
        found = await examine(self.services, reply.interaction)
        page = route.page if isinstance(route, routes.CheckupPage) else 0
        await reply.show(screens.screen(found, page))


async def count_faults(services: Services, interaction: discord.Interaction) -> int:
    """For the desk. That the bot is no member of the server is one."""
    try:
        return len((await examine(services, interaction)).faults)
    except no.NotInvited:
        return 1


async def examine(services: Services, interaction: discord.Interaction) -> Findings:
    guild = services.client.get_guild(interaction.guild_id or 0)
    if guild is None:
        raise no.NotInvited
    now = int(interaction.created_at.timestamp())
    if guild.unavailable:  # it then has no roles and no channels, though none is deleted
        return Findings(now, complete=False)
    rules, named, items = await references.of(services.casino, guild.id)
    ids = list(dict.fromkeys(one.id for one in named if one.use is Use.CHANNEL))
    looked_up = await asyncio.gather(*(_look_up(guild, id) for id in ids))
    channels = {id: found for id, found in zip(ids, looked_up, strict=True) if found}

    faults = [*_of_references(guild, rules, named, channels)]
    faults += (
        Fault(no.TicketNeedsLimit(item.price, item.covers), item)
        for item in items
        if item.mints_without_end
    )
    if is_hidden(guild, here := interaction.channel_id or 0):
        faults += [] if here in ids else [Fault(Trouble.HIDDEN)]
    else:
        faults += map(Fault, _refused(partial(check_can_run_table, interaction)))
    if services.voice and (missing := lacking(guild.me.guild_permissions, ("connect", "speak"))):
        faults.append(Fault(no.BotLacks(missing)))
    news = announcement_channel(guild, rules)
    if news is None:
        faults.append(Fault(Trouble.NOWHERE_TO_ANNOUNCE))
    seen = [id for id in dict.fromkeys([here, *ids]) if not is_hidden(guild, id)]
    drawn_in = seen if services.pictures.on and rules.pictures else []
    given_out = (one.id for one in named if one.use in (Use.PRIZE, Use.SALE))
    prizes = dict.fromkeys(guild.get_role(one.id) for one in named if one.use is Use.PRIZE)
    return Findings(
        now,
        complete=len(channels) == len(ids),
        faults=[fault for at, fault in enumerate(faults) if fault not in faults[:at]],
        announced_in=news.id if news else None,
        in_text=[id for id in drawn_in if not services.pictures.may_attach(id)],
        hidden_channels=count_hidden(guild),
        roles_given=[id for id in dict.fromkeys(given_out) if guild.get_role(id)],
        prizes_with_powers=[role.id for role in prizes if role and has_powers(role)],
        cards_to_upload=len(emoji_images()) - len(services.deck.emojis),
        has_voice=services.voice is not None,
    )


async def _look_up(guild: discord.Guild, channel_id: int) -> Found | None:
    """None if Discord does not say. Only it can tell an archived thread from a deleted one."""
    if channel := guild.get_channel_or_thread(channel_id):
        return Trouble.HIDDEN if is_hidden(guild, channel_id) else channel
    try:
        return await asyncio.wait_for(guild.fetch_channel(channel_id), LOOK_UP_SECONDS)
    except discord.NotFound:
        return Trouble.DELETED
    except discord.Forbidden:
        return Trouble.HIDDEN
    except UNREACHABLE:
        return None


def _of_references(
    guild: discord.Guild,
    rules: HouseRules,
    named: Sequence[Reference],
    channels: Mapping[int, Found],
) -> Iterator[Fault]:
    for reference in named:
        if reference.use is not Use.CHANNEL:
            yield from _of_role(guild, reference)
        elif found := channels.get(reference.id):
            yield from _of_channel(rules, reference, found)


def _of_role(guild: discord.Guild, reference: Reference) -> Iterator[Fault]:
    role = guild.get_role(reference.id)
    check = {Use.PRIZE: check_can_grant, Use.SALE: check_can_sell}.get(reference.use)
    refusals = list(_refused(partial(check, role))) if role and check else []
    if isinstance(reference.holder, Backlog):
        if role:  # or else the next try ends the matter
            yield Fault(refusals[0] if refusals else Trouble.ROLE_REFUSED, reference)
    elif role is None:
        yield Fault(Trouble.DELETED, reference)
    else:
        for refusal in refusals:
            # A permission is one thing to mend, however many roles need it.
            yield Fault(refusal, None if isinstance(refusal, no.BotLacks) else reference)


def _of_channel(rules: HouseRules, reference: Reference, found: Found) -> Iterator[Fault]:
    if isinstance(found, Trouble):
        yield Fault(found, reference)
        return
    parent = found.parent if isinstance(found, discord.Thread) else None
    if isinstance(found, discord.Thread) and parent is None:  # deleted, and its threads with it
        yield Fault(Trouble.DELETED, reference)
        return
    send = "send_messages_in_threads" if parent else "send_messages"
    may = (parent or found).permissions_for(found.guild.me)
    if missing := lacking(may, ("view_channel", send, "embed_links")):
        yield Fault(no.BotLacks(missing, found.id))
    barred = rules.channels and not {found.id, (parent or found).id} & {*rules.channels}
    if barred and isinstance(reference.holder, Lobby):
        yield Fault(Trouble.BARRED, reference)


def _refused(check: Callable[[], None]) -> Iterator[no.Refusal]:
    try:
        check()
    except no.Refusal as refusal:
        yield refusal
