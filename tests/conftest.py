from datetime import UTC, datetime

import pytest
from hypothesis import settings

from storage.sqlite import SQLite

pytest.register_assert_rewrite("tests.club")

from tests.club import open_club  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    """No test may find a developer's token or database."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def tireless_players(monkeypatch):
    """Tests click faster than anyone may. The throttle's own test puts this back."""
    monkeypatch.setattr("cogs.throttle.BURST", 10**9)


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path / "club.db") as club:
        yield club


@pytest.fixture
def ada(club):
    return club.ada


@pytest.fixture
def bob(club):
    return club.bob


@pytest.fixture
async def db(tmp_path):
    db = SQLite(tmp_path / "books.db", lambda: datetime.now(UTC))
    await db.open()
    yield db
    await db.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def admin(club):
    return club.admin
