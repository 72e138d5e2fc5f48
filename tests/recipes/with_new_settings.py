"""Run by test_adding_a_setting.py, in its copy of the project."""

import discord

from casino import house_rules


async def part(admin, name):
    return await admin.press(await admin.run("casino setup"), name)


async def test_a_number(club, admin):
    panel = await part(admin, "Economy")
    assert "Most tables at once: 3" in panel
    form = await admin.press(panel, "Limits")
    box = form.modal["components"][0]
    assert (box["label"], box["description"]) == ("Most tables at once", "In the whole server.")
    assert club.held_by(form)["most_tables"] == "3"

    refused = await admin.fill(panel, "Limits", most_tables="0")
    assert "Most tables at once: Give a whole number from 1 to 2,000" in refused
    await admin.fill(refused, "Try again", most_tables="1,500")
    assert "Most tables at once: 3 → 1,500" in panel
    await club.restart()
    assert "Most tables at once: 1,500" in await part(admin, "Economy")
    assert "boss set Most tables at once to 1,500" in await admin.run("casino log")
    rules = await house_rules.of(club.env.bot.casino.db, club.guild.id)
    assert rules.most_tables == 1_500


async def test_a_switch(admin):
    assert "Tips: yes → no" in await admin.fill(await part(admin, "Access"), "Regulars", tips="no")
    assert "boss set Tips to no" in await admin.run("casino log")


async def test_a_role_that_the_bot_gives(club, admin, prize):
    panel = await part(admin, "Access")
    assert "Role for regulars: none" in panel
    refused = await admin.fill(panel, "Regulars", regular_role=club.guild.roles["boss"])
    assert "below your highest" in refused
    await admin.fill(panel, "Regulars", regular_role=prize)
    assert f"boss set Role for regulars to <@&{prize.id}>" in await admin.run("casino log")
    club.env.backend.delete_role(club.guild.id, prize.id)
    assert "Role for regulars\nThe role has been deleted" in await admin.run("casino check")


async def test_a_channel_that_the_bot_posts_in(club, admin):
    no_embeds = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    muted = club.guild.create_text_channel("muted", overwrites=no_embeds)
    panel = await part(admin, "Access")
    refused = await admin.fill(panel, "Regulars", results=muted)
    assert "I need Embed Links" in refused
    await admin.fill(refused, "Try again", results=club.channel)
    assert f"Channel for results: none → <#{club.channel.id}>" in panel
