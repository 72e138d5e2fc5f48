"""Files from MongoDB and from key-value stores, and JSON that has been edited by hand."""

import csv
import io
import json

import pytest

from casino.refusals import CannotImport
from tests.casino.importing.test_balance_files import HERE, THERE, WANTED, A, B, plan
from views.refusals import import_refusal

OID = {"$oid": "650000000000000000000abc"}
STORE = {
    "prefix": "!",
    f"prefix_{HERE}": "?",
    f"prefix_{THERE}": "?",
    f"money_{HERE}_{A}": 1000,
    f"bank_{HERE}_{A}": 234,
    f"money_{HERE}_{B}": 50.5,
    f"daily_{HERE}_{B}": 1_800_000_000_000,
    f"daily_{HERE}_{B + 1}": 1_800_000_000_000,
    f"items_{HERE}_{A}": ["rod", "net"],
    f"money_{THERE}_{A}": 9,
}


def read(made, **picks):
    return plan(made if isinstance(made, str) else json.dumps(made), server=HERE, **picks)


def json_lines(rows):
    return "\n".join(map(json.dumps, rows))


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def halves(number):
    low = number % 2**32
    return {"low": low - 2**32 * (low >= 2**31), "high": number >> 32, "unsigned": False}


MONGO = [
    {
        "_id": OID,
        "id": {"$numberLong": str(A)},
        "wallet": {"$numberDecimal": "1000.000"},
        "bank": {"$numberInt": "234"},
        "seen": {"$date": {"$numberLong": "1800000000000"}},
        "op": {"$timestamp": {"t": 18, "i": 1}},
        "icon": {"$binary": "MTIz", "$type": "00"},
        "__v": 0,
    },
    {"_id": OID, "id": str(B), "wallet": {"$numberDouble": "50.5"}, "bank": {"$numberLong": "0"}},
]
FILES = {
    "mongoexport's array": MONGO,
    "mongoexport's lines": json_lines(MONGO),
    "a driver's longs": [{"user": halves(A), "cash": halves(1234)}, {"user": str(B), "cash": 50.5}],
    "a compound _id": [
        {"_id": {"guild": str(server), "user": str(id)}, "coins": coins}
        for server, id, coins in ((HERE, A, 1234), (THERE, A, 9), (HERE, B, 50.5))
    ],
    "a shell": f"""/* 1 */
        {{"_id": ObjectId("65ab"), "id": NumberLong({A}), "cash": NumberInt(1234)}}
        /* 2 */
        {{"id": Long("{B}"), "cash": NumberDecimal("50.5"), "seen": ISODate("2026-01-01")}}""",
    "comments": f"""# saved today, "by hand"
        /* {{"{A}": 1}} */ {{ // ours
        "{A}": {{"coins": 1234, "bio": "https://a/*b*/ #1,}} \\" Long(1)"}},
        // "{B + 1}": {{"coins": 7}},
        "{B}": {{"coins": 50.5,}}, /* last */
        }} // end""",
    "comments in CSV": f"// saved\nid,bal\n{A},1234\n// moved\n{B},50.5",
    "a store as an object": STORE,
    "a store in a wrapper": {"version": 2, "data": STORE},
    "quick.db": [{"ID": key, "data": value} for key, value in STORE.items()],
    "quick.db's JSON file": {"json": [{"id": key, "value": value} for key, value in STORE.items()]},
    "quickmongo": json_lines({"_id": OID, "ID": k, "data": v, "__v": 0} for k, v in STORE.items()),
    "Keyv": [
        {"key": f"keyv:{key}", "value": json.dumps({"value": value, "expires": None})}
        for key, value in STORE.items()
    ],
    "a Map's entries": list(STORE.items()),
    "a Map of members": [[str(A), {"coins": 1234}], [str(B), {"coins": 50.5}]],
    "Enmap": {
        "name": "economy",
        "keys": [
            {"key": f"{HERE}-{id}", "value": json.dumps({"user": str(id), "points": n / 100})}
            for id, n in WANTED.items()
        ],
    },
    "paths": [
        {"id": "config", "value": {"prefix": "!"}},
        {"id": f"guild_{HERE}", "value": {"users": {A: {"cash": 1234}, B: {"cash": 50.5}}}},
        {"id": f"guild_{THERE}", "value": {"users": {A: {"cash": 9}}}},
    ],
    "a row for each part": [
        {"id": "wallet", "value": {A: 1000, B: 50.5}},
        {"id": "bank", "value": {A: 234}},
    ],
    "parts last": {f"{A}.wallet": 1000, f"{A}.bank": 234, f"{B}.wallet": 50.5},
    "a store as CSV": table([("ID", "json"), *((k, json.dumps(v)) for k, v in STORE.items())]),
    "a store's values first": table([*((v, k) for k, v in STORE.items()), ("Total", 1293.5)]),
    "a store with a third column": f"key,value,note\ncash_{A},1,234,a\ncash_{B},50.5,b",
    "JSON in cells": table([(A, '{"cash": 1000, "bank": 234}'), (B, '{"cash": 50.5}')], ";"),
}


@pytest.mark.parametrize("name", FILES)
def test_each_kind_gives_whole_balances_with_no_warning(name):
    found = read(FILES[name])
    assert (found.balances, found.changed, found.refused) == (WANTED, [], [])
    assert found.found.left_out == []


@pytest.mark.parametrize("separator", ["", "-", "_", ":", ".", " "])
@pytest.mark.parametrize("order", [1, -1])
def test_a_users_id_may_be_joined_to_a_servers(separator, order):
    held = ((HERE, A, 1234), (THERE, A, 9), (HERE, B, 50.5))
    coins = {separator.join(map(str, (server, id)[::order])): n for server, id, n in held}
    for made in (
        coins,
        {key: {"coins": n} for key, n in coins.items()},
        [{"id": key, "coins": n, "level": 2} for key, n in coins.items()],
        table([("id", "coins"), *coins.items()]),
    ):
        found = read(made)
        assert (found.balances, found.refused, found.found.elsewhere) == (WANTED, [], 1)


@pytest.mark.parametrize(
    ("made", "why"),
    [
        ({f"{A}{THERE}": 5}, "no balances for this server"),
        ({f"money_{THERE}_{A}": 5, f"xp_{A}": 70}, "any of: xp (all servers)"),
        ({f"money_{HERE}_{A}": 5, f"money_{A}": 6}, "any of: money, money (all servers)"),
        (OID, "neither a list"),
        ({f"gold_{A}": 5, f"gems_{A}": 6}, "any of: gold, gems"),
        ({f"{HERE}_{A}": 5, f"{A}_{HERE}": 6}, f"gives {A}_{HERE} two values"),
        (f'{{"{A}": 5, "{A}": 6}}', f"gives {A} two values"),
        (f'/* one\ntwo */ {{"{A}": 5,\n"{B}" 6}}', "line 3"),
        (f'{{"id": "{A}", "cash": 5}}\n/* {{"id": "{B}", "cash": 6}}', "JSON is broken"),
        (f"{{ id: '{A}', cash: 5 }}", "JSON is broken"),
    ],
)
def test_what_leaves_a_doubt_is_refused(made, why):
    with pytest.raises(CannotImport) as refusal:
        read(made)
    assert why in import_refusal(refusal.value)


def test_the_balance_of_this_server_or_of_all_can_be_picked():
    both = {f"money_{HERE}_{A}": 5, f"money_{A}": 6}
    assert read(both, balances="money").balances == {A: 5_00}
    assert read(both, balances="money (all servers)").balances == {A: 6_00}


@pytest.mark.parametrize(
    ("record", "why"),
    [
        ({"wallet": {"N": "900"}}, "“wallet.N” where others have a plain number"),
        ({"wallet": {"$numberLong": "many"}}, "not a number"),
        ({"wallet": {"$numberDouble": "NaN"}}, "not a number"),
        ({"wallet": {"$date": "2026-01-01"}}, "not a number"),
        ({"id": {"$numberDouble": str(int(float(B)))}}, "rounded"),
        ({"wallet": None, "bank": None}, "no balance"),
    ],
)
def test_a_record_is_never_taken_for_part_of_its_worth(record, why):
    found = read([{"id": str(A), "wallet": 5}, {"id": str(B), "wallet": 9, "bank": 1} | record])
    assert found.balances == {A: 5_00}
    assert why in found.refused[0].text


@pytest.mark.parametrize(
    "made",
    [
        {A: {"wallet": None, "bank": 5}},
        {A: {"wallet": {"$undefined": True}, "bank": 5}},
        {A: {"wallet": None, "bank": 5, "total": None}},
        {f"wallet_{A}": None, f"bank_{A}": 5},
        f"id,wallet,bank\n{A},,5",
    ],
)
def test_a_null_wallet_is_remarked_on(made):
    found = read(made)
    assert found.balances == {A: 5_00}
    assert [remark.text for remark in found.changed] == ["“wallet” is empty, and counts as 0"]
