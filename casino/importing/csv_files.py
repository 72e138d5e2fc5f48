"""Balances in a table of text."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from casino.importing import columns, json_files, json_text, stores
from casino.importing.columns import LONGEST_NAME, Columns, Picks, id_like, number_like
from casino.importing.found import MAX_COLUMNS, Found, Members, Raw, check_rows
from casino.language import tr
from casino.refusals import CannotImport, ImportFlaw

_SAMPLE, _HEAD = 100, 2**20  # rows, and characters
_TOTAL_ROW = re.compile(r"\W*(totals?|sum)\W*(\(.*\))?:?", re.IGNORECASE)
_LEAD, _GROUP = re.compile(r"\D?[0-9]{1,3}"), re.compile(r"[0-9]{3}(\.[0-9]+)?")

Rows = list[tuple[int, list[str]]]


class _Layout(NamedTuple):
    columns: Columns
    names: list[str]
    header: list[str] | None
    skip: int  # lines up to and including the header
    width: int
    numeric: set[int]  # going by the first rows


class _Store(NamedTuple):
    key: int
    value: int
    width: int
    left_out: list[str]


def _table(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if len(cells) == 1 and delimiter in cells[0]:  # a spreadsheet took the line for a cell
                cells = next(csv.reader([cells[0].replace("\n", " ")], delimiter=delimiter))
            if len(cells) > MAX_COLUMNS:  # a spreadsheet may write thousands of empty ones
                if "".join(cells[MAX_COLUMNS:]).strip():
                    raise CannotImport(ImportFlaw.TOO_MANY_COLUMNS, [line, MAX_COLUMNS])
                del cells[MAX_COLUMNS:]
            if "".join(cells).strip():
                yield line, list(map(str.strip, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise CannotImport(ImportFlaw.BROKEN_CSV, [line, error]) from error


def _cell(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _find_header(top: Rows) -> tuple[int, list[str] | None] | None:
    """The lines to skip, and the header if there is one. None if nothing here is a table."""
    above: Rows = []
    for line, cells in top:
        if len(cells) < 2:
            continue
        keys = set(map(columns.key, cells))
        if not keys.isdisjoint(columns.IDS) and any(map(columns.is_money, cells)):
            return line, cells
        ids = [cell for cell in cells if id_like(cell) and not re.search("[;\t|]", cell)]
        if ids and any(number_like(cell) for cell in cells if cell not in ids[:1]):
            return above[-1] if above else (line - 1, None)
        wordy = not keys.isdisjoint(columns.IDS) or not any(map(number_like, cells))
        if sum(map(bool, cells)) > 1 and not any(map(id_like, cells)) and (wordy or not above):
            above.append((line, cells))
    return None


def _layout(top: Rows, picks: Picks) -> _Layout | None:
    if (found := _find_header(top)) is None:
        return None
    skip, header = found
    rows = [cells for line, cells in top if line > skip and cells != header]
    width = len(header or rows[0])
    names = [_cell(header or [], at) or tr("column {number}", number=at + 1) for at in range(width)]
    sample = [[cell for row in rows if (cell := _cell(row, at))] for at in range(width)]
    ids = [sum(map(id_like, cells)) for cells in sample]
    ids = [
        count if 2 * count >= len(cells) or columns.key(name) in columns.IDS else 0
        for count, cells, name in zip(ids, sample, names, strict=True)
    ]
    numeric = {
        at
        for at, cells in enumerate(sample)
        if 2 * sum(map(bool, map(number_like, cells))) > len(cells)
    }

    def adds_up(total: int, parts: list[int]) -> bool:
        return columns.sums_agree([(_cell(r, total), [_cell(r, at) for at in parts]) for r in rows])

    keys = list(map(columns.key, names))
    twice = {at for at, key in enumerate(keys) if keys.count(key) > 1}
    if not picks.balances and any(
        columns.is_money(names[at]) or keys[at] in columns.IDS for at in twice
    ):
        raise CannotImport(ImportFlaw.COLUMN_TWICE, [skip])
    chosen = columns.choose(names, ids, numeric, picks, adds_up)
    if (
        len(lengths := set(map(len, rows))) == 1
        and len(rows) > 1
        and not any(any(r[width:]) for r in rows)
    ):
        width = max(width, *lengths)  # every row ends in a separator
    return _Layout(chosen, names, header, skip, width, numeric)


def read(text: str, server: int, picks: Picks) -> Found:
    check_rows(text.count("\n") // 4)
    start = "\n".join(text[:_HEAD].split("\n", 500)[:500])
    refusals = []
    for delimiter in ",;\t|":
        top = []
        try:
            for line, cells in islice(_table(start, delimiter), _SAMPLE):
                top.append((line, [cell[:LONGEST_NAME] for cell in cells]))
        except CannotImport as error:  # perhaps only the wrong delimiter
            refusals += [error] if error.flaw is ImportFlaw.TOO_MANY_COLUMNS else []
        if store := _store_layout(top):
            return _store(text, delimiter, store, server, picks)
        try:
            layout = _layout(top, picks)
        except CannotImport as error:
            refusals.append(error)
        else:
            if layout:
                return _rows(text, delimiter, layout, server)
    raise refusals[0] if refusals else CannotImport(ImportFlaw.NO_COLUMNS)


def _store_layout(top: Rows) -> _Store | None:
    """Of a key-value store's table, whose keys name parts or whose values are JSON."""
    rows = [cells for _, cells in top if any(map(id_like, cells)) and sum(map(bool, cells)) > 1]
    used = {at for cells in rows for at, cell in enumerate(cells) if cell}
    key = next((at for cells in rows for at, cell in enumerate(cells) if _is_key(cell)), None)
    if key is None:
        return None
    names_parts = any(stores.names_a_part(_cell(cells, key)) for cells in rows)
    others = sorted(used - {key})
    if len(others) == 1:
        holds_json = any(_cell(cells, others[0]).startswith("{") for cells in rows)
        return _Store(key, others[0], max(used) + 1, []) if names_parts or holds_json else None
    for _, header in top if names_parts else ():
        if values := [at for at in others if _cell(header, at).lower() in stores.VALUES]:
            whole = (row for row in rows if len(row) == len(header))
            numbers = {at for row in whole for at in others if number_like(_cell(row, at))}
            numeric = sorted(numbers - {values[0]})
            return _Store(key, values[0], len(header), [_cell(header, at) for at in numeric])
    return None


def _is_key(cell: str) -> bool:
    return id_like(cell) and not re.search(r"[\s,;{]", cell)


def _store(text: str, delimiter: str, layout: _Store, server: int, picks: Picks) -> Found:
    json_text.check_values(text)
    entries: Members = []
    for _, cells in _table(text, delimiter):
        if not _is_note(cells):
            spilt = len(cells) - layout.width if any(cells[layout.width :]) else 0  # as 1,250 does
            value = delimiter.join(cells[layout.value : layout.value + spilt + 1])
            entries.append((_cell(cells, layout.key), stores.opened(value)))
            check_rows(len(entries))
    found = json_files.read_store("CSV", entries, server, picks)
    left_out = [*found.left_out, *layout.left_out]
    return replace(found, continental=delimiter == ";", left_out=left_out)


def _rows(text: str, delimiter: str, layout: _Layout, server: int) -> Found:
    chosen, rows, elsewhere = layout.columns, [], 0
    unused = set(range(len(layout.names))) - {chosen.id, *chosen.balances, *chosen.servers}
    wordy = set(unused)
    for line, cells in _table(text, delimiter):
        if line <= layout.skip or _is_note(cells) or cells == layout.header:
            continue
        cells, flaw = _regrouped(cells, layout) if delimiter == "," else (cells, "")
        if not flaw and any(cells[layout.width :]):
            flaw = tr("it has more cells than the header")
        if not all(columns.is_ours(_cell(cells, at), server) for at in chosen.servers):
            elsewhere += 1
            continue
        held = chosen.balances
        if chosen.parts and not _cell(cells, held[0]):
            held = chosen.parts
        where, figures = tr("line {number}", number=line), [_cell(cells, at) for at in held]
        # An empty bank beside a full pocket is usual. An empty pocket is not.
        empty_part = "" if figures[0] else layout.names[held[0]]
        rows.append(
            Raw(where, _cell(cells, chosen.id), [*figures], flaw=flaw, empty_part=empty_part)
        )
        check_rows(len(rows))
        wordy -= {at for at, cell in enumerate(cells) if at in wordy and number_like(cell)}
    left_out = chosen.left_out(layout.names, unused - wordy)
    return Found(chosen.describe("CSV", layout.names), rows, delimiter == ";", left_out, elsewhere)


def _is_note(cells: list[str]) -> bool:
    """A comment or a total."""
    note = cells[0].startswith(("#", "//")) or _TOTAL_ROW.fullmatch(cells[0][:30])
    return bool(note and not any(map(id_like, cells)))


def _regrouped(cells: list[str], layout: _Layout) -> tuple[list[str], str]:
    """Typed by hand, 1,250 is often left without its quotes. Returns any flaw too."""

    def is_joint(at: int) -> bool:
        return bool(_GROUP.fullmatch(_cell(cells, at)) and _LEAD.fullmatch(cells[at - 1]))

    if any(cells[layout.width :]):
        while not cells[-1]:
            cells.pop()
        joints = [at for at in range(1, len(cells)) if is_joint(at)]
        if len(joints) == len(cells) - layout.width:
            for at in reversed(joints):
                cells[at - 1 : at + 1] = [f"{cells[at - 1]},{cells[at]}"]
        return cells, ""
    for at in (balance + 1 for balance in layout.columns.balances):
        odd = len(cells) > layout.width or at not in layout.numeric
        if is_joint(at) and (odd or cells[at][0] == "0"):
            joined = f"{cells[at - 1]},{cells[at]}"
            return cells, tr(
                "{text} may be one number or two. Write it in quotes, or with no comma", text=joined
            )
    return cells, ""
