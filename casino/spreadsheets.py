"""Lines of CSV that a spreadsheet reads as they are meant."""

import csv
import io
import re
import unicodedata

from games.chips import Chips, two_decimals

_DIGITS = 11  # as many as a spreadsheet's default format writes back


def line(*cells: str) -> bytes:
    written = io.StringIO()
    csv.writer(written).writerow(cells)
    return written.getvalue().encode()


def header(*names: str) -> bytes:
    """It begins with the mark by which Excel knows UTF-8."""
    return "\N{ZERO WIDTH NO-BREAK SPACE}".encode() + line(*names)


def user(user_id: int) -> str:
    """As a mention, an id is text, and no spreadsheet rounds it."""
    return f"<@{user_id}>"


def text(name: str) -> str:
    """A name that stays in one cell whatever the separator, and cannot start a formula."""
    name = "".join(" " if unicodedata.category(letter)[0] in "CZ" else letter for letter in name)
    name = re.sub('[,;|"]', " ", name).strip()
    return f"'{name}" if name and not name[0].isalpha() else name


def chips(amount: Chips) -> str:
    figure = two_decimals(amount).removesuffix(".00")
    return f"{figure} chips" if len(figure) > _DIGITS else figure
