"""Reading the file that a command line names."""

import sys
from pathlib import Path


class BadFile(Exception):
    """The message says what to do."""


def read(name: str, megabytes: int) -> bytes:
    """`-` is standard input. Reading stops just past the limit."""
    limit = megabytes * 2**20
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {name} ({error.strerror}). Check the file's name.") from error
    if len(data) > limit:
        raise BadFile(f"{name} is over {megabytes} MB. Split it into smaller files.")
    return data
