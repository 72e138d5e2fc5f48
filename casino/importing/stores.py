"""The rows of a key-value store, such as quick.db, Keyv or Enmap, as keys and their values."""

import re
from functools import lru_cache
from typing import Any

from casino.importing import json_text
from casino.importing.columns import id_like
from casino.importing.found import Members
from casino.importing.joined_keys import is_joined
from casino.importing.json_records import SAMPLE

_KEYS, VALUES = ("key", "ID", "id", "_id"), ("value", "data", "json")
_BOOKKEEPING = {"_id", "__v", "createdAt", "updatedAt", "expireAt", "expiresAt", "expires"}


def is_store(rows: list[Any]) -> bool:
    """False for a list of members' records too, though it may have only `id` and `value`."""
    return any(_only_a_store_has(row) for row in rows[:SAMPLE])


def names_a_part(key: str) -> bool:
    return is_joined(key) and bool(re.search("[a-zA-Z]{2}", key))  # 1.2E+17 has one letter


def entries(rows: list[Any]) -> Members | None:
    """None if some row is more than a key and a value."""
    found: Members = []
    for row in rows:
        if (entry := _entry(row)) is None:
            return None
        found.append((entry[0], opened(entry[1])))
    return found


def _entry(row: Any) -> tuple[str, Any] | None:
    if isinstance(row, list):
        return (row[0], row[1]) if len(row) == 2 and isinstance(row[0], str) else None
    fields = _key_and_value(tuple(row)) if isinstance(row, dict) else None
    if fields and isinstance(row[fields[0]], str):
        return row[fields[0]], row[fields[1]]
    return None


@lru_cache(maxsize=16)
def _key_and_value(names: tuple[str, ...]) -> tuple[str, str] | None:
    """Which of a row's fields they are, if the others are only the store's own."""
    key = next((name for name in _KEYS if name in names), None)
    value = next((name for name in VALUES if name in names), None)
    return (key, value) if key and value and {*names} - _BOOKKEEPING <= {key, value} else None


def _only_a_store_has(row: Any) -> bool:
    """A joined key, ids within the value, or an id with its value in a pair or as text of JSON."""
    if (entry := _entry(row)) is None:
        return False
    key, value = entry[0], opened(entry[1])
    if is_joined(key) or (isinstance(value, dict) and _has_ids(value)):
        return True
    is_text_of_json = isinstance(value, dict) and isinstance(entry[1], str)
    return id_like(key) and (isinstance(row, list) or is_text_of_json)


def _has_ids(node: dict[str, Any]) -> bool:
    """Among its keys, or those of an object in it."""
    inner = (key for value in node.values() if isinstance(value, dict) for key in value)
    return any(map(id_like, node)) or any(map(id_like, inner))


def opened(value: Any) -> Any:
    """Keyv wraps each value with the time when it expires."""
    value = json_text.nested(value)
    if isinstance(value, dict) and "value" in value and value.keys() <= {"value", "expires"}:
        return value["value"]
    return value
