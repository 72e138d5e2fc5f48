import gc
from datetime import UTC, datetime

import pytest
from hypothesis import settings

from casino.calendar import DAY
from settings import NAMES
from storage.backends import database_at
from tests.backend import empty_copy, migrate, scratch

pytest.register_assert_rewrite("tests.club", "tests.invariants", "tests.readers", "tests.shown")

from tests.club import open_club  # noqa: E402

# Each test builds a whole bot. At the usual threshold, much of its time goes on collecting.
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    """No test may find a developer's token or database."""
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def tireless_players(monkeypatch):
    """Tests click faster than anyone may. The throttle's own test puts this back."""
    monkeypatch.setattr("cogs.core.throttle.BURST", 10**9)


@pytest.fixture(autouse=True)
def patient_pictures(monkeypatch):
    """Or a slow machine would leave pictures out. Tests of the real process have the limits."""
    monkeypatch.setattr("cogs.core.pictures.UPLOAD_SECONDS", 600)
    monkeypatch.setattr("cogs.core.reply.PICTURE_BY", 600)


@pytest.fixture(autouse=True)
def fast_talk(monkeypatch):
    monkeypatch.setattr("discord.player.AudioPlayer.DELAY", 0)


@pytest.fixture(autouse=True)
def commands_in_english(request, monkeypatch):
    """At each start, discord.py asks for every command in 32 locales."""
    if not request.node.get_closest_marker("every_locale"):
        for module in ("commands", "transformers"):
            monkeypatch.setattr(f"discord.app_commands.{module}.Locale", [])


@pytest.fixture(autouse=True)
def seldom_polling(monkeypatch):
    """Months pass in a test, and the scheduler would look for deadlines in each of their hours."""
    monkeypatch.setattr("storage.database.Database.poll_seconds", DAY)
    monkeypatch.setattr("storage.backends.postgres.Postgres.poll_seconds", DAY)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    with scratch(tmp_path_factory.mktemp("migrated")) as location:
        migrate(location)
        yield location


@pytest.fixture
def location(migrated, tmp_path):
    return empty_copy(migrated, tmp_path)


@pytest.fixture
async def club(location):
    async with open_club(location) as club:
        yield club


@pytest.fixture
def ada(club):
    return club.ada


@pytest.fixture
def bob(club):
    return club.bob


@pytest.fixture
async def db(location):
    db = database_at(location, lambda: datetime.now(UTC))
    await db.open()
    yield db
    await db.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def admin(club):
    return club.admin


@pytest.fixture
def cy(club):
    return club.join("cy")


@pytest.fixture
def prize(club):
    """A role below the bot's own, and below the admin's."""
    role = club.guild.create_role("Champion")
    held = club.env.backend.get_guild(club.guild.id).roles
    for position, name in enumerate(("Champion", "boss", "TestBot"), 1):
        (found,) = (found for found in held.values() if found.name == name)
        club.env.backend.edit_role(club.guild.id, found.id, {"position": position})
    return role


@pytest.fixture
async def sam(club):
    """One of the staff, with no permission of Discord's."""
    role = club.guild.create_role("Staff")
    await club.set_up("Staff", staff_role=role)
    member = club.join("sam")
    club.env.backend.add_member_role(club.guild.id, member.id, role.id)
    return member
