"""Lines of CSV that a spreadsheet reads as they are meant."""

import csv
import io
import re
import unicodedata

from games.chips import Chips, two_decimals

LARGEST_FILE = 8 * 2**20  # Discord takes 10 MB from a bot
_DIGITS = 11  # as many as a spreadsheet's default format writes back


class File:
    """It is written a line at a time, so that no one step handles the whole."""

    def __init__(self, header: bytes) -> None:
        self.rows = 0
        self._written = io.BytesIO()
        self._written.write(header)

    def has_room_for(self, line: bytes) -> bool:
        return self._written.tell() + len(line) <= LARGEST_FILE

    def add(self, line: bytes) -> None:
        self.rows += 1
        self._written.write(line)

    @property
    def data(self) -> bytes:
        return self._written.getvalue()


class Files(list[File]):
    """As many as the lines take, each under the same header."""

    def __init__(self, header: bytes) -> None:
        super().__init__([File(header)])
        self._header = header

    def add(self, line: bytes) -> None:
        if not self[-1].has_room_for(line):
            self.append(File(self._header))
        self[-1].add(line)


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
