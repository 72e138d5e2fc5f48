"""What was changed in a form that was refused, for its Try again. A restart forgets it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

import discord

from views.screen import Field, Form

MOST = 2_000
EDITABLE = timedelta(minutes=14)  # an interaction can edit its message for fifteen


class Draft(NamedTuple):
    changes: Mapping[str, str]  # the other boxes are filled afresh, so they undo nothing
    first_try: discord.Interaction | None  # which can redraw where the form was first opened


class Drafts:
    def __init__(self) -> None:
        self._opened: dict[tuple[int | None, int, str], list[Field]] = {}  # before any draft
        self._drafts: dict[int, Draft] = {}  # by the message that refused them

    def fill_in(self, opening: discord.Interaction, form: Form) -> Form:
        """Note what a form holds as it opens. From a refusal, it gets that draft's changes."""
        _remember(self._opened, (opening.guild_id, opening.user.id, form.action), [*form.fields])
        if (draft := self._draft_of(opening)) is None:
            return form
        fields = [replace(box, value=draft.changes.get(box.name, box.value)) for box in form.fields]
        return replace(form, fields=fields)

    def changes(
        self, submission: discord.Interaction, action: str, typed: Mapping[str, str]
    ) -> dict[str, str]:
        """The boxes that were changed since the form was opened."""
        fields = self._opened.pop((submission.guild_id, submission.user.id, action), [])
        return Form("", action, fields).changes(typed) if fields else {}

    def keep(self, refusal_id: int, draft: Draft) -> None:
        _remember(self._drafts, refusal_id, draft)

    def drop(self, refusal_id: int) -> None:
        self._drafts.pop(refusal_id, None)

    def first_try(self, retry: discord.Interaction) -> discord.Interaction | None:
        draft = self._draft_of(retry)
        first = draft.first_try if draft else None
        return first if first and discord.utils.utcnow() - first.created_at < EDITABLE else None

    def _draft_of(self, interaction: discord.Interaction) -> Draft | None:
        return self._drafts.get(interaction.message.id) if interaction.message else None


def _remember(kept: dict[Any, Any], key: object, value: object) -> None:
    kept.pop(key, None)
    kept[key] = value
    if len(kept) > MOST:
        del kept[next(iter(kept))]
