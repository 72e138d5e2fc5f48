"""Finds each member's id and balance in another bot's export. `balance_rows` judges them."""

from collections.abc import Sequence
from dataclasses import replace

from casino.importing import columns, csv_files, joined_keys, json_files, json_text
from casino.importing.columns import Picks
from casino.importing.found import MAX_MEGABYTES, Found, check_rows
from casino.language import tr
from casino.refusals import CannotImport, ImportFlaw
from casino.saved_text import decode, unfenced

NO_PICKS = Picks()


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise CannotImport(ImportFlaw.TOO_LARGE, [MAX_MEGABYTES])


def read(data: bytes, server: int, picks: Picks = NO_PICKS, more: Sequence[bytes] = ()) -> Found:
    """Any `more` files are further pages of the same list."""
    check_size(sum(map(len, (data, *more))))
    files = [_read_one(one, server, picks) for one in (data, *more)]
    found = _together(files) if more else files[0]
    if not found.rows:
        raise CannotImport(ImportFlaw.NO_BALANCES)
    return found


def _read_one(data: bytes, server: int, picks: Picks) -> Found:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"SQLite format")):
        raise CannotImport(ImportFlaw.NOT_TEXT)
    text = unfenced(decode(data))
    read_text = json_files.read if json_text.is_json(text) else csv_files.read
    found = joined_keys.of_this_server(read_text(text, server, picks), server)
    in_doubt = [name for name in found.left_out if not columns.is_no_balance(name)]
    return replace(found, left_out=list(dict.fromkeys(in_doubt)))


def _together(files: list[Found]) -> Found:
    check_rows(sum(len(found.rows) for found in files))
    rows = [
        raw._replace(where=tr("{row} of file {number}", row=raw.where, number=number))
        for number, found in enumerate(files, 1)
        for raw in found.rows
    ]
    return Found(
        "; ".join(dict.fromkeys(found.form for found in files if found.rows)),
        rows,
        all(found.continental for found in files),
        list(dict.fromkeys(name for found in files for name in found.left_out)),
        sum(found.elsewhere for found in files),
        (frozenset().union(*(f.pages[0] for f in files)), max(f.pages[1] for f in files)),
    )
