"""Asking before something that cannot be undone."""

from collections.abc import Sequence
from dataclasses import replace

from casino.house import Caller
from storage.tournaments.tournaments import Terms
from views import routes
from views.screen import Screen, confirm, page
from views.tournaments.fitting import trimmed
from views.tournaments.terms import heading


def ask(
    caller: Caller, label: str, yes: type[routes.Answer], back: routes.Route, refusal: str = ""
) -> Screen:
    """Only the answers. Saying no leads `back`."""
    return replace(confirm("", label, yes, caller, refusal, back=back), content=None)


def about(terms: Terms, text: Sequence[str], answers: Screen) -> Screen:
    return trimmed(lambda kept: replace(answers, embed=heading(page("", kept), terms)), text)
