"""The real process, while Discord refuses, delays or loses its pictures."""

import asyncio
import json

import pytest

from benchmarks import scenes
from benchmarks.stand_in import Fault, stand_in, until
from views import routes


@pytest.fixture
async def discord():
    async with stand_in() as discord, asyncio.timeout(150):
        discord.members = {5: set(), 50: set(), 70: set()}
        yield discord


async def deal(discord, user, server):
    """The first response that Discord takes."""
    await discord.send_bet(user, server)
    return await until(lambda: next(iter(calls_for(discord, user)), None))


def calls_for(discord, user):
    """A member's token is their id."""
    return [call for call in discord.taken if call.path.split("/")[3:4] == [str(user)]]


async def warm_up(discord):
    """A machine that is slow to draw its first picture leaves it out."""
    for user in range(1000, 1100):
        if (await deal(discord, user, server=2 * user)).files:
            return
    pytest.fail("no hand had a picture")


def in_text(call):
    return "embeds" in call.text and not call.files and "attachment://" not in call.text


async def test_a_hand_is_shown_whatever_becomes_of_its_upload(discord, tmp_path):
    async with discord.running(tmp_path):
        await warm_up(discord)
        discord.upload_fault, discord.uploads_tried = Fault(413, 40005), 0
        assert in_text(await deal(discord, 1, server=5))
        assert in_text(await deal(discord, 2, server=5))
        assert discord.uploads_tried == 1

        discord.upload_fault, discord.upload_seconds = None, 60
        assert in_text(await deal(discord, 3, server=50))
        assert discord.uploads_tried == 2

        discord.upload_seconds, discord.uploads_go_unanswered = 0, True
        assert (await deal(discord, 4, server=70)).files
        await discord.first("/webhooks/9/4/messages/@original")
        await discord.send_click(5, routes.Slip("baccarat").id(), server=90)
        await until(lambda: calls_for(discord, 5))
    assert [call.method for call in calls_for(discord, 4)] == ["POST", "GET"]
    # Editing it again in text could cover what a later press has drawn.
    assert [len(call.files) for call in calls_for(discord, 5)] == [1]


async def test_a_table_keeps_its_picture_by_the_id_in_its_address(discord, tmp_path):
    async with discord.running(tmp_path):
        await warm_up(discord)
        await discord.interact(1, type=2, data={"name": "baccarat", "options": []})
        slip = await discord.first("/interactions/", "Baccarat")
        rows = json.loads(slip.text)["data"]["components"]
        ids = [button["custom_id"] for row in rows for button in row["components"]]
        await discord.send_click(1, next(id for id in ids if ":chip:" in id))
        redrawn = await discord.first("/interactions/", '"type":7')
    (uploaded,), (kept,) = (json.loads(c.text)["data"]["attachments"] for c in (slip, redrawn))
    assert (len(slip.files), redrawn.files) == (1, ())
    assert kept["filename"] == uploaded["filename"]


async def test_a_shared_table_does_not_wait_for_a_slow_upload(discord, tmp_path):
    async with scenes.setting_up(tmp_path) as casino:
        await scenes.table_about_to_deal(casino, 50, 600)
    discord.upload_seconds = 60
    async with discord.running(tmp_path):
        assert in_text(await discord.first("/channels/51/"))
    assert discord.uploads_tried == 1
