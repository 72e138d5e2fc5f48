"""Balances in JSON: a list of records, or members by id, perhaps under their servers' ids."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from decimal import Context, Decimal
from itertools import islice
from typing import Any

from casino.importing import columns
from casino.importing.columns import BARE, OWN_KEY, Picks, id_like, is_server, number_like
from casino.importing.found import MAX_COLUMNS, MAX_ROWS, Figure, Found, Raw, check_rows
from casino.language import tr
from casino.refusals import CannotImport, ImportFlaw

_MAX_VALUES = 5 * MAX_ROWS  # each costs over a hundred bytes once it is read
_MAX_KEYS = 5_000  # an inventory can have more than a table has columns
_RED_BANK = "384734293238749"
_WRAPPERS = ("users", "members", "accounts", "balances", "players", "economy", "data")
_DEPTH, _SAMPLE = 3, 100
_NUMBERS = "[1, …]"
_SPACE = re.compile(r"[\s,]*")

Members = list[tuple[str | None, Any]]
"""Each with the key that it was under, if it was not in a list."""


def _decimal(text: str) -> Decimal:
    """Being Python, it lets other threads run in the middle of a parse."""
    return Decimal(text) if len(text) < 100 else Context(prec=50, traps=[]).create_decimal(text)


def _documents(text: str) -> Iterator[Any]:
    """One, or several after one another: pages that were joined, or a record a line."""
    if sum(map(text.count, ",[{")) > _MAX_VALUES or text.count("{") > 2 * MAX_ROWS:
        raise CannotImport(ImportFlaw.TOO_MANY_ROWS, [MAX_ROWS])
    decoder, at = (
        json.JSONDecoder(parse_float=_decimal, parse_int=_decimal, parse_constant=_decimal),
        0,
    )
    try:
        while (gap := _SPACE.match(text, at)) and gap.end() < len(text):
            document, at = decoder.raw_decode(text, gap.end())
            yield document
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise CannotImport(ImportFlaw.BROKEN_JSON, [error]) from error


def read(text: str, server: int, picks: Picks) -> Found:
    documents = []
    for document in _documents(text):
        documents.append(document)
        check_rows(len(documents))
    if len(documents) == 1 and isinstance(documents[0], dict) and _RED_BANK in documents[0]:
        return _red(documents[0], server, picks)
    listed = [one for each in documents for one in (each if isinstance(each, list) else [each])]
    members: Members = []
    search = _Search(server)
    for one in listed:
        found = search.members(one) if isinstance(one, dict) and not _is_record(one) else None
        if found is None and one is documents[0] and not _is_record(one):
            raise CannotImport(ImportFlaw.UNKNOWN_JSON)
        members += [(None, one)] if found is None else found
        check_rows(len(members))
    pages = [one for one in listed if isinstance(one, dict) and "total_pages" in one]
    numbers = frozenset(_small(page.get("page", 1)) for page in pages)
    most = max((_small(page["total_pages"]) for page in pages), default=0)
    form = tr("UnbelievaBoat's JSON") if pages else "JSON"
    result = _found(form, members, server, picks)
    return replace(
        result,
        pages=(numbers, most),
        left_out=[*result.left_out, *search.left_out],
        elsewhere=result.elsewhere + search.elsewhere,
    )


def _small(value: Any) -> int:
    return int(str(value)) if re.fullmatch("[0-9]{1,6}", str(_figure(value))) else 0


def _is_record(node: dict[str, Any]) -> bool:
    """One member's, with their id as a value."""
    if any(isinstance(node.get(name), list | dict) for name in _WRAPPERS[:5]) or _keyed(node):
        return False
    return any(id_like(str(value)) for _, value in _flat(node, 0))


def _keyed(node: Any) -> bool:
    return isinstance(node, dict) and any(map(id_like, islice(node, _SAMPLE)))


def _holds_members(node: Any) -> bool:
    """Whether what is under an id is a server's, and not a member's."""
    if isinstance(node, list):
        return any(isinstance(one, dict) and _is_record(one) for one in node[:1])
    return isinstance(node, dict) and (
        (bool(node) and all(map(id_like, islice(node, _SAMPLE))))
        or any(_keyed(node.get(name)) for name in _WRAPPERS)
        or any(
            isinstance(node.get(name), list) and _holds_members(node[name]) for name in _WRAPPERS
        )
    )


class _Search:
    """Finds a server's members, and keeps count of what it passes over."""

    def __init__(self, server: int) -> None:
        self._server, self.elsewhere = server, 0
        self.left_out: dict[str, None] = {}

    def members(self, node: Any, depth: int = 0) -> Members | None:
        if isinstance(node, list):
            nested = any(isinstance(one, dict) and _holds_members(one) for one in node[:1])
            if nested and not _is_record(node[0]):  # a server each
                return [member for one in node for member in self.members(one, depth + 1) or ()]
            return [(None, one) for one in node]
        if not isinstance(node, dict) or depth > _DEPTH:
            return None
        ours = str(self._server)
        if isinstance(node.get(ours), dict | list):
            self.left_out |= dict.fromkeys(self._parts(node, depth))
            return self.members(node[ours], depth + 1) or []
        if _keyed(node):
            return self._by_id(node, ours)
        parts = self._parts(node, depth)
        owner = (str(_figure(id)) for name, id in islice(node.items(), _SAMPLE) if is_server(name))
        if parts and any(id_like(id) and not columns.is_ours(id, self._server) for id in owner):
            self.elsewhere += max(map(len, parts.values()))
            return []
        if len(parts) > 1 and all(id for found in parts.values() for id, _ in found):
            return _side_by_side(parts)
        wrapped = (name for name in _WRAPPERS if name in parts)
        taken = next(iter(parts)) if len(parts) == 1 else next(wrapped, None)
        self.left_out |= dict.fromkeys(name for name in parts if name != taken and parts[name])
        return None if taken is None else parts[taken]

    def _parts(self, node: dict[str, Any], depth: int) -> dict[str, Members]:
        return {
            name[:40]: found
            for name, child in islice(node.items(), MAX_COLUMNS)
            if not id_like(name)
            and (name in _WRAPPERS or isinstance(child, dict) or _holds_members(child))
            and (found := self.members(child, depth + 1)) is not None
        }

    def _by_id(self, node: dict[str, Any], ours: str) -> Members:
        check_rows(len(node))
        if not any(map(_holds_members, islice(node.values(), _SAMPLE))):
            return list(node.items())
        by_member: Members = [
            (id, one[ours]) for id, one in node.items() if isinstance(one, dict) and ours in one
        ]
        if not by_member:
            others = ", ".join(id[:20] for id in islice(node, 3))
            raise CannotImport(ImportFlaw.OTHER_SERVERS, [ours, others])
        return by_member


def _side_by_side(parts: dict[str, Members]) -> Members:
    """`{"wallet": {id: 900}, "bank": {id: 100}}`."""
    joined: dict[str | None, dict[str, Any]] = {}
    for name, members in parts.items():
        for id, value in members:
            joined.setdefault(id, {})[name] = value
        check_rows(len(joined))
    return list(joined.items())


def _holds_numbers(value: Any, depth: int = 0) -> bool:
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return depth < _DEPTH and any(_holds_numbers(v, depth + 1) for v in islice(inner, _SAMPLE))
    return _is_numeric(_figure(value))


def _is_numeric(value: Figure) -> bool:
    return isinstance(value, Decimal) or value == _NUMBERS or bool(number_like(value))


def _figure(value: Any) -> Figure:
    if isinstance(value, dict | list):
        return _NUMBERS if _holds_numbers(value) else "[…]"
    return value if isinstance(value, str | Decimal) else "" if value is None else str(value)


def _flat(record: Any, server: int, path: str = "", depth: int = 0) -> Iterator[tuple[str, Figure]]:
    if not isinstance(record, dict) or depth == _DEPTH:
        yield path or BARE, _figure(record)
        return
    for name, value in record.items():
        whole = f"{path}.{name[:40]}" if path else name[:40]
        if name == str(server):
            yield from _flat(value, server, path, depth + 1)
        elif name.isdigit() and id_like(name):  # another server's, or about another member
            yield tr("other ids in {column}", column=path or tr(BARE)), _figure([value])
        elif isinstance(value, dict):
            yield from _flat(value, server, whole, depth + 1)
        else:
            yield whole, _figure(value)


def _found(form: str, members: Members, server: int, picks: Picks) -> Found:
    if not members:
        return Found(form, [])
    names, numeric, ids = {OWN_KEY: 0} if members[0][0] else {}, set[int](), Counter[int]()
    for number, (_, record) in enumerate(members):
        for name, value in _flat(record, server):
            at = names.setdefault(name, len(names))
            if at == _MAX_KEYS:
                raise CannotImport(ImportFlaw.TOO_MANY_KEYS, [_MAX_KEYS])
            if at not in numeric and _is_numeric(value):
                numeric.add(at)
            if number < _SAMPLE and id_like(str(value)) and not columns.is_money(name):
                ids[at] += 1
    listed, sample = list(names), [dict(_flat(record, server)) for _, record in members[:_SAMPLE]]

    def adds_up(total: int, parts: list[int]) -> bool:
        texts = [[str(row.get(listed[at], "")) for at in (total, *parts)] for row in sample]
        return columns.sums_agree([(row[0], row[1:]) for row in texts])

    if members[0][0]:
        picks = picks._replace(id=picks.id or OWN_KEY)
    chosen = columns.choose(listed, [ids[at] for at in names.values()], numeric, picks, adds_up)
    rows = []
    for number, (own_key, record) in enumerate(members, 1):
        row = {OWN_KEY: own_key or "", **dict(_flat(record, server))}
        if all(columns.is_ours(str(row.get(listed[at], "")), server) for at in chosen.servers):
            held = [at for at in chosen.balances if listed[at] in row] or [
                at for at in chosen.parts if listed[at] in row
            ]
            rows.append(
                _raw(number, row.get(listed[chosen.id], ""), [row[listed[at]] for at in held])
            )
    left_out, elsewhere = chosen.left_out(listed, numeric), len(members) - len(rows)
    return Found(chosen.describe(form, listed), rows, False, left_out, elsewhere)


def _raw(number: int, id: Figure, figures: list[Figure]) -> Raw:
    # JavaScript keeps about 17 digits of a number.
    big = isinstance(id, Decimal) and id.is_finite() and id > 2**53
    rounded = big and Decimal(repr(float(id))) == id
    flaw = (
        tr("this id seems to have been rounded as a number. Ids must be in quotes")
        if rounded
        else ""
    )
    return Raw(tr("entry {number}", number=number), str(id), figures, isinstance(id, str), flaw)


def _red(document: dict[str, Any], server: int, picks: Picks) -> Found:
    def section(parent: dict[str, Any], key: str) -> dict[str, Any]:
        child = parent.get(key, {})
        if not isinstance(child, dict):
            raise CannotImport(ImportFlaw.RED_SECTION, [key[:20]])
        return child

    bank = section(document, _RED_BANK)
    is_global = section(bank, "GLOBAL").get("is_global", False)
    if not isinstance(is_global, bool):
        raise CannotImport(ImportFlaw.RED_IS_GLOBAL)
    users = section(bank, "USER") if is_global else section(section(bank, "MEMBER"), str(server))
    if not users and not is_global:
        others = ", ".join(key[:20] for key in list(section(bank, "MEMBER"))[:3]) or tr("none")
        raise CannotImport(ImportFlaw.RED_OTHER_SERVERS, [server, others])
    check_rows(len(users))
    # Red leaves out a balance that is at its default, which is 0.
    members: Members = [(id, {"balance": "0"} | section(users, id)) for id in users]
    return _found(
        tr("Red's global bank") if is_global else tr("Red's server bank"), members, server, picks
    )
