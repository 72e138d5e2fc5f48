"""What `/casino check` has found."""

from collections.abc import Sequence

import discord

from casino import refusals as no
from casino.language import tr, trn
from views.refusals import explain, permission_name
from views.screen import FELT, RED, Screen, page
from views.text import lines

MOST = 12


def _fault(fault: no.Refusal) -> str:
    if not isinstance(fault, no.BotLacks):
        return explain(fault)
    missing = ", ".join(map(permission_name, fault.permissions))
    if fault.channel_id:
        return tr(
            "I lack **{permissions}** in {channel}. Grant it there to my role.",
            permissions=missing,
            channel=f"<#{fault.channel_id}>",
        )
    return tr(
        "I lack **{permissions}**. Grant it to my role in Server Settings > Roles.",
        permissions=missing,
    )


def _without_pictures(channel_ids: Sequence[int]) -> str:
    if not channel_ids:
        return ""
    return tr(
        "Shared tables are text only in {channels}. For pictures, grant my role **Attach Files**.",
        channels=", ".join(f"<#{id}>" for id in list(dict.fromkeys(channel_ids))[:MOST]),
    )


def screen(
    faults: Sequence[no.Refusal],
    news: discord.TextChannel | None,
    to_upload: int,
    in_text: Sequence[int] = (),
) -> Screen:
    """`in_text` has the channels in which the bot may not attach a picture."""
    found = list(dict.fromkeys(map(_fault, faults)))
    if news is None:
        found.append(tr("I may post in no channel, so a season's winner would go unannounced."))
    text = lines(
        *(f"- {fault}" for fault in found[:MOST]),
        tr("Mend these, and check again for the rest.") if len(found) > MOST else "",
        ""
        if found
        else tr("I have the permissions that I need, and every channel and role is there."),
        tr("Seasons are announced in {channel}.", channel=f"<#{news.id}>") if news else "",
        _without_pictures(in_text),
        trn(
            "Some cards show as text until I have uploaded {n} more.",
            "Some cards show as text until I have uploaded {n} more.",
            to_upload,
        )
        if to_upload
        else "",
    )
    title = (
        trn("{n} thing to mend", "{n} things to mend", len(found))
        if found
        else tr("All is in order")
    )
    return Screen(page(title, text, RED if found else FELT), private=True)
