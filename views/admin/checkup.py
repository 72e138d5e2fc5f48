"""What `/casino check` has found."""

from collections.abc import Sequence

import discord

from casino import refusals as no
from views.refusals import explain, permission_name
from views.screen import FELT, RED, Screen, page
from views.text import count, lines

MOST = 12


def _fault(fault: no.Refusal) -> str:
    if not isinstance(fault, no.BotLacks):
        return explain(fault)
    missing = ", ".join(map(permission_name, fault.permissions))
    if fault.channel_id:
        return f"I lack **{missing}** in <#{fault.channel_id}>. Grant it there to my role."
    return f"I lack **{missing}**. Grant it to my role in Server Settings > Roles."


def screen(
    faults: Sequence[no.Refusal], news: discord.TextChannel | None, to_upload: int
) -> Screen:
    found = list(dict.fromkeys(map(_fault, faults)))
    if news is None:
        found.append("I may post in no channel, so a season's winner would go unannounced.")
    text = lines(
        *(f"- {fault}" for fault in found[:MOST]),
        "Mend these, and check again for the rest." if len(found) > MOST else "",
        "" if found else "I have the permissions that I need, and every channel and role is there.",
        f"Seasons are announced in <#{news.id}>." if news else "",
        f"Some cards show as text until I have uploaded {to_upload} more." if to_upload else "",
    )
    title = f"{count(len(found), 'thing')} to mend" if found else "All is in order"
    return Screen(page(title, text, RED if found else FELT), private=True)
