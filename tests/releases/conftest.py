import asyncpg
import pytest

from tests.backend import POSTGRES, scratch
from tests.releases.archive import recorded, unpacked
from tests.releases.server import recorded_server


@pytest.fixture
def notes(release, scene):
    return recorded(release, scene)


@pytest.fixture
async def server(club, release, scene, notes, tmp_path):
    """The recorded server, once the bot has been started on the scene's database."""
    # Past the scene, whose interactions' ids must not come round again.
    await club.wait(max(3600, notes.get("seconds", 0) + 1))
    server = await recorded_server(club)
    if "message" in notes:
        server.put_back(notes["message"])
    (tmp_path / "old").mkdir()
    with scratch(tmp_path / "old") as club.path:
        if POSTGRES:
            connection = await asyncpg.connect(club.path)
            await connection.execute(unpacked(release, f"{scene}.sql.gz").decode())
            await connection.close()
        else:
            club.path.write_bytes(unpacked(release, f"{scene}.db.gz"))
        await club.restart()
        yield server
