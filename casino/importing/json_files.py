"""Balances in JSON: a list of records, or members by id, perhaps under their servers' ids."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from casino.importing import columns, joined_keys, json_records, json_text, stores
from casino.importing.columns import Picks, id_like, is_server
from casino.importing.found import MAX_COLUMNS, Found, Members, check_rows
from casino.importing.joined_keys import is_joined
from casino.importing.json_records import DEPTH, SAMPLE, as_figure, flat, holds_numbers
from casino.language import tr
from casino.refusals import CannotImport, ImportFlaw

_RED_BANK = "384734293238749"
_WRAPPERS = ("users", "members", "accounts", "balances", "players", "economy", "data")


def read(text: str, server: int, picks: Picks) -> Found:
    documents = []
    for document in json_text.documents(text):
        documents.append(document)
        check_rows(len(documents))
    if len(documents) == 1 and isinstance(documents[0], dict) and _RED_BANK in documents[0]:
        return _red(documents[0], server, picks)
    listed = [one for each in documents for one in (each if isinstance(each, list) else [each])]
    pages = [one for one in listed if isinstance(one, dict) and "total_pages" in one]
    numbers = frozenset(_small(page.get("page", 1)) for page in pages)
    most = max((_small(page["total_pages"]) for page in pages), default=0)
    form = tr("UnbelievaBoat's JSON") if pages else "JSON"
    search = _Search(server)
    members = search.everywhere_in(listed, is_list=isinstance(documents[0], list))
    del document, documents, listed  # so that they are not in memory beside the rows
    return replace(search.read(form, members, picks), pages=(numbers, most))


def read_store(form: str, entries: Members, server: int, picks: Picks) -> Found:
    search = _Search(server)
    return search.read(form, search.stored(entries), picks)


def _small(value: Any) -> int:
    return int(str(value)) if re.fullmatch("[0-9]{1,6}", str(as_figure(value))) else 0


def _is_record(node: dict[str, Any]) -> bool:
    """One member's, with their id as a value."""
    if any(isinstance(node.get(name), list | dict) for name in _WRAPPERS[:5]) or _keyed(node):
        return False
    return any(id_like(str(value)) for _, value in flat(node, 0))


def _keyed(node: Any) -> bool:
    return isinstance(node, dict) and any(map(id_like, islice(node, SAMPLE)))


def _holds_members(node: Any) -> bool:
    """Whether what is under an id is a server's, and not a member's."""
    if isinstance(node, list):
        is_records = any(isinstance(one, dict) and _is_record(one) for one in node[:1])
        return is_records or stores.is_store(node)
    if not isinstance(node, dict) or not node:
        return False
    wrapped = (node[name] for name in node.keys() & _WRAPPERS)
    return all(map(id_like, islice(node, SAMPLE))) or any(
        _holds_members(inner) if isinstance(inner, list) else _keyed(inner) for inner in wrapped
    )


def _leads_to_ids(node: dict[str, Any]) -> bool:
    return _keyed(node) or (not node.keys().isdisjoint(_WRAPPERS) and _holds_members(node))


def _spread(key: str, value: Any, depth: int = 0) -> Iterator[tuple[str, Any]]:
    """`money: {123: 900}` as `money.123: 900`, which is how a store's own paths name it."""
    if depth < DEPTH and isinstance(value, dict) and _leads_to_ids(value):
        for inner_key, inner in value.items():
            yield from _spread(f"{key[:100]}.{inner_key}", inner, depth + 1)
    else:
        yield key, value


class _Search:
    """Finds a server's members, and keeps count of what it passes over."""

    def __init__(self, server: int) -> None:
        self._server, self.elsewhere = server, 0
        self.left_out: dict[str, None] = {}

    def read(self, form: str, members: Members, picks: Picks) -> Found:
        """The rows of the members that were found, and all that was passed over. Uses them up."""
        joined = any(key and is_joined(key) for key, _ in members)
        if joined:
            members[:], elsewhere, others = joined_keys.gather(members, self._server)
            self.elsewhere += elsewhere
            self._pass_over(others)
        found = json_records.read(form, members, self._server, picks, is_store=joined)
        left_out = [*found.left_out, *self.left_out]
        return replace(found, left_out=left_out, elsewhere=found.elsewhere + self.elsewhere)

    def everywhere_in(self, listed: list[Any], *, is_list: bool) -> Members:
        """`listed` is the file's documents, and the items of those that are lists."""
        if stores.is_store(listed) and (entries := stores.entries(listed)):
            return self.stored(entries)
        members: Members = []
        for one in listed:
            is_record = isinstance(one, dict) and _is_record(one)
            found = self.members(one) if isinstance(one, dict) and not is_record else None
            if found is None and not is_record and not is_list and one is listed[0]:
                raise CannotImport(ImportFlaw.UNKNOWN_JSON)
            members += [(None, one)] if found is None else found
            check_rows(len(members))
        return members

    def stored(self, entries: Iterable[tuple[str | None, Any]]) -> Members:
        """Those of a store's keys that have an id in them. It keeps other things beside them."""
        members: Members = []
        for outer_key, outer in entries:
            for key, value in _spread(outer_key or "", outer):
                if id_like(key):
                    members.append((key, value))
                else:
                    self._pass_over([(key, value)])
            check_rows(len(members))
        return members

    def _pass_over(self, others: Members) -> None:
        for name, value in others:
            if len(self.left_out) < MAX_COLUMNS and holds_numbers(value):
                self.left_out[(name or tr(columns.BARE))[:40]] = None

    def members(self, node: Any, depth: int = 0) -> Members | None:
        """This server's members in a part of the file. None if it holds no server's."""
        if isinstance(node, list):
            if stores.is_store(node) and (entries := stores.entries(node)):
                return self.stored(entries)
            nested = any(isinstance(one, dict) and _holds_members(one) for one in node[:1])
            if nested and not _is_record(node[0]):  # a server each
                return [member for one in node for member in self.members(one, depth + 1) or ()]
            return [(None, one) for one in node]
        if not isinstance(node, dict) or depth > DEPTH:
            return None
        if any(map(is_joined, node)):
            return self.stored(node.items())
        ours = str(self._server)
        if isinstance(node.get(ours), dict | list):
            self.left_out |= dict.fromkeys(self._parts(node, depth))
            return self.members(node[ours], depth + 1) or []
        if _keyed(node):
            return self._by_id(node, ours)
        parts = self._parts(node, depth)
        owner = (str(as_figure(id)) for name, id in islice(node.items(), SAMPLE) if is_server(name))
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
        """The members under each of an object's named keys, such as `wallet` and `bank`."""
        return {
            name[:40]: found
            for name, child in islice(node.items(), MAX_COLUMNS)
            if not id_like(name)
            and (name in _WRAPPERS or isinstance(child, dict) or _holds_members(child))
            and (found := self.members(child, depth + 1)) is not None
        }

    def _by_id(self, node: dict[str, Any], ours: str) -> Members:
        """Of an object whose keys are members' ids, perhaps with servers' ids under each."""
        check_rows(len(node))
        if not any(map(_holds_members, islice(node.values(), SAMPLE))):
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
    return json_records.read(
        tr("Red's global bank") if is_global else tr("Red's server bank"), members, server, picks
    )
