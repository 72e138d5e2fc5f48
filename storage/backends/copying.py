"""Copying a whole SQLite database into an empty PostgreSQL one."""

from pathlib import Path

from storage.backends import backups
from storage.database import DatabaseUnusable, Transaction, placeholders
from storage.schema import TABLES

_BATCH = 5_000


async def copy_into(tx: Transaction, source: Path) -> None:
    """The caller holds `source`, and has brought it up to this release's schema."""
    if await tx.first("SELECT 1 FROM servers LIMIT 1"):
        raise DatabaseUnusable("The PostgreSQL database is already in use. Copy into an empty one.")
    with backups.reader(source) as reading:
        for table in ("servers", *reversed(TABLES)):
            rows = reading.execute(f"SELECT * FROM {table}")
            columns = [column[0] for column in rows.description]
            insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({placeholders(columns)})"
            while batch := rows.fetchmany(_BATCH):
                await tx.many(insert, batch)
            if "id" in columns:
                await tx.run(
                    f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), MAX(id)) FROM {table}"
                )
