import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from cli.main import main

ROOT = Path(__file__).parents[1]
OPEN_EVERYTHING = """
import asyncio, bot, games.coach, views.play.coach, views.play.deck
games.coach.warm_up()
from views.pictures import draw, scene
draw.picture(scene.PodiumScene(((1, 500),)))
views.play.coach.chart_page(games.GAMES["madness"])
async def main():
    db = bot.create_bot().casino.db
    await db.open()
    async with db.transaction(0) as tx:
        seats = await tx.number("SELECT COUNT(*) FROM seats")
        print(bot.__file__, len(views.play.deck.emoji_images()), seats)
    await db.close()
asyncio.run(main())
"""


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    junk = shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "build", "*.db*", "tests")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=junk)
    build = f"from setuptools.build_meta import build_wheel; build_wheel({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
    modules = {path.relative_to(source) for path in source.glob("[!bs]*/**/*.py")}
    assert all((tmp_path / "site" / module).exists() for module in modules)

    output = subprocess.check_output(
        [sys.executable, "-c", OPEN_EVERYTHING], env=os.environ | {"PYTHONPATH": "site"}, text=True
    )
    cards = len(list((ROOT / "views" / "assets" / "cards").iterdir()))
    assert output.strip() == f"{tmp_path / 'site' / 'bot.py'} {cards} 0"


def test_no_folder_has_over_25_modules():
    folders = {file.parent for file in ROOT.glob("[!.t]*/**/*.py")}
    assert [folder for folder in folders if len(list(folder.glob("*.py"))) > 25] == []


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert capsys.readouterr().out == f"croupier {project['version']}\n"
