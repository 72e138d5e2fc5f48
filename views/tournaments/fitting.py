"""Keeping an event's screens to a phone: cut names, lines that can be spared, and pages."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from views import phone
from views.screen import Button, Screen, page, pager
from views.text import lines

_SHORTEST_NAME = 12
_TWO_LINES = 1.6  # some room is lost where a line breaks


class Spare(str):
    """A line that is left out if its screen is too tall, since it is also told a tap away."""


def apart(text: str) -> str:
    """With an empty line above it."""
    return f"\n{text}" if text else ""


def longest_name(most: int, is_too_wide: Callable[[int], bool]) -> int:
    """How many letters of a name there is room for."""
    if not is_too_wide(most):
        return most
    fitting = bisect_left(range(_SHORTEST_NAME + 1, most), True, key=is_too_wide)
    return _SHORTEST_NAME + fitting


def one_line(line: Callable[[int], str], most: int) -> str:
    """`line` is given the number of letters that the name in it may have."""
    wraps_anyway = phone.width(line(_SHORTEST_NAME)) > phone.LINE
    room = phone.LINE * (_TWO_LINES if wraps_anyway else 1)
    return line(longest_name(most, lambda letters: phone.width(line(letters)) > room))


def trimmed(draw: Callable[[str], Screen], text: Sequence[str]) -> Screen:
    """With as few of its spare lines left out as may be, the last first."""
    kept = [line for line in text if line]
    spare = [at for at, line in enumerate(kept) if isinstance(line, Spare)]
    while not phone.fits(screen := draw(lines(*kept))) and spare:
        del kept[spare.pop()]
    return screen


def paged(
    draw: Callable[[str, list[Button]], Screen],
    rows: Sequence[str],
    number: int,
    turn_to: Callable[[int], str],
    most: int,
) -> Screen:
    """A page, from 0, of as many rows as fit. `draw` is given their text, and the pager."""
    if len(rows) <= most and phone.fits(whole := draw(lines(*rows), [])):
        return whole
    room = phone.TALLEST - phone.height(draw("", pager(turn_to(0), None)))
    pages = in_pages(rows, room, most)
    number = min(number, len(pages) - 1)
    back, on = (turn_to(to) if 0 <= to < len(pages) else None for to in (number - 1, number + 1))
    return draw(lines(*pages[number]).lstrip(), pager(back, on))


def in_pages(rows: Sequence[str], room: int, most: int) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    used, empty = 0, phone.height(Screen(page("", "")))
    for row in rows:
        height = phone.height(Screen(page("", row))) - empty
        if pages[-1] and (used + height > room or len(pages[-1]) == most):
            pages.append([])
            used = 0
        pages[-1].append(row)
        used += height
    return pages
