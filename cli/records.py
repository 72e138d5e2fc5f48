"""Files of JSON records: one record, one a line, or an array."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from casino.saved_text import decode, unfenced
from cli import files
from games.record import BadRecord

MAX_MEGABYTES = 20
MAX_VALUES = 1_500_000  # in one piece of JSON, since each costs far more once it is read


def answer_each(name: str, answer: Callable[[Any, int], str]) -> Iterator[str | BadRecord]:
    """A bad record gives an error that names it, and the rest are still answered."""
    number = 0
    for number, (line, record) in enumerate(
        _records(unfenced(decode(files.read(name, MAX_MEGABYTES)))), 1
    ):
        try:
            if isinstance(record, BadRecord):
                raise record
            yield answer(record, number)
        except BadRecord as error:
            yield BadRecord(f"record {number} (line {line}): {error}")
    if not number:
        raise files.BadFile(f"{name} holds no record. Give it JSON objects, one a line.")


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # With a key given twice, a reader might see one value while the check uses the other.
    found = dict(pairs)
    if len(found) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def _records(text: str) -> Iterator[tuple[int, Any]]:
    """Each record, or the error that stands in for it, with the line that it starts on."""
    whole = _parse(text, 1)
    if not isinstance(whole, BadRecord):
        yield from ((1, record) for record in (whole if isinstance(whole, list) else [whole]))
        return
    # A receipt is spread over lines and opens with a lone brace. Otherwise a line is a record.
    line = 1
    for found in re.finditer(
        r"^[{\[][ \t]*\n(?:[ \t\"}\]].*\n|\n)*+|.*\n", text + "\n", re.MULTILINE
    ):
        if (piece := found[0]).strip():
            yield line, _parse(piece.rstrip(), line)
        line += piece.count("\n")


def _parse(text: str, line: int) -> Any:
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        return BadRecord("it is too long. Write the records one a line")
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError as error:
        at = f"line {line + error.lineno - 1}, column {error.colno}"
        return BadRecord(f"broken JSON at {at}: {error.msg}")
    except RecursionError:
        return BadRecord("broken JSON: it is nested too deeply")
    except ValueError as error:
        return BadRecord(f"broken JSON: {str(error).partition(';')[0]}")
