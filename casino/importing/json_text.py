"""Parses JSON as bots, databases and people write it. Every number comes out as a `Decimal`."""

import json
import re
from collections.abc import Iterator
from decimal import Context, Decimal
from itertools import count
from typing import Any

from casino.importing.found import MAX_ROWS, check_rows
from casino.refusals import CannotImport, ImportFlaw

MAX_VALUES = 5 * MAX_ROWS  # each costs over a hundred bytes once it is read
NO_NUMBER = "[…]"  # stands for a value that can be neither an id nor a balance

_COMMENT = r"(?://|\#)[^\n]*+|/\*.*?\*/"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_START = re.compile(rf"""{_GAP}(\{{{_GAP}(["'}}]|[\w$]++\s*+:)|\[{_GAP}[{{\[\]])""", re.DOTALL)
_PIECE = re.compile(
    rf"""
    (?P<json>(?:
        [^"/\#,A-Z]++ | "(?:[^"\\]++|\\.)*+" | ,(?!{_GAP}[]}}]) | [A-Z](?!\w{{0,20}}\()
    ){{1,2000}}+)  # in short runs, between which other threads get their turn
    | (?P<comment>(?:{_COMMENT}){_GAP}) | (?P<last_comma>,)
    | (?P<type>\w++)\((?P<argument>[^()]{{0,200}}+)\)
    | (?P<broken>.+)
    """,
    re.DOTALL | re.VERBOSE,
)
_SPACE = re.compile(r"[\s,]*")
_NUMBER = re.compile(r"-?([0-9]+(\.[0-9]+)?([eE][+-]?[0-9]{1,4})?|Infinity)|NaN")

# MongoDB's types, as its Extended JSON names them. Its shells write NumberLong(900) or Long("900").
_IN_A_SHELL = {
    **dict.fromkeys(("NumberLong", "NumberInt", "Long", "Int32"), "$numberLong"),
    **dict.fromkeys(("NumberDecimal", "Decimal128"), "$numberDecimal"),
    "Double": "$numberDouble",
}
_NEITHER_ID_NOR_AMOUNT = {
    *("$oid", "$date", "$timestamp", "$binary", "$uuid", "$regularExpression", "$regex"),
    *("$code", "$ref", "$dbPointer", "$minKey", "$maxKey"),
}


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def documents(text: str) -> Iterator[Any]:
    """One, or several after one another: pages that were joined, or a record a line."""
    check_values(text)
    text, at = _strict(text), 0
    check_values(text)
    try:
        while (gap := _SPACE.match(text, at)) and gap.end() < len(text):
            document, at = _DECODER.raw_decode(text, gap.end())
            yield document
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise CannotImport(ImportFlaw.BROKEN_JSON, [error]) from error


def nested(value: Any) -> Any:
    """A value that a store has kept as text of JSON. Any other is returned as it is."""
    if not isinstance(value, str) or not value.startswith(("{", "[", '"', "null")):
        return value
    try:
        return _DECODER.decode(value)
    except (ValueError, ArithmeticError, RecursionError):
        return value


def check_values(text: str) -> None:
    if sum(map(text.count, ",[{")) > MAX_VALUES or text.count("{") > 2 * MAX_ROWS:
        raise CannotImport(ImportFlaw.TOO_MANY_ROWS, [MAX_ROWS])


def _strict(text: str) -> str:
    """Without comments, last commas and a shell's calls. Every line stays where it was."""
    pieces = count()

    def mended(piece: re.Match[str]) -> str:
        if next(pieces) > MAX_VALUES:
            raise CannotImport(ImportFlaw.TOO_MANY_ROWS, [MAX_ROWS])
        if piece["type"] in _IN_A_SHELL:
            return json.dumps({_IN_A_SHELL[piece["type"]]: piece["argument"].strip("\"' ")})
        if piece["type"]:
            return json.dumps(NO_NUMBER, ensure_ascii=False)
        return piece["json"] or piece["broken"] or " " + "\n" * piece[0].count("\n")

    strict = _PIECE.sub(mended, text)
    return text if strict == text else strict  # no second copy stays in memory


def _decimal(text: str) -> Decimal:
    """Being Python, it lets other threads run in the middle of a parse."""
    return Decimal(text) if len(text) < 100 else Context(prec=50, traps=[]).create_decimal(text)


def _object(pairs: list[tuple[str, Any]]) -> Any:
    """An object, or the one value that it wraps."""
    check_rows(len(pairs))
    node = dict(pairs)
    if len(node) < len(pairs):
        for key, value in pairs:
            if node[key] is not value and node[key] != value:
                raise CannotImport(ImportFlaw.KEY_TWICE, [key[:60]])
    if pairs and pairs[0][0].startswith("$"):
        return _unwrapped(node)
    if len(node) == 3 and node.keys() == {"low", "high", "unsigned"}:  # a driver's 64-bit integer
        halves = [str(node["high"]), str(node["low"])]
        if all(re.fullmatch("-?[0-9]{1,10}", half) for half in halves):
            return str(int(halves[0]) * 2**32 + int(halves[1]) % 2**32)
    return node


def _unwrapped(node: dict[str, Any]) -> Any:
    if not _NEITHER_ID_NOR_AMOUNT.isdisjoint(node):
        return NO_NUMBER
    ((wrapper, value), *others) = node.items()
    if others:
        return node
    is_number = isinstance(value, str | Decimal) and _NUMBER.fullmatch(str(value))
    match wrapper:
        case "$numberDecimal" if is_number:
            return _decimal(str(value))
        case "$numberDouble" if is_number:
            return Decimal(repr(float(value)))  # by which an id shows that it was rounded
        case "$numberLong" | "$numberInt" | "$numberDecimal" | "$numberDouble" | "$symbol":
            return value
        case "$undefined":
            return None
    return node


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=_decimal, parse_int=_decimal, parse_constant=_decimal
)
