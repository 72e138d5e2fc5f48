"""Uploads the deck as application emojis, in the background. Discord's list is the only record."""

import asyncio
import logging

import discord

from cogs.core.failures import UNREACHABLE
from views.play.deck import Deck, emoji_images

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
    for image in emoji_images():
        if image.emoji_name in uploaded:
            deck.emojis[image.name] = uploaded[image.emoji_name]
        else:
            missing.append(image)
    if not missing:
        return
    log.info("Uploading %d card emojis; text cards are dealt meanwhile", len(missing))
    for image in missing:
        emoji = await client.create_application_emoji(name=image.emoji_name, image=image.png)
        deck.emojis[image.name] = str(emoji)
    log.info("Every card is uploaded")
