"""What `/casino check` has found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, assert_never

from discord import ButtonStyle

from casino import refusals as no
from casino.admin.references import BonusRole, Holder, Lobby, Reference, Use
from casino.house_rules import Setting
from casino.language import tr, trn
from storage.economy.shop import Item
from storage.roles import Backlog
from storage.tournaments.leagues import League
from storage.tournaments.tournaments import Status, Tournament
from views import phone, routes
from views.admin.setting_words import BONUS_ROLES, LABELS, PARTS, part_of
from views.admin.stock import unchecked
from views.navigation import back
from views.refusals import explain, permission_name
from views.screen import FELT, GREY, RED, Button, Screen, numbered_pager, page
from views.text import and_more, dotted, inert, lines, paragraphs, sentences, when

_MOST_ON_A_PAGE = 3  # their buttons share a row


class Trouble(Enum):
    DELETED = auto()
    HIDDEN = auto()  # a channel, from the bot
    BARRED = auto()  # the lobby is where games are not played
    NOWHERE_TO_ANNOUNCE = auto()
    ROLE_REFUSED = auto()  # by Discord, for no reason that the bot can see


class Fault(NamedTuple):
    trouble: Trouble | no.Refusal
    about: Reference | Item | None = None


@dataclass(frozen=True)
class Findings:
    at: int
    complete: bool  # Discord answered about every role and channel
    faults: Sequence[Fault] = ()
    announced_in: int | None = None
    in_text: Sequence[int] = ()  # channels in which the bot may not attach a picture
    cards_to_upload: int = 0
    has_voice: bool = True
    hidden_channels: int = 0
    roles_given: Sequence[int] = ()  # as prizes, or in the shop
    prizes_with_powers: Sequence[int] = ()  # roles


class _Entry(NamedTuple):
    text: str
    mend: Button | None = None


def screen(found: Findings, number: int = 0) -> Screen:
    """The page of that number, from 0."""
    pages: list[list[_Entry]] = [[]]
    for entry in (*map(_entry, found.faults), *map(_Entry, _notes(found))):
        fuller = [*pages[-1], entry]
        too_tall = not phone.fits(_page(found, fuller, 1, 3))
        if pages[-1] and (too_tall or len(_buttons(fuller)) > _MOST_ON_A_PAGE):
            pages.append([])
        pages[-1].append(entry)
    number = min(number, len(pages) - 1)
    return _page(found, pages[number], number, len(pages))


def _page(found: Findings, entries: Sequence[_Entry], number: int, pages: int) -> Screen:
    if found.faults:
        title, colour = trn("{n} thing to mend", "{n} things to mend", len(found.faults)), RED
    elif found.complete:
        title, colour = tr("All is in order"), FELT
    else:
        title, colour = tr("I could not check everything"), GREY
    checked = tr("Checked {time}.", time=when(found.at, "T"))  # shows that Check again did
    embed = page(title, paragraphs(*(entry.text for entry in entries), checked), colour)
    if pages > 1:
        embed.set_footer(text=tr("Page {number} of {pages}", number=number + 1, pages=pages))
    rows = [
        _buttons(entries),
        numbered_pager(number, 1, pages, lambda near: routes.CheckupPage(near).id()),
        [Button(tr("Check again"), routes.Checkup().id()), back(routes.Desk())],
    ]
    return Screen(embed, rows, private=True)


def _buttons(entries: Sequence[_Entry]) -> list[Button]:
    return list(dict.fromkeys(entry.mend for entry in entries if entry.mend))


def _entry(fault: Fault) -> _Entry:
    if fault.about is None:
        return _Entry(f"⚠️ {_what_is_wrong(fault)}")
    holder = fault.about.holder if isinstance(fault.about, Reference) else fault.about
    return _Entry(lines(f"⚠️ **{_name(holder)}**", _what_is_wrong(fault)), _way_to(holder))


def _name(holder: Holder) -> str:
    match holder:
        case Setting():
            return tr(LABELS[holder.name])
        case BonusRole():
            return dotted(tr(BONUS_ROLES), str(holder.number))
        case Lobby():
            return tr("The lobby")
        case Item():
            return dotted(tr("Shop"), inert(holder.name, 50))
        case Tournament():
            return dotted(tr("Event"), inert(holder.terms.name, 50))
        case League():
            return dotted(tr("League"), inert(holder.name, 50))
        case Backlog():
            return f"<@&{holder.role_id}>"
    assert_never(holder)


def _way_to(holder: Holder) -> Button | None:
    """The screen on which it is mended. The lobby is mended from the channel that it goes to."""
    to: routes.Route
    match holder:
        case Setting():
            part = part_of(holder.name)
            label, to = tr(PARTS[part]), routes.SetupPart(part)
        case BonusRole():
            label, to = tr("Roles"), routes.BonusRoles()
        case Item():
            label, to = tr("Shop"), routes.StockPage(0)
        case Tournament() | League():
            label, to = tr("Host tools"), routes.HostTools()
        case Lobby() | Backlog():
            return None
    return Button(label, to.id(), ButtonStyle.primary)


def _what_is_wrong(fault: Fault) -> str:
    match fault:
        case Fault(no.RoleOutOfReach(), Reference(Backlog() as backlog)):
            mend = tr("Move my role above it in Server Settings > Roles.")
            return sentences(*_held_up(backlog), mend)
        case Fault(trouble, Reference(Backlog() as backlog)):
            return sentences(*_held_up(backlog), _what_is_wrong(Fault(trouble)))
        case Fault(Trouble.ROLE_REFUSED):
            return tr("Discord refused. Check my role's permissions. I try again every hour.")
        case Fault(Trouble.DELETED, Reference(holder, use, id)):
            return sentences(_what_is_deleted(holder, use, id), _how_to_replace(holder, use))
        case Fault(Trouble.HIDDEN, None):
            return tr("I cannot see this channel. Grant my role **View Channel** here.")
        case Fault(Trouble.HIDDEN):
            return tr("I cannot see a channel used for this. Grant my role **View Channel** there.")
        case Fault(Trouble.BARRED, Reference(id=channel_id)):
            return tr(
                "It is in {channel}, where games are not played. Run `/casino lobby` in a "
                "channel for play.",
                channel=f"<#{channel_id}>",
            )
        case Fault(no.BotLacks() as lack):
            return _lack(lack)
        case Fault(no.Refusal() as refusal):
            return explain(refusal)
    return tr("I may post in no channel, so a season's winner would go unannounced.")


def _held_up(backlog: Backlog) -> Iterator[str]:
    if backlog.to_give:
        yield trn(
            "I have yet to give it to {n} member.",
            "I have yet to give it to {n} members.",
            backlog.to_give,
        )
    if backlog.to_take:
        yield trn(
            "I have yet to take it back from {n} member.",
            "I have yet to take it back from {n} members.",
            backlog.to_take,
        )


def _what_is_deleted(holder: Holder, use: Use, id: int) -> str:
    if isinstance(holder, Setting) and holder.name == "play_role":
        return tr("The role has been deleted, so nobody can play.")
    if isinstance(holder, Setting | BonusRole):
        is_channel = use is Use.CHANNEL
        return tr("A channel has been deleted.") if is_channel else tr("The role has been deleted.")
    match use:
        case Use.CHANNEL:
            return tr("Its channel has been deleted.")
        case Use.ENTRY:
            return tr("The role needed to enter has been deleted, so nobody can join.")
        case Use.PRIZE:
            return tr("The role for its winner has been deleted.")
        case Use.SALE:
            return tr("Its role has been deleted, so nobody can buy it.")
        case Use.PING:
            return tr("The role that it pings has been deleted.")
        case Use.TEAM:
            team = holder.terms.team(id) if isinstance(holder, Tournament) else None
            return tr(
                "The role of the team {team} has been deleted, so nobody else can join it.",
                team=f"**{inert(team.name if team else '')}**",
            )
    assert_never(use)


def _how_to_replace(holder: Holder, use: Use) -> str:
    match holder:
        case Setting() | BonusRole():
            return tr("Pick another, or none.")
        case Lobby():
            return tr("Run `/casino lobby` in a channel for play.")
        case Item():
            return tr("Take it off sale.")
        case Tournament() if use is Use.CHANNEL:
            return tr("A host can cancel it, and hold it elsewhere.")
        case Tournament() if use is Use.ENTRY or holder.status == Status.WAITING:
            return tr("A host can pick another.")
        case League() if holder.open and use is Use.PRIZE:
            return tr("A host can pick another.")
        case League() if holder.open:
            return tr("A host can end it, and start one elsewhere.")
    return tr("It is too late to change that.")


def _lack(lack: no.BotLacks) -> str:
    missing = ", ".join(map(permission_name, lack.permissions))
    if lack.channel_id:
        return tr(
            "I lack **{permissions}** in {channel}. Grant it there to my role.",
            permissions=missing,
            channel=f"<#{lack.channel_id}>",
        )
    return tr(
        "I lack **{permissions}**. Grant it to my role in Server Settings > Roles.",
        permissions=missing,
    )


def roles_held_up() -> str:
    """For an admin who has come for something else."""
    return tr("⚠️ There is a role that I cannot give or take back. `/casino check` says why.")


def _notes(found: Findings) -> Iterator[str]:
    """What is worth knowing, and is no fault of the server's."""
    if not found.complete:
        yield tr("Discord did not answer about every role and channel. Check again shortly.")
    elif not found.faults:
        yield tr("I have the permissions that I need, and every channel and role is there.")
    if found.announced_in and not found.faults:
        yield tr("Seasons are announced in {channel}.", channel=f"<#{found.announced_in}>")
    for role_id in found.prizes_with_powers:
        yield tr(
            "⚠️ {role} is a prize, and whoever wins it can moderate or manage something here.",
            role=f"<@&{role_id}>",
        )
    if found.hidden_channels and found.roles_given:
        yield unchecked(found.roles_given, found.hidden_channels)
    if found.in_text:
        yield tr(
            "Shared tables are text only in {channels}. For pictures, grant my role "
            "**Attach Files**.",
            channels=and_more([f"<#{id}>" for id in found.in_text], 3),
        )
    if found.cards_to_upload:
        yield trn(
            "Some cards show as text until I have uploaded {n} more.",
            "Some cards show as text until I have uploaded {n} more.",
            found.cards_to_upload,
        )
    if not found.has_voice:
        yield explain(no.NoVoiceExtra())
