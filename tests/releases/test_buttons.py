"""Buttons stay in old messages, and a form may be open through an upgrade."""

import discord
import pytest
from simcord.backend import serializers

from tests.releases.archive import RELEASES, recorded, releases_with, scenes

FORM = discord.InteractionType.modal_submit.value


def buttons_of(release, scene):
    """0.1.0 has one scene, and does not name it. A `none` button is always disabled."""
    ids = recorded(release, "buttons")
    return [id for id in ids if (ids[id] or "evening") == scene and not id.startswith("none:")]


def forms_of(release, scene):
    forms = recorded(release, "forms") if release in releases_with("forms") else {}
    return {id: form["sent"] for id, form in forms.items() if form["scene"] == scene}


SCENES_WITH_IDS = [
    (release, scene)
    for release in RELEASES
    for scene in scenes(release)
    if buttons_of(release, scene) or forms_of(release, scene)
]


def owner(server, id):
    """A button for anyone is pressed by the admin, who has every permission."""
    by_id = {member.id: member for member in server.members.values()}
    return by_id.get(int(id.split(":")[1]), server.boss)


async def submit_as_sent(member, message, sent):
    """A form that was opened from a button on this message."""
    payload = serializers.message_payload(member.club.env.backend, message._stored)
    result = await member.actor._dispatch_interaction(
        FORM, member.channel, sent, extra={"message": dict(payload)}, source_message_id=message.id
    )
    return member.club.answer(result)


@pytest.fixture
async def is_retired(server):
    """Whether an answer is the one that a button of no known kind gets."""
    retired = await server.ada.send_id(await server.ada.run("leaderboard"), "no-such-route:0")
    return lambda answer: getattr(answer, "text", "") == retired.text


@pytest.mark.parametrize(("release", "scene"), SCENES_WITH_IDS)
async def test_every_old_form_and_button_is_understood(club, release, scene, server, is_retired):
    message = await server.ada.run("leaderboard")
    for id, sent in forms_of(release, scene).items():
        assert not is_retired(await submit_as_sent(owner(server, id), message, sent)), id
        assert not club.errors, id
    for id in buttons_of(release, scene):
        assert not is_retired(await owner(server, id).send_id(message, id)), id
        assert not club.errors, id
