"""What was typed in a form that was refused, for when it is opened again. A restart forgets it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

import discord

from views.screen import Form

MOST = 1_000
LONGEST = 100
KEPT = timedelta(minutes=14)  # an interaction can edit its message for fifteen


class Draft(NamedTuple):
    typed: Mapping[str, str]
    origin: discord.Interaction  # the first try, which can still redraw the table


def _key(server: int | None, action: str) -> tuple[object, ...]:
    """The form, its owner and its table, whichever round that has reached."""
    return server, *action.split(":")[:3]


class Drafts:
    def __init__(self) -> None:
        self._drafts: dict[tuple[object, ...], Draft] = {}

    def keep(self, origin: discord.Interaction, action: str, typed: Mapping[str, str]) -> None:
        short = {name: text[:LONGEST] for name, text in typed.items()}
        self._drafts[_key(origin.guild_id, action)] = Draft(short, origin)
        if len(self._drafts) > MOST:
            del self._drafts[next(iter(self._drafts))]

    def find(self, server: int | None, action: str) -> Draft | None:
        draft = self._drafts.get(_key(server, action))
        return draft if draft and discord.utils.utcnow() - draft.origin.created_at < KEPT else None

    def drop(self, server: int | None, action: str) -> None:
        self._drafts.pop(_key(server, action), None)

    def fill_in(self, server: int | None, form: Form) -> Form:
        if (draft := self.find(server, form.action)) is None:
            return form
        fields = [replace(field, value=draft.typed.get(field.name, "")) for field in form.fields]
        return replace(form, fields=fields)
