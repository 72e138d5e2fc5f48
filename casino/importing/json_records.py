"""Members' records from JSON as rows, in which each key, however deep, is a column."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

from casino.importing import columns
from casino.importing.columns import BARE, OWN_KEY, Picks, id_like, number_like
from casino.importing.found import Figure, Found, Members, Raw
from casino.importing.json_text import NO_NUMBER
from casino.language import tr
from casino.refusals import CannotImport, ImportFlaw

DEPTH, SAMPLE = 3, 100
_MAX_KEYS = 5_000  # an inventory can have more than a table has columns
_NUMBERS = "[1, …]"  # stands for a list or an object that has numbers in it


def holds_numbers(value: Any, depth: int = 0) -> bool:
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return depth < DEPTH and any(holds_numbers(v, depth + 1) for v in islice(inner, SAMPLE))
    return _is_numeric(as_figure(value))


def _is_numeric(value: Figure) -> bool:
    return isinstance(value, Decimal) or value == _NUMBERS or bool(number_like(value))


def as_figure(value: Any) -> Figure:
    if isinstance(value, Figure):
        return value
    if isinstance(value, dict | list):
        return _NUMBERS if holds_numbers(value) else NO_NUMBER
    return "" if value is None else str(value)


def flat(record: Any, server: int, path: str = "", depth: int = 0) -> Iterator[tuple[str, Figure]]:
    """Each value of a record, with its path: `economy.wallet`. This server's id is left out."""
    if not isinstance(record, dict) or depth == DEPTH:
        yield path or BARE, as_figure(record)
        return
    for name, value in record.items():
        whole = f"{path}.{name[:40]}" if path else name[:40]
        if name.isdigit() and name == str(server):
            yield from flat(value, server, path, depth + 1)
        elif name.isdigit() and id_like(name):  # another server's, or about another member
            yield tr("other ids in {column}", column=path or tr(BARE)), as_figure([value])
        elif isinstance(value, dict):
            yield from flat(value, server, whole, depth + 1)
        else:
            yield whole, as_figure(value)


def _survey(members: Members, server: int) -> tuple[list[str], set[int], Counter[int]]:
    """The columns' names, which of them hold numbers, and how many ids each has at the top."""
    places = {OWN_KEY: 0} if members[0][0] else {}
    numeric, ids = set[int](), Counter[int]()
    for number, (_, record) in enumerate(members):
        for name, value in flat(record, server):
            at = places.setdefault(name, len(places))
            if at == _MAX_KEYS:
                raise CannotImport(ImportFlaw.TOO_MANY_KEYS, [_MAX_KEYS])
            if at not in numeric and _is_numeric(value):
                numeric.add(at)
            if number < SAMPLE and id_like(str(value)) and not columns.is_money(name):
                ids[at] += 1
    return list(places), numeric, ids


def read(
    form: str, members: Members, server: int, picks: Picks, *, is_store: bool = False
) -> Found:
    """A store keeps other things too, so there a member with no part of a balance is skipped."""
    if not members:
        return Found(form, [])
    listed, numeric, ids = _survey(members, server)
    sample = [dict(flat(record, server)) for _, record in members[:SAMPLE]]

    def adds_up(total: int, parts: list[int]) -> bool:
        texts = [[str(row.get(listed[at], "")) for at in (total, *parts)] for row in sample]
        return columns.sums_agree([(row[0], row[1:]) for row in texts])

    if members[0][0]:
        picks = picks._replace(id=picks.id or OWN_KEY)
    chosen = columns.choose(listed, [ids[at] for at in range(len(listed))], numeric, picks, adds_up)
    balances, parts = ([listed[at] for at in which] for which in (chosen.balances, chosen.parts))
    if is_store and not picks.balances and all(map(columns.is_no_balance, balances)):
        raise CannotImport(ImportFlaw.WHICH_BALANCES, [balances[0][:30]])
    servers = [listed[at] for at in chosen.servers]
    taken = {*balances, *parts}
    within_them = tuple(f"{name}." for name in taken)
    inner_keys = {listed[at] for at in numeric if listed[at].startswith(within_them)} - taken
    rows, elsewhere = [], 0
    for number, (own_key, record) in enumerate(members, 1):
        row = dict(flat(record, server))
        row.setdefault(OWN_KEY, own_key or "")
        if servers and not all(columns.is_ours(str(row.get(name, "")), server) for name in servers):
            elsewhere += 1
            continue
        held = {name: row[name] for name in balances if name in row}
        if parts and all(figure == "" for figure in held.values()):
            held = {name: row[name] for name in parts if name in row} or held
        inner_key = next((name for name in row if name in inner_keys), "") if inner_keys else ""
        if held or inner_key or not is_store:
            rows.append(_raw(number, row.get(listed[chosen.id], ""), held, inner_key))
    other_ids = {at for at in ids if columns.key(listed[at]) in columns.IDS}
    left_out = chosen.left_out(listed, numeric - other_ids)
    return Found(chosen.describe(form, listed), rows, False, left_out, elsewhere)


def _raw(number: int, id: Figure, held: dict[str, Figure], inner_key: str) -> Raw:
    """`inner_key` is one that this record has where others have a part of the balance itself."""
    flaw = ""
    # JavaScript keeps about 17 digits of a number.
    if isinstance(id, Decimal) and id.is_finite() and id > 2**53 and Decimal(repr(float(id))) == id:
        flaw = tr("this id seems to have been rounded as a number. Ids must be in quotes")
    elif inner_key:
        flaw = tr("it has “{column}” where others have a plain number", column=inner_key)
    where, figures = tr("entry {number}", number=number), [*held.values()]
    empty_part = [*held][figures.index("")] if "" in figures else ""
    return Raw(where, str(id), figures, isinstance(id, str), flaw, empty_part)
