"""What a reader finds in a balance file, before any row is judged; and how large a file may be."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from casino.refusals import CannotImport, ImportFlaw

MAX_MEGABYTES = 10
MAX_ROWS = 250_000
MAX_COLUMNS = 200

Figure = str | Decimal

Members = list[tuple[str | None, Any]]
"""Values from JSON, each with the key that it was under, if it was not in a list."""


class Raw(NamedTuple):
    where: str
    id: str
    figures: list[Figure]  # to be added up
    id_is_text: bool = False  # so no spreadsheet or JSON reader can have rounded it
    flaw: str = ""
    empty_part: str = ""  # the name of a column that ought to have had a figure


@dataclass(frozen=True)
class Found:
    form: str
    rows: list[Raw]
    continental: bool = False  # semicolons, from a spreadsheet that writes 1.234,50
    left_out: Sequence[str] = ()  # the columns with numbers that are no part of a balance
    elsewhere: int = 0  # rows of other servers
    pages: tuple[frozenset[int], int] = (frozenset(), 0)  # those given, and how many there are


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise CannotImport(ImportFlaw.TOO_MANY_ROWS, [MAX_ROWS])
