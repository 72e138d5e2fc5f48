"""A file of a member's data, as JSON that is written a row at a time."""

import json
from collections.abc import Iterable, Mapping

FULL_AT = 4 * 2**20  # bytes, well within what Discord lets a bot attach

_ON_ONE_LINE = json.JSONEncoder(ensure_ascii=False)  # several times quicker than with an indent
_INDENTED = json.JSONEncoder(ensure_ascii=False, indent=1)


class DataFile:
    """One object: the fields of a summary, and then lists with a line for each row."""

    def __init__(self, summary: Mapping[str, object], empty_lists: Iterable[str] = ()) -> None:
        self._summary = summary
        self._lists = {name: bytearray() for name in empty_lists}
        self._size = 0

    @property
    def is_full(self) -> bool:
        return self._size >= FULL_AT

    def add(self, list_name: str, row: object) -> None:
        rows = self._lists.setdefault(list_name, bytearray())
        line = (b",\n " if rows else b"\n ") + _ON_ONE_LINE.encode(row).encode()
        rows += line
        self._size += len(line)

    @property
    def data(self) -> bytes:
        pieces: list[bytes | bytearray] = []
        for name, value in self._summary.items():
            pieces += [b",\n", f'"{name}": {_INDENTED.encode(value)}'.encode()]
        for name, rows in self._lists.items():
            pieces += [b",\n", f'"{name}": ['.encode(), rows, b"]"]
        return b"".join([b"{\n", *pieces[1:], b"\n}\n"])  # no comma before the first
