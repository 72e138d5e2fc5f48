"""Programs written for release 0.1.0. tests/releases holds every name; these run some."""

import ast
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import old_names

ROOT = Path(__file__).parents[1]
SOURCE = ("casino", "cli", "cogs", "games", "storage", "views", "benchmarks", "scripts")
PROGRAM = """
import cogs
assert cogs.pit.Pit is cogs.core.services.Services
import casino.solo, casino.play.solo, casino.admin, cogs.voice
assert casino.solo is casino.play.solo and casino.solo.__name__ == "casino.play.solo"
assert casino.admin.adjust and cogs.voice.VoiceCog and cogs.all_cogs
from cogs.pit import *
from casino.admin import *
from storage.database import *
assert Pit and adjust and Clock and Transaction
import asyncio, datetime, pathlib
from bot import create_bot
from casino import entrants, grading, hosting, solo
from casino.house import Caller, Casino
from casino.refusals import CannotImport
from games import GAMES
from games.twenty_one import Reason, STAND, DECLINE
from storage.deadlines import Kind
from storage.sqlite import SQLite
from views import blackjack, deck, screen, solo as screens

assert (Reason.BUST, Kind.TRACE, CannotImport(reason="No.").reason) == ("bust", "trace", "No.")
assert Kind["TRACE"] is Kind.TRACE
assert create_bot().pit.studio.pit.booths == {}
assert screen.confirm("?", "Yes", "mine", Caller(1, "", 2, 3)).rows[0][1].action == "mine:1:3"

async def main():
    db = SQLite(pathlib.Path("old.db"), lambda: datetime.datetime.now(datetime.UTC))
    await db.open()
    try:
        house, ada = Casino(db, GAMES), lambda id: Caller(1, "ada", 5, id, channels=(6,))
        terms = {"name": "Cup", "game": "baccarat", "format": "open"}
        await hosting.draft(house, ada(1), None, terms, may_mint=False)
        await entrants.join(house, ada(2), "Cup")
        place = await solo.deal(house, ada(3), solo.place_key("baccarat", 1), {"tie": "10"}, 1)
        assert isinstance(place, solo.Place) and place.entry.entrant.played == 1
        view = blackjack.BlackjackView(GAMES["blackjack"], deck.Deck())
        print(screens.screen(view, place=await solo.look(house, ada(4), "blackjack")).embed.footer)
    finally:
        await db.close()

asyncio.run(main())
"""


@pytest.mark.parametrize("path", ["", str(ROOT)], ids=["as installed", "on the path"])
def test_an_old_program_runs(path):
    environment = os.environ | {"PYTHONPATH": path}
    assert b"Balance 1,000" in subprocess.check_output(
        [sys.executable, "-c", PROGRAM], env=environment
    )


async def test_a_handler_still_takes_the_details_of_an_id_as_text(club, ada):
    import_module("cogs.fair")
    bot = club.env.bot
    bot.pit.routes["mine"] = lambda reply, id: bot.get_cog("FairCog").verify(reply, round_id=id)
    assert "Round 1" in await ada.send_id(await ada.run("baccarat", tie="5"), "mine:0:1")


def imports(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_project_imports_only_todays_modules():
    """mypy sees to the names within them."""
    gone = {old for old in old_names.MODULES if not (ROOT / old.replace(".", "/")).is_dir()}
    files = [file for folder in (*SOURCE, "tests") for file in (ROOT / folder).rglob("*.py")]
    for file in (*files, ROOT / "bot.py", ROOT / "settings.py"):
        assert not {".".join(name.split(".")[:2]) for name in imports(file)} & gone, file
