"""Plays the real bot to each screen. It goes by routes, so that any language will do.

A play yields each of its screens with a name. It is played once as on an ordinary night, and once
at its fullest.
"""

from tests.browser.plays import (
    challenges,
    desk,
    economy,
    events,
    home,
    results,
    series,
    setup,
    tables,
    teams,
    verify,
)
from tests.browser.plays.night import PLAYS, Night

__all__ = [
    "PLAYS",
    "Night",
    "challenges",
    "desk",
    "economy",
    "events",
    "home",
    "results",
    "series",
    "setup",
    "tables",
    "teams",
    "verify",
]
