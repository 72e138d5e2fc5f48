"""Plays to the screens of play, saves a screenshot of each, and says how it fits a phone."""

import argparse
import asyncio
import itertools
import tempfile
from pathlib import Path
from unittest.mock import patch

from tests.browser import gallery
from tests.browser.gallery import Exhibit, sheet
from tests.browser.plays import PLAYS, Night
from tests.club import open_club
from views.locales import LANGUAGES

SIZES = {"ordinary": [False], "full": [True], "both": [False, True]}


async def played(play, language, *, full):
    """The screens of one play, in a club of its own."""
    with tempfile.TemporaryDirectory() as folder, patch("cogs.core.throttle.BURST", 10**9):
        async with open_club(Path(folder) / "club.db", pictures=True) as club:
            ending = "-full" if full else ""
            return [
                Exhibit.of(f"{play}-{name}{ending}", shown, club.now())
                async for name, shown in PLAYS[play](Night(club, language, full=full))
            ]


async def measured(exhibits, language, **options):
    with tempfile.TemporaryDirectory() as folder:
        async with gallery.chromium() as browser, open_club(Path(folder) / "club.db") as club:
            return await gallery.measure(browser, club, exhibits, language, **options)


def plays_for(names):
    """Each name is a play, or a play and the start of one of its screens."""
    return {max(filter(name.startswith, PLAYS), key=len) for name in names}


async def main(asked):
    names, exhibits = tuple(asked.names or PLAYS), []
    for play, full in itertools.product(sorted(plays_for(names)), SIZES[asked.size]):
        try:
            screens = await played(play, asked.language, full=full)
        except Exception as error:  # the other plays are still worth seeing
            print(f"{play} (full={full}) could not be played: {error!r}"[:900])
        else:
            exhibits += [screen for screen in screens if screen.name.startswith(names)]
    if not exhibits:
        raise SystemExit("There is no such screen.")
    asked.out.mkdir(parents=True, exist_ok=True)
    width = gallery.DESKTOP if asked.desktop else gallery.PHONE
    found = await measured(exhibits, asked.language, width=width, folder=asked.out)
    for name, screen in found.items():
        remarks = screen.faults + [f"wraps {row}" for row in screen.wrapped]
        remarks += [] if screen.picture else ["no picture"]
        print(f"{name:36}{screen.height:5} px ", ", ".join(remarks))
    sheet([asked.out / f"{name}.png" for name in found]).save(asked.out / "sheet.png")
    print(f"The screenshots are in {asked.out}, and side by side in sheet.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"a screen, or a play: {', '.join(PLAYS)}")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--size", choices=SIZES, default="both")
    parser.add_argument("--desktop", action="store_true")
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir()) / "screens")
    asyncio.run(main(parser.parse_args()))
