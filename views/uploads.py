"""Files that are larger than Discord takes."""

from dataclasses import replace
from math import ceil

from casino.language import tr
from views.screen import Screen
from views.text import lines

_MEGABYTE = 2**20


def within(limit: int, screen: Screen) -> Screen:
    """The screen, with a warning in place of each file of more bytes than that."""
    warnings = [
        tr(
            "⚠️ I could not attach `{file}`. It is {size} MB, and Discord takes {limit} MB in this "
            "server. Boosts raise that limit.",
            file=name,
            size=ceil(len(data) / _MEGABYTE),
            limit=limit // _MEGABYTE,
        )
        for name, data in screen.files
        if len(data) > limit
    ]
    if not warnings:
        return screen
    kept = [(name, data) for name, data in screen.files if len(data) <= limit]
    content = lines(screen.content or "", *warnings)
    return replace(screen, content=content, file=None, more_files=kept)
