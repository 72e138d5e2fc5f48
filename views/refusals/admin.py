"""The words for refusals that admins meet."""

import re
from typing import Any

from casino import refusals as no
from casino.language import figure, marktr, tr, trc
from casino.refusals import ImportFlaw
from views.refusals.boxes import in_box
from views.text import (
    chips,
    either,
    inert,
    name,
    option_name,
    sentences,
    span,
)

_PERMISSIONS = {
    "view_channel": marktr("View Channel"),
    "send_messages": marktr("Send Messages"),
    "send_messages_in_threads": marktr("Send Messages in Threads"),
    "embed_links": marktr("Embed Links"),
    "connect": marktr("Connect"),
    "speak": marktr("Speak"),
    "manage_guild": marktr("Manage Server"),
    "manage_events": marktr("Manage Events"),
    "manage_roles": marktr("Manage Roles"),
}


_IMPORT_FLAWS = {
    ImportFlaw.TOO_LARGE: marktr("The file is over {size} MB. Split it, and import each part."),
    ImportFlaw.TOO_MANY_ROWS: marktr(
        "The file has over {most} rows. Split it, and import each part."
    ),
    ImportFlaw.TOO_MANY_COLUMNS: marktr(
        "Line {line} has over {most} columns. Keep only the ids and balances."
    ),
    ImportFlaw.NOT_TEXT: marktr(
        "That is a workbook, archive or database. Save the balances as CSV."
    ),
    ImportFlaw.NO_BALANCES: marktr("The file has no balances for this server."),
    ImportFlaw.NO_COLUMNS: marktr(
        "No columns of user ids and balances were found. Give the file a header line such "
        "as: user_id,balance"
    ),
    ImportFlaw.COLUMN_TWICE: marktr("Line {line} names a column twice. Delete one of the two."),
    ImportFlaw.KEY_TWICE: marktr("The file gives {key} two values. Delete the one that is wrong."),
    ImportFlaw.BROKEN_CSV: marktr("Line {line} is not valid CSV ({detail}). Check its quotes."),
    ImportFlaw.BROKEN_JSON: marktr("The JSON is broken ({detail}). Export the file again."),
    ImportFlaw.UNKNOWN_JSON: marktr(
        "This JSON is neither a list of members nor members by their ids."
    ),
    ImportFlaw.WHICH_IDS: marktr(
        "The user ids could be in any of: {columns}. Run it again, naming the one as {ids}."
    ),
    ImportFlaw.WHICH_BALANCES: marktr(
        "The balance could be in any of: {columns}. Run it again, naming it as {balances}. "
        "Join its parts with +, as in wallet+bank."
    ),
    ImportFlaw.NO_SUCH_COLUMN: marktr(
        "No single column is called {name}. The file has: {columns}."
    ),
    ImportFlaw.TOO_MANY_KEYS: marktr(
        "The members have over {most} different keys. Keep only the balances."
    ),
    ImportFlaw.OTHER_SERVERS: marktr(
        "The file has no balances for server {server}. It has: {others}."
    ),
    ImportFlaw.RED_SECTION: marktr("Red's '{name}' section is damaged. Copy the file again."),
    ImportFlaw.RED_IS_GLOBAL: marktr("Red's is_global must be true or false. Copy the file again."),
    ImportFlaw.RED_OTHER_SERVERS: marktr(
        "Red's bank has no balances for server {server}. It has: {others}."
    ),
    ImportFlaw.BAD_SCALE: marktr(
        "The scale must be above zero, and written like 0.01, 1/1000 or 10%."
    ),
    ImportFlaw.NOT_HANDED_OVER: marktr("Discord did not hand over the file. Try again."),
    ImportFlaw.IMPORTED_SINCE: marktr(
        "This file has been imported since that preview. Nothing more was done."
    ),
    ImportFlaw.ERASED_SINCE: marktr(
        "A member was erased after that preview. Run the import again."
    ),
    ImportFlaw.NO_ROOM_SINCE: marktr(
        "A balance has grown since that preview, and would now pass a trillion. "
        "Run the import again."
    ),
}


def of_admins(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.PermissionNeeded(permission):
            return tr(
                "That needs the **{permission}** permission.",
                permission=permission_name(permission),
            )
        case no.BotLacks(permissions, channel_id):
            missing = ", ".join(map(permission_name, permissions))
            need = (
                tr(
                    "I need **{permissions}** in {channel} for that.",
                    permissions=missing,
                    channel=f"<#{channel_id}>",
                )
                if channel_id
                else tr("I need **{permissions}** for that.", permissions=missing)
            )
            return sentences(need, tr("Grant it to my role, and try again."))
        case no.ChannelHidden():
            return tr("I cannot see that channel. Grant my role **View Channel** there.")
        case no.RoleOutOfReach(role_id, of_bot):
            why = tr(
                "{role} can be a prize only if it is an ordinary role, below your highest.",
                role=f"<@&{role_id}>",
            )
            if of_bot:
                why = tr(
                    "{role} can be a prize only if it is an ordinary role, below my highest.",
                    role=f"<@&{role_id}>",
                )
            return sentences(why, tr("Move it in Server Settings > Roles, or pick another."))
        case no.InBox(label, why):
            return in_box(label, why)
        case no.UnknownZone(text, may_mean) if may_mean:
            zones = either([f"`{zone}`" for zone in may_mean])
            return tr(
                "“{text}” may mean {zones}. Write the one that you mean.",
                text=inert(text),
                zones=zones,
            )
        case no.UnknownZone(text):
            return tr(
                "I know no time zone “{text}”. Try `Europe/Paris` or `UTC+05:30`.", text=inert(text)
            )
        case no.SetAndCleared(setting):
            return tr(
                "That both sets and clears {option}. Do one or the other.",
                option=option_name(setting),
            )
        case no.GameOptionsApart():
            return tr("Give `game` together with `open` or with the limits to change.")
        case no.NoSideBet(title):
            return tr("{title} has no side bet. Use `min_bet` and `max_bet`.", title=title)
        case no.LimitsCrossed(limits, of_side_bet=True):
            return tr(
                "That would make the side bet {limits}. Keep the smallest side bet below the "
                "largest.",
                limits=span(limits),
            )
        case no.LimitsCrossed(limits):
            return tr(
                "That would make the limits {limits}. Keep the smallest bet below the largest.",
                limits=span(limits),
            )
        case no.CannotDisallow():
            return tr(
                "Only a listed channel can be disallowed, and not the last. List the ones "
                "for play with `allow_channel`, or use `clear` to allow them all."
            )
        case no.TooManyChannels(most):
            return tr(
                "At most {most} channels can be listed. Use `clear` to allow them all.", most=most
            )
        case no.TooManyBonusRoles(most):
            return tr(
                "At most {most} roles can have a larger bonus. Take one off first.", most=most
            )
        case no.GiftCapsClash():
            return tr(
                "With **{received}** at 0, nobody could receive a gift. To turn gifts off, set "
                "**{given}** to 0.",
                received=tr("Most received in a day"),
                given=tr("Most given in a day"),
            )
        case no.BonusTooSmall(bonus, cheapest):
            return tr(
                "A daily bonus of {bonus} would not cover the cheapest bet, {cheapest}, so "
                "a broke member could not play. Raise the bonus, or lower a game's smallest bet.",
                bonus=chips(bonus),
                cheapest=chips(cheapest),
            )
        case no.BanUnchanged(who, banned):
            return (
                tr("**{name}** is already banned.", name=name(who))
                if banned
                else tr("**{name}** is not banned.", name=name(who))
            )
        case no.NoOpenRound(id):
            return tr(
                "This server has no unfinished round {number}. Pick one of the suggestions.",
                number=id,
            )
        case no.RoleDeleted(item):
            return tr(
                "The role that **{item}** sells has been deleted, so nobody can buy it. Take it "
                "off sale, and add another role in its place.",
                item=inert(item, 50),
            )
        case no.PrizesPending():
            return tr("A tournament is about to pay its prizes. End the season once it has.")
        case no.OwnRound():
            return tr("You cannot void a round that you are playing in. Ask another admin.")
        case no.OwnOrder():
            return tr("That order is your own. Ask someone else to settle it.")
        case no.OwnRival():
            return tr("They are your rival in an event, a league or a challenge. Ask an admin.")
        case no.BanNeedsAnAdmin():
            return tr("Only an admin can ban an admin or one of the staff, or lift their ban.")
        case no.RolesUnknown():
            return tr("Discord did not say which roles they have. Try again shortly.")
        case no.EveryoneAsStaff():
            return tr("That would make everyone staff. Pick a role that you give by hand.")
        case no.StaffRoleHandedOut(role_id):
            return tr(
                "{role} cannot be the staff role and also one that is bought or won. "
                "Pick another role.",
                role=f"<@&{role_id}>",
            )
        case no.CannotImport():
            return sentences(tr("Nothing was imported."), inert(import_refusal(refusal), 700))
    return None


def import_refusal(
    refusal: no.CannotImport, ids: str = "id_column", balances: str = "balance_columns"
) -> str:
    """In plain text, since the command line shows it too, with its own names for the options."""
    words = _IMPORT_FLAWS.get(refusal.flaw)
    if words is None:
        return str(refusal.flaw)
    named: dict[str, Any] = dict(zip(re.findall(r"{(\w+)}", words), refusal.figures, strict=False))
    if "most" in named:
        named["most"] = figure(named["most"])
    return tr(words, **named | {"ids": trc("option", ids), "balances": trc("option", balances)})


def permission_name(permission: str) -> str:
    return tr(_PERMISSIONS.get(permission) or permission.replace("_", " ").title())
