"""Fitting a screen on a phone: 600 pixels from the bot's name to the last button, at 390 wide."""

from collections.abc import Callable
from enum import IntEnum, auto

from views.screen import Screen

TALLEST = 600


class Trim(IntEnum):
    """How much a screen has given up. Each includes those before it."""

    NOTHING = auto()
    DEALERS_LINE = auto()
    EARNED_LINES = auto()
    PICTURE = auto()


def height(screen: Screen) -> int:
    """An estimate, in pixels."""
    text = screen.embed.description or "" if screen.embed else ""
    lines = sum(1 + len(line) // 90 for line in text.splitlines())
    return (
        90 + 22 * lines + 40 * len([row for row in screen.rows if row]) + 165 * bool(screen.scene)
    )


def fitted(draw: Callable[[Trim], Screen]) -> Screen:
    """The fullest form of a screen that fits, or else its barest."""
    for trim in Trim:
        screen = draw(trim)
        if height(screen) <= TALLEST:
            break
    return screen
