"""What was typed in a form that was refused, for when it is opened again. A restart forgets it."""

from collections.abc import Mapping
from dataclasses import replace

from views.screen import Form

MOST = 1_000
LONGEST = 100


class Drafts:
    def __init__(self) -> None:
        self._typed: dict[tuple[int | None, str], Mapping[str, str]] = {}  # by server and form

    def keep(self, server: int | None, action: str, typed: Mapping[str, str]) -> None:
        self._typed[server, action] = {name: text[:LONGEST] for name, text in typed.items()}
        if len(self._typed) > MOST:
            del self._typed[next(iter(self._typed))]

    def drop(self, server: int | None, action: str) -> None:
        self._typed.pop((server, action), None)

    def fill_in(self, server: int | None, form: Form) -> Form:
        if (typed := self._typed.get((server, form.action))) is None:
            return form
        return replace(form, fields=[replace(f, value=typed.get(f.name, "")) for f in form.fields])
