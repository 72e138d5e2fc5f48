"""A program that adds buttons of its own to the running bot."""

import asyncio
from pathlib import Path

import cogs.fair

from compat.restored.cogs import add_handlers
from storage.rounds import Message
from tests.club import open_club
from views.screen import Screen


async def main():
    async with open_club(Path("old.db")) as club:
        pit, fair = club.env.bot.pit, club.env.bot.get_cog("FairCog")
        assert isinstance(fair, cogs.fair.FairCog) and fair.pit is pit

        def verify(reply, round_id):
            return fair.verify(reply, round_id=round_id)

        pit.routes["one"] = verify
        pit.routes |= {"two": verify}
        add_handlers(pit.routes, {"three": verify})  # for when the router is no dictionary
        coup = await club.ada.run("baccarat", tie="5")
        for name in ("one", "two", "three"):
            assert "Round 1" in await club.ada.send_id(coup, f"{name}:0:1")

        await pit.redraw(Message(club.channel.id, coup.id), Screen(content="Redrawn"))
        assert "Redrawn" in coup


asyncio.run(main())
