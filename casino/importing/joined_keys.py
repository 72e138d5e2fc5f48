"""Keys that hold more than a user's id: a server's id too, or the name of a part of the balance."""

import re
import sys
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from casino.importing.columns import BARE
from casino.importing.found import Found, Members
from casino.language import tr
from casino.refusals import CannotImport, ImportFlaw

_LONGEST = 200
_ID_DIGITS = range(17, 20)
_TWO_IDS = 2 * _ID_DIGITS[0]  # digits, at the least
_ID = re.compile("([0-9]{15,})")
_NAMES_TWO = re.compile(rf"(?<![0-9])(?:[0-9]{{{_TWO_IDS}}}|[0-9]{{15,}}+\D++[0-9]{{15}})")
_LETTER = re.compile(r"[^\W\d_]")
_SEPARATORS = " _-.:/|,;+#@<>!"


class Key(NamedTuple):
    """`money_<server>_<user>` has one id beside this server's, and its part is `money`."""

    part: str
    ids: list[str]
    names_this_server: bool

    @property
    def is_of_another_server(self) -> bool:
        if self.names_this_server or not self.ids:
            return False
        return len(self.ids) > 1 or len(self.ids[0]) >= _TWO_IDS


class Gathered(NamedTuple):
    members: Members
    elsewhere: int
    others: Members  # of no one member, by the name of their part


def is_joined(key: str) -> bool:
    """Whether it has an id and more: a second id, or a word."""
    if key.isdigit():
        return len(key) >= _TWO_IDS
    key = key[:_LONGEST]
    return bool(_ID.search(key) and (_LETTER.search(key) or _NAMES_TWO.search(key)))


def split(key: str, server: int) -> Key:
    pieces, ours = _ID.split(key[:_LONGEST]), str(server)
    around_the_ids, runs_of_digits = pieces[::2], pieces[1::2]
    ids: list[str] = []
    for digits in runs_of_digits:
        ids += [digits] if len(digits) < _TWO_IDS else _both_ids(digits, ours)
    others = [id for id in ids if id != ours]
    return Key(_part(*around_the_ids), others, names_this_server=ours in ids)


@lru_cache(maxsize=256)
def _part(*around_the_ids: str) -> str:
    words = (word.strip(_SEPARATORS).replace(":", ".") for word in around_the_ids)
    return ".".join(filter(None, words))


def _both_ids(digits: str, ours: str) -> list[str]:
    """Two ids with nothing between them can be told apart only if one is this server's."""
    for rest in (digits.removeprefix(ours), digits.removesuffix(ours)):
        if len(rest) in _ID_DIGITS:
            return [ours, rest]
    return [digits]


def gather(entries: Members, server: int) -> Gathered:
    """Makes one record of each member's keys, with a field for each part."""
    # A balance in all servers is another column than one in this server.
    names_servers = any(_NAMES_TWO.search(key or "", 0, _LONGEST) for key, _ in entries)
    everywhere = " " + tr("(all servers)") if names_servers else ""
    records: dict[str | None, dict[str, Any]] = {}
    others: Members = []
    elsewhere = 0
    for written, value in entries:
        key = split(written or "", server)
        if key.is_of_another_server:
            elsewhere += 1
        elif len(key.ids) != 1:
            others.append((key.part, value))
        else:
            part = key.part or ("" if isinstance(value, dict) else BARE)
            column = sys.intern(part if key.names_this_server else (part + everywhere).lstrip())
            earlier = records.setdefault(key.ids[0], {}).setdefault(column, value)
            if earlier is not value and earlier != value:
                raise CannotImport(ImportFlaw.KEY_TWICE, [str(written)[:60]])
    return Gathered(list(records.items()), elsewhere, others)


def of_this_server(found: Found, server: int) -> Found:
    """Where a column of ids has a user's and a server's joined, keeps this server's users."""
    rows, elsewhere = [], found.elsewhere
    for raw in found.rows:
        key = split(raw.id, server) if len(raw.id) >= _TWO_IDS else None
        if key is None or key.part:
            rows.append(raw)
        elif key.is_of_another_server:
            elsewhere += 1
        elif key.names_this_server and len(key.ids) == 1:
            rows.append(raw._replace(id=key.ids[0], id_is_text=True))
        else:
            rows.append(raw)
    return replace(found, rows=rows, elsewhere=elsewhere)
