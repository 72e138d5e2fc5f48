"""One writer for a SQLite file. The system drops the lock when a process dies, however it dies."""

import sys
from pathlib import Path
from typing import BinaryIO

from storage.database import DatabaseUnusable

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def hold(database: Path) -> BinaryIO:
    """Claim the database until the returned file is closed."""
    file = Path(f"{database.resolve()}.lock").open("ab")  # noqa: SIM115
    try:
        _lock(file)
    except (BlockingIOError, PermissionError) as error:
        file.close()
        raise DatabaseUnusable(
            f"Another Croupier process is using {database}. "
            "Stop it first, or point DATABASE_URL at another file."
        ) from error
    return file
