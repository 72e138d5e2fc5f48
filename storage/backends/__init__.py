"""Which backend a `DATABASE_URL` means."""

from pathlib import Path

from storage.backends.sqlite import SQLite
from storage.database import Database, DatabaseUnusable, Shards, TimeSource

Location = Path | str
"""A SQLite file, or a `postgresql://` address."""


def database_at(
    location: Location, clock: TimeSource, shards: Shards | None = None, *, read_only: bool = False
) -> Database:
    if isinstance(location, Path):
        return SQLite(location, clock, shards, read_only=read_only)
    try:
        from storage.backends.postgres import Postgres
    except ModuleNotFoundError as error:
        raise DatabaseUnusable(
            'PostgreSQL needs the postgres extra. In the checkout: pip install ".[postgres]"'
        ) from error
    return Postgres(location, clock, shards, read_only=read_only)
