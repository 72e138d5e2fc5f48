"""Whole copies of a SQLite database. Copying the file itself would miss what is in its log."""

import glob
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from storage.database import DatabaseUnusable

KEPT = 7


def reader(source: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True))


def copy(source: Path, target: Path) -> None:
    """One moment of `source`, even while it is written. `target` appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with reader(source) as reading, closing(sqlite3.connect(partial)) as writing:
            reading.backup(writing)
            writing.execute("PRAGMA journal_mode = DELETE")  # so that a backup is a single file
            ((verdict,), *_) = writing.execute("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        if partial.is_file():
            partial.unlink()
        raise DatabaseUnusable(
            f"Could not copy {source} to {target} ({getattr(error, 'strerror', None) or error}). "
            "Check both paths and the free disk space, or try another backup."
        ) from error


def folder(database: Path) -> Path:
    return database.parent / "backups"


def dailies(database: Path) -> list[Path]:
    return sorted(folder(database).glob(f"{glob.escape(database.stem)}-daily-*.db"))


def daily(database: Path, day: date) -> None:
    """Old copies go only once the new one is safe."""
    target = folder(database) / f"{database.stem}-daily-{day}.db"
    if target.exists():  # a restored database has forgotten it, and it may be the best copy
        return
    if shutil.disk_usage(database).free < 2 * database.stat().st_size:
        raise DatabaseUnusable(f"No backup was made: it would leave {database} too little room.")
    copy(database, target)
    # One that is dated ahead may be from a clock that ran fast, or this clock may be slow.
    for old in [file for file in dailies(database) if file <= target][:-KEPT]:
        old.unlink()


def swap_in(restored: Path, database: Path, aside: Path) -> None:
    """The old database is moved with its log, as it is: it may be too damaged to copy."""
    aside.parent.mkdir(parents=True, exist_ok=True)
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            part.replace(f"{aside}{suffix}")
    restored.replace(database)
