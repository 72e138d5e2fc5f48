"""Uploads the deck as application emojis, in the background. Discord's list is the only record."""

import asyncio
import logging

import discord

from cogs.reply import UNREACHABLE
from views.deck import Deck, pictures

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 30, 3600


async def upload_deck(client: discord.Client, deck: Deck) -> None:
    pause = FIRST_PAUSE
    while True:
        try:
            await _upload_missing(client, deck)
        except (*UNREACHABLE, discord.RateLimited) as error:
            log.warning("Uploading the cards stopped (%s); resuming in %d s", error, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
        else:
            return


async def _upload_missing(client: discord.Client, deck: Deck) -> None:
    uploaded = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
    missing = []
    for picture in pictures():
        if picture.emoji_name in uploaded:
            deck.emojis[picture.name] = uploaded[picture.emoji_name]
        else:
            missing.append(picture)
    if not missing:
        return
    log.info("Uploading %d card emojis; text cards are dealt meanwhile", len(missing))
    for picture in missing:
        emoji = await client.create_application_emoji(name=picture.emoji_name, image=picture.png)
        deck.emojis[picture.name] = str(emoji)
    log.info("Every card is uploaded")
