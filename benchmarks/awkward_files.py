"""The CPU and memory that awkward files cost, against an ordinary one at the size limit."""

import json
import multiprocessing
import resource
import time
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction

from casino.importing import balance_files, balance_rows
from casino.importing.found import MAX_MEGABYTES, MAX_ROWS
from casino.refusals import CannotImport

ID, SERVER = 10**17 + 1, 5 * 10**17 + 3
HEADER = "user_id,balance\n"


def _filled(start: str, piece: str, end: str = "") -> Callable[[int], str]:
    return lambda size: start + piece * ((size - len(start + end)) // len(piece.encode())) + end


def _rows(row: str, header: str = HEADER) -> Callable[[int], str]:
    def make(size: int) -> str:
        rows = min((size - len(header)) // len(row.format(ID).encode()), size * MAX_ROWS // 2**23)
        return header + "".join(row.format(ID + 7 * n) for n in range(min(rows, MAX_ROWS)))

    return make


def _object(entry: str) -> Callable[[int], str]:
    return lambda size: _rows(entry + ",", "{")(size - 1) + "}"


ORDINARY = _rows('{},Some Member,"1,250"\n', "user_id,name,balance\n")
AWKWARD = {
    "a header of brackets": _filled("", "(" * 130_000 + "\n"),
    "empty objects": _filled("[", "{},", "{}]"),
    "as many objects as are read": lambda size: json.dumps([{"a": 1, "b": 2}] * (size // 26)),
    "numbers": _filled('{"users":[', "1,", "1]}"),
    "as many numbers as are read": lambda size: json.dumps(
        {"users": [{"total": [1] * (size // 9)}]}
    ),
    "keys": lambda size: json.dumps({f"{n:x}": 0 for n in range(size // 13)}),
    "members by id": lambda size: json.dumps({ID + n: {"bal": 1} for n in range(size // 42)}),
    "a key for each member": lambda size: json.dumps(
        {ID + n: {"bal": 1, n % 4_000: 1} for n in range(size // 48)}
    ),
    "one long number": _filled('[{"total":1,"user_id":', "9", "}]"),
    "40,000 columns": _filled("user_id,balance" + ",x" * 40_000 + "\n", f"{ID},1\n"),
    "server columns": _rows(
        "{},1" + ",1" * 190 + "\n", "user_id,balance" + ",guild_id" * 190 + "\n"
    ),
    "ids in every column": _filled("", f"{ID}," * 190 + "\n"),
    "short cells": _rows("{},1" + ",ab" * 190 + "\n", "user_id,balance" + ",x" * 190 + "\n"),
    "commas": _filled(HEADER, ","),
    "blank lines": _filled(HEADER, " " * 10 + "\n"),
    "notes": _filled(HEADER, "# comment, x\n"),
    "quotes": _filled(HEADER, '"'),
    "ligatures": _rows("{}," + "\ufdfa" * 7 + "\n"),
    "accents": _rows("{},1" + "\u0301\u0316" * 100 + "\n"),
    "long figures": _rows("{},1" + ".234" * 45 + "\n"),
    "digits": _rows("{}," + "9" * 130_000 + "\n"),
    "exponents": _rows("{},1e-999\n"),
    "comments": _filled('{"users":[', "1//\n", "]}"),
    "comments that never end": _filled('{"users":[', ",/* " + " " * 20),
    "a shell's calls": _filled('{"users":[', "Long(1),", "]}"),
    "MongoDB's wrappers": _rows(
        '{{"id":{{"$numberLong":"{}"}},"bal":{{"$numberDouble":"1"}}}}\n', ""
    ),
    "a record a line": _rows('{{"id":"{}","cash":null,"bank":1}}\n', ""),
    "joined keys": _object(f'"{{}}{SERVER}":1'),
    "a key for each part": _object('"cash_{}":1'),
    "a part for each key": _object('"{0}_{0:x}":1'),
    "keys of many ids": _object('"' + "{0}_" * 10 + '":1'),
    "a store's rows": _rows('{{"ID":"cash_{}","data":1}}\n', ""),
    "a store in many wrappers": lambda size: json.dumps(
        {"data": {"data": {"data": [[f"cash_{ID + n}", 1] for n in range(size // 42)]}}}
    ),
    "JSON in cells": _rows('{},"{{""bal"":1}}"\n', ""),
    "broken JSON in cells": _rows("{},{{\n", f"{SERVER - 1},1\n"),
}


def read(data: bytes) -> None:
    with suppress(CannotImport):
        balance_rows.plan(balance_files.read(data, SERVER), Fraction(1), None)


def _cost(name: str) -> tuple[float, float]:
    data = AWKWARD.get(name, ORDINARY)(MAX_MEGABYTES * 2**20).encode()
    balance_files.check_size(len(data))
    start = time.process_time()
    read(data)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        (usual, _), *costs = pool.map(_cost, ["ordinary", *AWKWARD], chunksize=1)
    for name, (seconds, megabytes) in zip(AWKWARD, costs, strict=True):
        print(f"{name}: {seconds / usual:.2f}x the CPU of an ordinary file, {megabytes:.0f} MB")
    print(f"An ordinary file at the limit took {usual:.1f} s")
