"""`croupier check` and `croupier audit`. Both only read, and so work beside a running bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from casino.upkeep import audit as auditor
from cli.progress import progress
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


async def check(online: bool = False) -> int:
    settings = Settings.load()
    settings.check_token()
    for advice in settings.misnamed.values():
        print(advice)
    if not online:
        print("DISCORD_TOKEN has the form of a token. `croupier check --online` asks Discord.")
    if not settings.pictures:
        print("PICTURES is off, so tables are shown in text alone.")
    _tell_of_link("PRIVACY_URL", settings.privacy_url, "a privacy policy that members can reach")
    _tell_of_link("SUPPORT_URL", settings.support_url, "a way to report a problem")
    if isinstance(settings.database, Path):
        check_path(settings.database)
        exists = settings.database.exists()
        state = await _state(settings.database) if exists else "will be created"
        print(f"The database {settings.database} {state}.")
    elif online:
        print(f"The PostgreSQL database {await _state(settings.database)}.")
    else:
        database_at(settings.database, lambda: datetime.now(UTC))
        print("DATABASE_URL names PostgreSQL. `croupier check --online` tries the connection.")
    if not online:
        return 0
    from cli import online as discord  # discord.py is slow to import

    return await discord.check(settings)


def _tell_of_link(name: str, url: str, purpose: str) -> None:
    if url:
        print(f"{name} is set, and is a button under More on Home.")
    else:
        print(f"{name} is not set. Discord's terms ask for {purpose}.")


async def _state(location: Location) -> str:
    db = database_at(location, lambda: datetime.now(UTC), read_only=True)
    try:
        await db.open()
        state = "is ready"
    except NeedsUpgrade:
        state = "will be upgraded"
    finally:
        await db.close()
    with progress("Reading the database"):
        await db.verify()
    return state


async def audit() -> int:
    async with opened(Settings.load().database, read_only=True) as db:
        with progress("Auditing") as tell:
            report = await auditor.audit(db, GAMES, tell)
    for fault in report.faults:
        print(fault)
    verdict = f"Faults: {len(report.faults):,}." if report.faults else "The books balance."
    print(f"Purses summed: {report.purses:,}. Rounds checked: {report.rounds:,}. {verdict}")
    return 1 if report.faults else 0
