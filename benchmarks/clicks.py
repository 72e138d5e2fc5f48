"""A Stand through simcord, against a bot that sends the same message after one durable UPDATE.

Neither has a picture. `benchmarks.pictures` measures what one adds.
"""

import statistics
import time
from pathlib import Path
from typing import Any

import aiosqlite
import discord
import simcord
from discord.ext import commands

from benchmarks.players import run
from bot import create_bot
from cogs.core.pictures import contents
from settings import Settings
from views.screen import Button, Screen

STANDS = 200
HEATS = 5  # taken in turn, since a shared machine's speed drifts

Hand = tuple[Screen, Screen]
"""Its message before the Stand, and after."""


def _as_shown(message: Any) -> Screen:
    rows = [
        [
            Button(b["label"], b["custom_id"], discord.ButtonStyle(b["style"]), not b["disabled"])
            for b in row["components"]
        ]
        for row in message.components
    ]
    return Screen(message.embeds[0].copy(), rows)


def minimal_bot(db: aiosqlite.Connection, hands: list[Hand]) -> commands.Bot:
    bot = commands.Bot(command_prefix=(), intents=discord.Intents(guilds=True))
    screens = (screen for hand in hands for screen in hand)

    @bot.tree.command()
    async def blackjack(interaction: discord.Interaction, bet: str) -> None:
        screen = next(screens)
        await interaction.response.send_message(**contents(screen))

    @bot.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        if interaction.message:
            screen = next(screens)
            await db.execute_fetchall("UPDATE purses SET balance = balance + 1")
            await interaction.response.edit_message(**contents(screen))

    async def setup_hook() -> None:
        await bot.tree.sync()

    bot.setup_hook = setup_hook  # type: ignore[method-assign]
    return bot


async def median_stand(bot: commands.Bot) -> tuple[float, list[Hand]]:
    took, hands = [], list[Hand]()
    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("casino")
        while len(hands) < STANDS:
            player = guild.add_member(env.create_user("player"))
            table: Any = (await player.slash(channel, "blackjack", bet="5")).response
            before = _as_shown(table)
            if any(b.label == "Stand" and b.enabled for b in before.rows[0]):
                start = time.perf_counter()
                await player.click(table, label="Stand")
                took.append(time.perf_counter() - start)
                hands.append((before, _as_shown(table)))
        await bot.close()
    return statistics.median(took), hands


async def main(folder: Path) -> None:
    async with aiosqlite.connect(folder / "bare.db", isolation_level=None) as db:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "CREATE TABLE purses (balance); INSERT INTO purses VALUES (0);"
        )
        heats = []
        for heat in range(HEATS):
            bot = create_bot(settings=Settings(database=folder / f"{heat}.db", pictures=False))
            ours, hands = await median_stand(bot)
            heats.append((ours, (await median_stand(minimal_bot(db, hands)))[0]))
    ours, least = map(statistics.median, zip(*heats, strict=True))
    print(f"A Stand: {ours / least:.2f}x the minimal bot's, which took {least * 1e3:.1f} ms")


if __name__ == "__main__":
    run(main)
