"""Which backend a `DATABASE_URL` means."""

from pathlib import Path

from storage.database import Clock, Database, DatabaseUnusable, Shards
from storage.sqlite import SQLite

Location = Path | str
"""A SQLite file, or a `postgresql://` address."""


def database_at(
    location: Location, clock: Clock, shards: Shards | None = None, *, read_only: bool = False
) -> Database:
    if isinstance(location, Path):
        return SQLite(location, clock, shards, read_only=read_only)
    try:
        from storage.postgres import Postgres
    except ModuleNotFoundError as error:
        raise DatabaseUnusable(
            'PostgreSQL needs the postgres extra. In the checkout: pip install ".[postgres]"'
        ) from error
    return Postgres(location, clock, shards, read_only=read_only)
