"""Whether the database works, and when it was last backed up."""

import logging
import time

from storage import meta
from storage.backends import backups
from storage.backends.sqlite import SQLite
from storage.database import NO_SERVER, Database, DatabaseUnusable

log = logging.getLogger(__name__)


async def look_for_damage(db: Database) -> None:
    try:
        await db.verify()
    except DatabaseUnusable as error:
        log.error("%s", error)


async def of_database(db: Database) -> str:
    """By a trial write. Damage that anything else has met counts until the bot is restarted."""
    try:
        async with db.transaction(NO_SERVER) as tx:
            await meta.put(tx, "tried_at", str(tx.now))
    except Exception:
        return "damaged" if db.damaged else "unavailable"
    return "damaged" if db.damaged else "ok"


def last_backup(db: Database) -> tuple[bool, int | None]:
    """Whether the bot backs this database up, and the age in seconds of its latest copy."""
    if not isinstance(db, SQLite):
        return False, None
    ages = (time.time() - file.stat().st_mtime for file in backups.dailies(db.path))
    return True, min((int(age) for age in ages if age >= 0), default=None)
