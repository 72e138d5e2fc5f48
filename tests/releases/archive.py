"""Reads what `record.py` wrote of each release."""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(file.parent.name for file in FOLDER.glob("*/python.jsonl"))


def releases_with(part):
    """An early release did not have all that a later one has."""
    return [release for release in RELEASES if (FOLDER / release / f"{part}.jsonl").exists()]


def recorded(release, part):
    lines = (FOLDER / release / f"{part}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


def scenes(release):
    return sorted(file.name.partition(".")[0] for file in (FOLDER / release).glob("*.sql.gz"))


def unpacked(release, name):
    return gzip.decompress((FOLDER / release / name).read_bytes())
