"""What one message or form holds, as plain data until the moment that it is sent."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Any, Literal

import discord
from discord import ButtonStyle

from casino.house import Caller
from casino.language import marktr, tr
from views import markup, routes
from views.dealer import Cue
from views.pictures.scene import Scene

FELT = discord.Colour(0x1F8B5B)
GOLD = discord.Colour(0xF2C14E)
RED = discord.Colour(0xC8404E)
GREY = discord.Colour(0x8A8F98)

BY_RANK, BY_AGE = (marktr("Previous"), marktr("Next")), (marktr("Newer"), marktr("Older"))

IN_A_ROW = 3  # buttons that a phone has room for
_CHANNELS = [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]
_PICKED: dict[str, Any] = {
    "role": discord.Role,
    "channel": discord.abc.GuildChannel,
    "member": discord.User,
}


@dataclass(frozen=True)
class Button:
    label: str
    action: str  # a route's id, or a link's address
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


@dataclass(frozen=True)
class Screen:
    embed: discord.Embed | None = None
    rows: Sequence[Sequence[Button]] = ()
    content: str | None = None
    private: bool = False
    file: tuple[str, bytes] | None = None  # its name and contents
    cue: Cue | None = None  # the call that is written on it, for the dealer's voice
    more_files: Sequence[tuple[str, bytes]] = ()
    in_english: bool = False  # its content, until it is sent
    scene: Scene | None = None  # for its picture. The text is complete without it.
    pings: Sequence[int] = ()  # user ids, which its content mentions

    def __post_init__(self) -> None:
        if self.embed:
            markup.fit(self.embed, self.content or "")

    @property
    def files(self) -> list[tuple[str, bytes]]:
        return list(filter(None, (self.file, *self.more_files)))

    def view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for button in row:
                is_link = button.style is ButtonStyle.link
                view.add_item(
                    discord.ui.Button(
                        label=button.label,
                        custom_id=None if is_link else button.action,
                        url=button.action if is_link else None,
                        style=button.style,
                        disabled=not button.enabled,
                        row=number,
                    )
                )
        # Clicks are routed by their id. A view left running would be kept in memory for ever.
        view.stop()
        return view


def notice(text: str) -> Screen:
    return Screen(content=text, private=True)


def fixed_notice(text: str) -> Screen:
    """One that is made before any reader is known."""
    return Screen(content=text, private=True, in_english=True)


def confirm(
    text: str,
    label: str,
    route: type[routes.Answer],
    caller: Caller,
    refusal: str = "",
    *,
    back: routes.Route | None = None,
) -> Screen:
    """Asks first. The proposal is known by the interaction that made it. Cancel leads `back`."""
    yes = route(caller.interaction_id).id(caller.user_id)
    no = routes.Cancel.leading_to(back, caller.interaction_id).id(caller.user_id)
    buttons = [Button(refusal or tr("Cancel"), no), Button(label, yes, ButtonStyle.danger)]
    return Screen(content=text, rows=[buttons], private=True)


def in_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    return [buttons[at : at + IN_A_ROW] for at in range(0, len(buttons), IN_A_ROW)]


def pager(back: str | None, on: str | None, labels: tuple[str, str] = BY_RANK) -> list[Button]:
    """Both buttons stay where they are, and go altogether if there is only one page."""
    if not back and not on:
        return []
    return [
        Button(tr(label), to or routes.Nowhere(label).id(), enabled=bool(to))
        for label, to in zip(labels, (back, on), strict=True)
    ]


def numbered_pager(number: int, size: int, total: int, to: Callable[[int], str]) -> list[Button]:
    """For the page of that number, from 0, in a list of known length."""
    back, on = (to(near) if 0 <= near * size < total else None for near in (number - 1, number + 1))
    return pager(back, on)


def fits(description: str) -> bool:
    return len(description.encode("utf-16-le")) // 2 <= 4096


def page(title: str, text: str, colour: discord.Colour = FELT) -> discord.Embed:
    return discord.Embed(title=title, description=text, colour=colour)


@dataclass(frozen=True)
class Field:
    """A box to type in, or a select. A select's value is its choices, with spaces between."""

    name: str
    label: str
    hint: str
    value: str = ""
    required: bool = True
    options: Mapping[str, str] | None = None  # labels, by value
    picks: Literal["", "role", "channel", "member"] = ""
    most: int = 1

    def control(self) -> discord.ui.Item[discord.ui.Modal]:
        chosen = self.value.split()
        common: dict[str, Any] = {"custom_id": self.name, "required": self.required}
        if not self.options and not self.picks:
            return discord.ui.TextInput(**common, default=self.value or None)
        common |= {"min_values": int(self.required), "max_values": self.most}
        if self.options:
            options = [
                discord.SelectOption(label=label, value=value, default=value in chosen)
                for value, label in self.options.items()
            ]
            return discord.ui.Select(**common, options=options)
        kind = _PICKED[self.picks]
        common["default_values"] = [discord.Object(int(id), type=kind) for id in chosen]
        if self.picks == "member":
            return discord.ui.UserSelect(**common)
        if self.picks == "role":
            return discord.ui.RoleSelect(**common)
        return discord.ui.ChannelSelect(
            **common, channel_types=_CHANNELS[: 2 if self.most == 1 else None]
        )


def yes_or_no(name: str, label: str, hint: str, value: bool) -> Field:
    return Field(
        name, label, hint, "yes" if value else "no", options={"yes": tr("Yes"), "no": tr("No")}
    )


def role_field(name: str, label: str, hint: str, role_id: int | None) -> Field:
    return Field(name, label, hint, str(role_id or ""), required=False, picks="role")


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):x}"


def _crc(field: Field, text: str) -> str:
    if field.most > 1:  # a select's choices come back in any order
        text = " ".join(sorted(text.split(), key=lambda choice: (len(choice), choice)))
    return checksum(text)


def digest(fields: Sequence[Field]) -> str:
    """For a form's id, so that a box left alone cannot undo what has happened meanwhile."""
    return ".".join(_crc(field, field.value) for field in fields)


@dataclass(frozen=True)
class Form:
    title: str
    action: str
    fields: Sequence[Field]
    text: str = ""

    def changes(self, typed: Mapping[str, str], held: str = "") -> dict[str, str]:
        """What was submitted that differs from what the form held, or from an earlier `digest`."""
        now = ((field, typed.get(field.name, "").strip()) for field in self.fields)
        before = (held or digest(self.fields)).split(".")
        # A form that was opened before an upgrade lacks the boxes that have been added since.
        boxes = zip(now, before, strict=False)
        return {field.name: text for (field, text), was in boxes if _crc(field, text) != was}

    def modal(self) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=self.title, custom_id=self.action)
        if self.text:
            modal.add_item(discord.ui.TextDisplay(self.text))
        for field in self.fields:
            hint = (
                shorten(field.hint, 100, placeholder="…") or None
            )  # a large balance can overfill one
            modal.add_item(
                discord.ui.Label(text=field.label, description=hint, component=field.control())
            )
        modal.stop()  # as with a view
        return modal
