"""Finds each member's id and balance in another bot's export. `balance_rows` judges them."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Context, Decimal
from itertools import islice
from typing import Any, NamedTuple

from casino.refusals import CannotImport, ImportFlaw
from casino.saved_text import decode

MAX_MEGABYTES = 10
MAX_ROWS = 250_000
MAX_COLUMNS = 200
_MAX_JSON_VALUES = 5 * MAX_ROWS  # each costs over a hundred bytes once it is read
_LONGEST_NAME = 100  # of a column
_RED_BANK = "384734293238749"
_HEADER_WITHIN, _HEAD = 50, 2**20  # rows, and characters
_TOTAL = re.compile(r"\W*(totals?|sum)\W*(\(.*\))?:?", re.IGNORECASE)

# Column names, as lower-case letters and digits, the most telling first.
_IDS = (  # noqa: SIM905
    "userid discordid discorduserid discorduseruserid memberid playerid snowflake uid user "
    "member mention player id"
).split()
_SERVERS = ["guildid", "serverid"]
_TOTALS = ["total", "totalbalance", "networth"]
_IN_HAND = (  # noqa: SIM905
    "currencyamount cash wallet balance bal chips credits coins money amount currency points"
).split()
_BANKED = ["bank", "bankbalance", "bankusersbalance"]

Figure = str | Decimal


class Raw(NamedTuple):
    where: str
    id: str
    figures: list[Figure]  # to be added up
    id_is_text: bool = False  # so no spreadsheet or JSON reader can have rounded it
    flaw: str = ""


@dataclass(frozen=True)
class Found:
    form: str
    rows: list[Raw]
    continental: bool = False  # semicolons, from a spreadsheet that writes 1.234,50


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise CannotImport(ImportFlaw.TOO_LARGE, [MAX_MEGABYTES])


def read(data: bytes, server: int) -> Found:
    check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"SQLite format")):
        raise CannotImport(ImportFlaw.NOT_TEXT)
    text = re.sub(r"(?m)^```\w*$", "", decode(data))  # as when copied out of a Discord message
    is_json = re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', text)
    found = _json(text, server) if is_json else _csv(text, server)
    if not found.rows:
        raise CannotImport(ImportFlaw.NO_BALANCES)
    return found


def _decimal(text: str) -> Decimal:
    """Being Python, it lets other threads run in the middle of a parse."""
    return Decimal(text) if len(text) < 100 else Context(prec=50, traps=[]).create_decimal(text)


def _check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise CannotImport(ImportFlaw.TOO_MANY_ROWS, [MAX_ROWS])


def _json(text: str, server: int) -> Found:
    if sum(map(text.count, ",[{")) > _MAX_JSON_VALUES or text.count("{") > 2 * MAX_ROWS:
        raise CannotImport(ImportFlaw.TOO_MANY_ROWS, [MAX_ROWS])
    try:
        document = json.loads(
            text, parse_float=_decimal, parse_int=_decimal, parse_constant=_decimal
        )
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise CannotImport(ImportFlaw.BROKEN_JSON, [error]) from error
    if isinstance(document, dict) and isinstance(document.get(_RED_BANK), dict):
        return _red(document[_RED_BANK], server)
    users = document.get("users") if isinstance(document, dict) else document
    if not isinstance(users, list):
        raise CannotImport(ImportFlaw.UNKNOWN_JSON)
    _check_rows(len(users))
    rows = [_unbelievaboat(f"entry {number}", user) for number, user in enumerate(users, 1)]
    pages = document.get("total_pages", 1) if isinstance(document, dict) else 1
    return Found("UnbelievaBoat's JSON" + (", one page of several" if pages != 1 else ""), rows)


def _figure(value: Any) -> Figure:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return value if isinstance(value, str | Decimal) else "" if value is None else str(value)


def _unbelievaboat(where: str, user: Any) -> Raw:
    fields = user if isinstance(user, dict) else {}
    id = _figure(fields.get("user_id"))
    keys = ["total"] if "total" in fields else [key for key in ("cash", "bank") if key in fields]
    # JavaScript keeps about 17 digits of a number.
    rounded = (
        isinstance(id, Decimal) and id.is_finite() and id > 2**53 and Decimal(repr(float(id))) == id
    )
    flaw = (
        "this id seems to have been rounded as a number. Ids must be in quotes" if rounded else ""
    )
    return Raw(where, str(id), [_figure(fields[key]) for key in keys], isinstance(id, str), flaw)


def _red(bank: dict[str, Any], server: int) -> Found:
    def section(parent: dict[str, Any], key: str) -> dict[str, Any]:
        child = parent.get(key, {})
        if not isinstance(child, dict):
            raise CannotImport(ImportFlaw.RED_SECTION, [key[:20]])
        return child

    is_global = section(bank, "GLOBAL").get("is_global", False)
    if not isinstance(is_global, bool):
        raise CannotImport(ImportFlaw.RED_IS_GLOBAL)
    users = section(bank, "USER") if is_global else section(section(bank, "MEMBER"), str(server))
    if not users and not is_global:
        others = ", ".join(key[:20] for key in list(section(bank, "MEMBER"))[:3]) or "none"
        raise CannotImport(ImportFlaw.RED_OTHER_SERVERS, [server, others])
    _check_rows(len(users))
    # Red leaves out a balance that is at its default, which is 0.
    rows = [
        Raw(f"entry {number}", id, [_figure(section(users, id).get("balance", "0"))], True)
        for number, id in enumerate(users, 1)
    ]
    return Found(f"Red's {'global' if is_global else 'server'} bank", rows)


class _Layout(NamedTuple):
    id: int
    balances: list[int]
    header: list[str] | None
    skip: int  # lines up to and including the header


def _key(cell: str) -> str:
    name = re.sub(r"\([^()]*\)", "", unicodedata.normalize("NFKC", cell[:_LONGEST_NAME]))
    return re.sub(r"[^a-z0-9]", "", name.lower())


def _id_like(cell: str) -> bool:
    return bool(re.search(r"[0-9]{15}|<@!?[0-9]+>|[0-9][eE]\+?1[6-9]", cell))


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


def _layout(top: list[tuple[int, list[str]]]) -> _Layout | None:
    for line, cells in top:
        keys = [_key(cell) for cell in cells]
        ids = [keys.index(name) for name in _IDS if name in keys]
        total, in_hand, banked = (
            [keys.index(name) for name in names if name in keys][:1]
            for names in (_TOTALS, _IN_HAND, _BANKED)
        )
        if "currencyamount" in keys and "balance" in keys:  # Nadeko's name for the bank
            banked = [keys.index("balance")]
        if ids and (balances := total or in_hand + banked):
            id = max(ids, key=lambda at: sum(_id_like(_cell(row, at)) for _, row in top))
            if any(keys.count(keys[at]) > 1 for at in (id, *balances)):
                raise CannotImport(ImportFlaw.COLUMN_TWICE, [line])
            return _Layout(id, balances, cells, line)
        if any(map(_id_like, cells)) and len(cells) > 1:
            # With no header, there must be no doubt about which column is which.
            ids = [at for at, c in enumerate(cells) if _id_like(c) and not re.search("[;\t|]", c)]
            numbers = [at for at, c in enumerate(cells) if re.fullmatch(r"\W*[0-9][0-9\W]*", c)]
            numbers = [at for at in numbers if at not in ids]
            headless = all(len([cell for cell in row if cell]) < 2 for at, row in top if at < line)
            if len(ids) == len(numbers) == 1 and headless:
                return _Layout(ids[0], numbers, None, line - 1)
    return None


def _csv(text: str, server: int) -> Found:
    _check_rows(text.count("\n") // 4)
    start, refusal = (
        "\n".join(text[:_HEAD].split("\n", 500)[:500]),
        CannotImport(ImportFlaw.NO_COLUMNS),
    )
    for delimiter in ",;\t|":
        top = []
        try:
            for line, cells in islice(_table(start, delimiter), _HEADER_WITHIN):
                top.append((line, [cell[:_LONGEST_NAME] for cell in cells]))
        except CannotImport as error:  # perhaps only the wrong delimiter
            refusal = error if error.flaw is ImportFlaw.TOO_MANY_COLUMNS else refusal
        if layout := _layout(top):
            width = len(layout.header or next(row for line, row in top if line > layout.skip))
            return _csv_rows(text, delimiter, layout, width, server)
    raise refusal


def _csv_rows(text: str, delimiter: str, layout: _Layout, width: int, server: int) -> Found:
    form, header, rows = "CSV", layout.header, []
    servers = [at for at, name in enumerate(header or ()) if _key(name) in _SERVERS][:2]
    if header:
        balances = " + ".join(header[at][:20] for at in layout.balances)
        form += f", with ids in {header[layout.id][:20]} and balances in {balances}"
    form += ", this server's rows only" * bool(servers)
    for line, cells in _table(text, delimiter):
        ours = line > layout.skip and all(str(server) in _cell(cells, at) for at in servers)
        if ours and (raw := _csv_row(line, cells, layout, width, delimiter)):
            rows.append(raw)
            _check_rows(len(rows))
    return Found(form, rows, continental=delimiter == ";")


def _cell(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _csv_row(
    line: int, cells: list[str], layout: _Layout, width: int, delimiter: str
) -> Raw | None:
    id = _cell(cells, layout.id)
    if not _id_like(id[:_LONGEST_NAME]):
        note = cells[0].startswith("#") or _TOTAL.fullmatch(cells[0][:30])
        if (note and not _id_like("\n".join(cells))) or cells == layout.header:
            return None
    where, extra = f"line {line}", list(filter(None, cells[width:]))
    figures: list[Figure] = [_cell(cells, at) for at in layout.balances]
    if extra:
        # Typed by hand, 1,250 is often left without its quotes.
        joined = ",".join([cells[width - 1], *extra])
        last = delimiter == "," and layout.balances == [width - 1]
        if not (last and re.fullmatch(r"\D?[0-9]{1,3}(,[0-9]{3})+(\.[0-9]+)?", joined)):
            return Raw(where, id, [], flaw="it has more cells than the header")
        figures = [joined]
    return Raw(where, id, figures)
