"""A copy of the project, in which a test follows a recipe of docs/architecture.md."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
_JUNK = shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "build", "*.db*", "docs")


class Project:
    def __init__(self, folder):
        self.root = shutil.copytree(ROOT, folder / "copy", ignore=_JUNK)

    def copy(self, source, to):
        shutil.copy(self.root / source, self.root / to)

    def insert(self, path, text, *, after):
        file = self.root / path
        source = file.read_text("utf-8")
        assert source.count(after) == 1, f"{path} must have {after!r} once"
        file.write_text(source.replace(after, after + text), "utf-8")

    def python(self, *arguments):
        """Returns what Python printed, and fails if it does."""
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": str(self.root)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout
