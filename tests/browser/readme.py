"""Remakes the README's pictures from the plays: `make screenshots`."""

import asyncio
import tempfile
from pathlib import Path

from tests.browser.gallery import sheet
from tests.browser.screens import measured, played, plays_for

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SHEETS = {
    "games": ("blackjack-turn", "madness-result", "baccarat-result"),
    "home": ("home-waiting", "house-rules-overview", "verify-answer"),
    "tables": ("seats-turn", "event-result", "event-podium"),
    "arena": ("arena-step", "arena-seat-stood", "arena-result"),
}


async def main():
    names = [name for screens in SHEETS.values() for name in screens]
    exhibits = [
        screen
        for play in plays_for(names)
        for screen in await played(play, "en", full=False)
        if screen.name in names
    ]
    with tempfile.TemporaryDirectory() as folder:
        await measured(exhibits, "en", folder=Path(folder))
        for title, screens in SHEETS.items():
            picture = sheet([Path(folder, f"{name}.png") for name in screens])
            picture.save(IMAGES / f"{title}.webp", quality=80, method=6)


if __name__ == "__main__":
    asyncio.run(main())
