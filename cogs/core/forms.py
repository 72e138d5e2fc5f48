"""Taking a submitted form. A form cannot answer a form, so a refusal has a button for it."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import discord

from casino import refusals as no
from casino.language import tr
from cogs.core.drafts import Draft
from cogs.core.reply import Reply
from views.refusals import TRY_AGAIN
from views.screen import Button, Screen

MISTYPED = (
    *(no.BadAmount, no.OutsideLimits, no.CannotAfford, no.BetMissing, no.BadHandCount),
    *(no.BadNumber, no.TooLong, no.LimitsCrossed, no.BadTerms, no.RoleOutOfReach, no.CannotPing),
    *(no.BadTime, no.TimeMissing, no.TwoTimes, no.RangeOrOffset, no.UnknownZone),
    *(no.BadRoleLength, no.RoleHasPowers, no.InBox, no.GiftCapsClash, no.BonusTooSmall),
    *(no.CannotImport, no.BadPhrase, no.BotLacks, no.TicketNeedsLimit),
    *(no.GiftToSelf, no.GiftCap, no.CannotReceive, no.NotAPlayer),
    *(no.ChallengeToSelf, no.CannotChallenge, no.TooNewToStake, no.StakeOverCap),
    *(no.RivalCannotStake, no.EveryoneAsStaff, no.StaffRoleHandedOut),
)
"""The refusals that another try at the form can mend."""


async def submit(
    reply: Reply,
    opener: str,
    handle: Callable[[], Awaitable[object]],
    explain: Callable[[no.Refusal, Reply], Awaitable[Screen]],
) -> None:
    """`opener` is the id of the button that opens this form."""
    interaction, drafts = reply.interaction, reply.drafts
    data: Any = interaction.data
    changes = drafts.changes(interaction, data["custom_id"], reply.typed)
    earlier_refusal = reply.clicked if reply.clicked and _is_refusal(reply.clicked) else None
    if earlier_refusal:
        await reply.take_up(drafts.first_try(interaction))
    try:
        await handle()
    except MISTYPED as refusal:
        await reply.acknowledge()
        again = Button(tr(TRY_AGAIN), opener, discord.ButtonStyle.primary)
        explained = await explain(refusal, reply)
        ways_to_chips = explained.rows[0] if isinstance(refusal, no.CannotAfford) else ()
        await reply.send(replace(explained, rows=[[again, *ways_to_chips]]))
        if reply.shown_id:
            drafts.keep(reply.shown_id, Draft(changes, reply.origin if reply.clicked else None))
    if earlier_refusal:
        drafts.drop(earlier_refusal.id)
        await reply.delete_clicked()


@contextmanager
def naming_boxes(labels: Mapping[str, str]) -> Iterator[None]:
    """Within this, a refusal names a box and not an option. `labels` are English, by option."""
    try:
        yield
    except (no.BadAmount, no.OutsideLimits, no.BadNumber, no.TooLong) as refusal:
        if label := labels.get(_option_of(refusal).strip("`")):
            raise no.InBox(label, refusal) from refusal
        raise


def _option_of(refusal: no.BadAmount | no.OutsideLimits | no.BadNumber | no.TooLong) -> str:
    if isinstance(refusal, no.BadAmount):
        return refusal.field
    return refusal.label if isinstance(refusal, no.OutsideLimits) else refusal.option


def _is_refusal(message: discord.Message) -> bool:
    """Known by its first button, and not from memory, so that it is known after a restart too."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    labels = [getattr(button, "label", None) for row in rows for button in row.children]
    return message.flags.ephemeral and labels[:1] == [tr(TRY_AGAIN)]
