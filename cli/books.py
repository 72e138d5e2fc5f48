"""`croupier check` and `croupier audit`. Both only read, and so work beside a running bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from casino.upkeep import audit as auditor
from games import GAMES
from settings import Settings
from storage.backends import Location, database_at
from storage.backends.sqlite import check_path
from storage.database import Database, NeedsUpgrade


@asynccontextmanager
async def opened(location: Location, *, read_only: bool) -> AsyncIterator[Database]:
    db = database_at(location, lambda: datetime.now(UTC), read_only=read_only)
    await db.open()
    try:
        yield db
    finally:
        await db.close()


async def check() -> int:
    settings = Settings.load()
    settings.check_token()
    print("DISCORD_TOKEN has the form of a token. Only Discord can say whether it is valid.")
    if not isinstance(settings.database, Path):
        database_at(settings.database, lambda: datetime.now(UTC))
        print("DATABASE_URL names PostgreSQL. `croupier audit` tries the connection.")
        return 0
    check_path(settings.database)
    state = "will be created"
    if settings.database.exists():
        try:
            async with opened(settings.database, read_only=True):
                state = "is ready"
        except NeedsUpgrade:
            state = "will be upgraded"
    print(f"The database {settings.database} {state}.")
    return 0


async def audit() -> int:
    async with opened(Settings.load().database, read_only=True) as db:
        report = await auditor.audit(db, GAMES)
    for fault in report.faults:
        print(fault)
    verdict = f"Faults: {len(report.faults):,}." if report.faults else "The books balance."
    print(f"Purses summed: {report.purses:,}. Rounds checked: {report.rounds:,}. {verdict}")
    return 1 if report.faults else 0
