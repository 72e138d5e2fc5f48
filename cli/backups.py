"""Whole databases: `croupier backup`, `restore`, `reseed` and `copy`."""

import os
import sys
import tempfile
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from casino.assembly import build_casino
from casino.upkeep.audit import audit
from casino.upkeep.backups import retire_seeds
from cli import books
from cli.books import opened
from cli.files import BadFile
from cli.progress import progress
from games import GAMES
from settings import Settings
from storage.backends import Location, backups, lock
from storage.backends.copying import copy_into
from storage.backends.sqlite import check_path
from storage.database import NO_SERVER, Blank, NeedsUpgrade


def _sqlite_file() -> Path:
    if isinstance(database := Settings.load().database, Path):
        return database
    raise BadFile(
        "This command is for SQLite. With PostgreSQL, use pg_dump, and after pg_restore "
        "run `croupier reseed`."
    )


def _dated(database: Path, label: str) -> Path:
    """A name in `backups/` that nothing has yet."""
    stem = f"{database.stem}-{label}{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    names = (f"{stem}-{number}.db" if number else f"{stem}.db" for number in count())
    return next(path for name in names if not (path := backups.folder(database) / name).exists())


def _check_owner(database: Path) -> None:
    """What root leaves beside the database, the bot's own user can neither read nor replace."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return
    nearest = next(path for path in (database, *database.absolute().parents) if path.exists())
    if owner := nearest.stat().st_uid:
        raise BadFile(f"{nearest} is not root's. Run this as its owner: sudo -u '#{owner}' …")


async def _check_is_ours(location: Location) -> None:
    """Opening it to write would make an empty casino of whatever is not one."""
    try:
        async with opened(location, read_only=True):
            pass
    except Blank:
        raise
    except NeedsUpgrade:
        pass


async def back_up(target: Path | None) -> int:
    database = _sqlite_file()
    if target is None:
        _check_owner(database)
    target = target or _dated(database, "")
    if target.exists():
        raise BadFile(f"{target} exists already. Name a new file, or leave the name out.")
    async with opened(database, read_only=True):
        with progress("Copying"):
            backups.copy(database, target)
    print(f"Backed up to {target}")
    return 0


async def restore(backup: Path) -> int:
    database = _sqlite_file()
    check_path(database)
    _check_owner(database)
    if not backup.is_file() or not backup.stat().st_size:
        raise BadFile(
            f"There is no backup at {backup}. The daily ones are in {backups.folder(database)}."
        )
    await _check_is_ours(backup)
    database.parent.mkdir(parents=True, exist_ok=True)
    with lock.hold(database), tempfile.TemporaryDirectory(dir=database.parent) as folder:
        candidate = Path(folder) / backup.name
        with progress("Copying"):
            backups.copy(backup, candidate)
        async with opened(candidate, read_only=False) as db:
            with progress("Auditing") as tell:
                faults = (await audit(db, GAMES, tell)).faults
            if faults:
                raise BadFile(f"{backup} fails its audit, so nothing was restored. {faults[0]}")
            voided = await retire_seeds(build_casino(db, GAMES))
        aside, replacing = _dated(database, "replaced-"), database.exists()
        backups.swap_in(candidate, database, aside)
    print(f"Restored {backup}. Unfinished rounds voided and refunded: {voided:,}.")
    if replacing:
        print(f"The database that it replaced is now {aside}")
    return 0


async def reseed() -> int:
    """What `restore` does by itself, for a database that was put back by other means."""
    database = Settings.load().database
    await _check_is_ours(database)
    async with opened(database, read_only=False) as db:
        with progress("Replacing the seeds"):
            voided = await retire_seeds(build_casino(db, GAMES))
    print(f"Every waiting seed is replaced. Unfinished rounds voided and refunded: {voided:,}.")
    return 0


async def copy_to_postgres(source: Path) -> int:
    target = Settings.load().database
    if isinstance(target, Path):
        raise BadFile("Set DATABASE_URL to the postgresql:// address to copy into.")
    if not source.is_file():
        raise BadFile(f"There is no database at {source}. Name the SQLite file to copy.")
    await _check_is_ours(source)
    async with (
        opened(source, read_only=False),  # which keeps the bot from writing to it meanwhile
        opened(target, read_only=False) as db,
        db.transaction(NO_SERVER) as tx,
    ):
        with progress("Copying"):
            await copy_into(tx, source)
    return await books.audit()
