"""Records what a release offers and stores, for the tests beside this file to hold later ones to.

At the release's commit: `.ci/with-postgres .venv/bin/python -m tests.releases.record 0.3.0`.
Never change a record afterwards.
"""

import asyncio
import gzip
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from dataclasses import fields
from pathlib import Path

import discord

from cogs.core import throttle
from tests.club import open_club
from tests.releases import surface
from tests.releases.archive import FOLDER, recorded, releases_with
from tests.releases.play import Unlucky
from tests.releases.scenes import FORETOLD, SCENES
from tests.releases.server import play_on, recorded_server
from views import routes

TRIES = 200  # for the cards to fall as a scene needs


def _write(folder, part, pairs):
    lines = (f"{json.dumps(pair, ensure_ascii=False)}\n" for pair in pairs.items())
    (folder / f"{part}.jsonl").write_text("".join(lines), encoding="utf-8")


def _postgres_dump(database):
    url = os.environ["TEST_POSTGRES_URL"]
    empty = "DROP SCHEMA public CASCADE; CREATE SCHEMA public"
    subprocess.run(["psql", "--command", empty, url], check=True, capture_output=True)
    copy = [sys.executable, "-m", "cli", "copy", database]
    subprocess.run(
        copy, env=os.environ | {"DATABASE_URL": url}, check=True, stdout=subprocess.DEVNULL
    )
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", url], text=True)
    # Without its schema's name and the session's settings, it loads into any test's schema.
    return re.sub(r"(?m)^(SET |SELECT pg_catalog.set_config|\\|--).*\n|\bpublic\.", "", dump)


def _button_ids(club):
    form = discord.InteractionResponseType.modal.value
    bodies = [call.json for call in club.env.http_requests if isinstance(call.json, dict)]
    sent = json.dumps([body for body in bodies if body.get("type") != form], default=str)
    return re.findall(r'"custom_id": "([^"]*)"', sent)


def _one_of_each_shape(by_id):
    shapes = {}
    for id in by_id:
        shapes.setdefault(re.sub(r"\d+", "0", id), id)
    return {id: by_id[id] for id in sorted(shapes.values())}


def _routes_not_held(ids):
    """Those for which neither these ids nor an earlier record has an id with every field."""
    for part in ("buttons", "forms"):
        ids = [*ids, *(id for release in releases_with(part) for id in recorded(release, part))]
    held = {(name, len(details)) for name, _owner, *details in (id.split(":") for id in ids)}
    kinds = [kind for kind in vars(routes).values() if isinstance(kind, type)]
    named = [kind for kind in kinds if issubclass(kind, routes.Route) and getattr(kind, "name", "")]
    return sorted(kind.__name__ for kind in named if (kind.name, len(fields(kind))) not in held)


class Recording:
    def __init__(self, folder):
        self.folder = folder
        self.buttons = {}  # the scene of each id
        self.forms = {}  # the scene of each id, and what Discord sent when it was submitted

    async def take(self, scene):
        # Not the tests' own seeds, or a test would be dealt them again.
        dice = random.Random(f"{self.folder.name} {scene.__name__}")
        for _ in range(TRIES):
            with suppress(Unlucky), tempfile.TemporaryDirectory() as scratch:
                return await self._play(scene, dice, Path(scratch))
        raise Unlucky(scene.__name__)

    async def _play(self, scene, dice, scratch):
        name, submitted = scene.__name__, {}

        def note_forms(event, payload):
            form = discord.InteractionType.modal_submit.value
            if event == "INTERACTION_CREATE" and payload["type"] == form:
                submitted[payload["data"]["custom_id"]] = {"scene": name, "sent": payload["data"]}

        async with open_club(scratch / "live.db") as club:
            club._seeds = iter(lambda: dice.randbytes(32), None)
            club.env.backend.subscribers.append(note_forms)
            server, began = await recorded_server(club), club.now()
            notes = await scene(server)
            notes["seconds"] = club.now() - began
            with (
                closing(sqlite3.connect(club.path)) as live,
                closing(sqlite3.connect(scratch / "kept.db")) as kept,
            ):
                live.backup(kept)
            shown = _button_ids(club)
            if scene in FORETOLD:
                await play_on(server, notes["waiting"])
                await club.wait(86_400)
                notes["results"], notes["balances"] = server.results(), server.balances()

        self.forms |= submitted
        for id in shown:
            self.buttons.setdefault(id, name)
        _write(self.folder, name, notes)
        database = scratch / "kept.db"
        (self.folder / f"{name}.db.gz").write_bytes(gzip.compress(database.read_bytes()))
        dump = _postgres_dump(database).encode()
        (self.folder / f"{name}.sql.gz").write_bytes(gzip.compress(dump))


async def main(folder):
    throttle.BURST = 10**9
    if folder.exists():
        sys.exit(f"{folder} exists. Delete it only if that release has not been published.")
    folder.mkdir()
    recording = Recording(folder)
    for scene in SCENES:
        print(scene.__name__, flush=True)
        await recording.take(scene)
    _write(folder, "buttons", _one_of_each_shape(recording.buttons))
    _write(folder, "forms", _one_of_each_shape(recording.forms))
    with tempfile.TemporaryDirectory() as scratch:
        async with open_club(Path(scratch) / "empty.db") as club:
            _write(folder, "commands", surface.slash_commands(club.env.bot))
    _write(folder, "flags", surface.flags())
    _write(folder, "environment", surface.environment())
    _write(folder, "python", surface.python_api())
    if missing := _routes_not_held(recording.buttons | recording.forms):
        sys.exit(f"No scene comes by {missing}. Add to errands.py, and record afresh.")


if __name__ == "__main__":
    asyncio.run(main(FOLDER / sys.argv[1]))
