"""Programs written for release 0.1.0. tests/releases holds every name, and these run many.

Each has a process of its own, since asking for an old name can change one of today's classes.
"""

import ast
import os
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from compat import changes, in_place

ROOT = Path(__file__).parents[1]
PROGRAMS = ROOT / "tests" / "old_programs"
SOURCE = ("casino", "cli", "cogs", "games", "storage", "views", "benchmarks", "scripts")


def run(*arguments, path=ROOT):
    environment = os.environ | {"PYTHONPATH": str(path)}
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("program", ["names", "rounds", "tables", "endings", "with_a_bot"])
def test_an_old_program_runs(program):
    run("-m", f"tests.old_programs.{program}")


def test_old_names_work_as_installed():
    """An editable install has a finder of its own."""
    run("-P", PROGRAMS / "names.py", path="")


@pytest.mark.parametrize(
    "imports",
    [
        "from views.admin import log; import views.admin.log",
        "import views.admin.log; from views.admin import log",
        "import bot, cogs.features; from views.admin import log",
    ],
)
def test_a_function_whose_name_a_submodule_has_taken_can_still_be_called(imports):
    program = f"""{imports}
import views.admin
from views.admin.log import lines_from
todays = lines_from(0, [], more=False)
print(log(1, 0, [], False) == views.admin.log(1, 0, [], more=False) == todays)
"""
    assert run("-c", program) == "True\n"


def test_the_bot_plays_without_loading_an_adapter_or_an_old_module():
    program = """
import asyncio, pathlib, sys
from compat.changes import MODULES
from tests.club import open_club

async def main():
    async with open_club(pathlib.Path("new.db")) as club:
        await club.win(club.ada, 50)
        await club.ada.press(await club.open_table("baccarat"), "Bet Banker")
        await club.wait(60)

asyncio.run(main())
old = [name for name in MODULES if name in sys.modules and not sys.modules[name].__spec__.origin]
print(old + [name for name in sys.modules if name.startswith("compat.restored")])
"""
    assert run("-c", program) == "[]\n"


def test_every_line_of_the_tables_leads_somewhere():
    targets = [new for moved in changes.NAMES.values() for new in moved.values()]
    for path in (*changes.MODULES.values(), *targets, *in_place.DECORATORS):
        resolve_name(path)
    for path, lost in changes.ATTRIBUTES.items():
        assert isinstance(resolve_name(path), type)
        for adapter in (new for new in lost.values() if ":" in new):
            resolve_name(adapter)


def imports(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_project_imports_only_todays_modules():
    """mypy sees to the names within them."""
    paths = {old: ROOT / old.replace(".", "/") for old in (*changes.MODULES, *changes.NAMES)}
    gone = {old for old, path in paths.items() if not path.is_dir()}
    gone -= {old for old, path in paths.items() if path.with_suffix(".py").exists()}
    folders = (*SOURCE, "compat", "tests")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    for file in (*files, ROOT / "bot.py", ROOT / "settings.py"):
        if file.parent != PROGRAMS:
            assert not {".".join(name.split(".")[:2]) for name in imports(file)} & gone, file
