"""Run by test_adding_a_setting.py, in its copy of the project."""

import discord

from casino import house_rules


async def test_a_number(club, admin):
    panel = await admin.run("casino setup")
    assert "`most_tables` 3" in panel
    form = await admin.press(panel, "Limits")
    box = form.modal["components"][0]
    assert (box["label"], box["description"]) == ("Most tables at once", "In the whole server.")
    assert club.held_by(form)["most_tables"] == "3"

    refused = await admin.fill(panel, "Limits", most_tables="0")
    assert "`most_tables` must be a whole number from 1 to 2,000" in refused
    await admin.fill(refused, "Try again", most_tables="1,500")
    await club.restart()
    assert "`most_tables` 1,500" in await admin.run("casino settings")
    assert "boss set `most_tables` to 1,500" in await admin.run("casino log")
    rules = await house_rules.of(club.env.bot.casino.db, club.guild.id)
    assert rules.most_tables == 1_500


async def test_a_switch(club, admin):
    assert "`tips` no ✏️" in await club.set_up("Regulars", tips="no")
    assert "boss set `tips` to no" in await admin.run("casino log")


async def test_a_role_that_the_bot_gives(club, admin, prize):
    panel = await admin.run("casino setup")
    assert "`regular_role` none" in panel
    refused = await admin.fill(panel, "Regulars", regular_role=club.guild.roles["boss"])
    assert "below your highest" in refused
    await admin.fill(panel, "Regulars", regular_role=prize)
    assert f"boss set `regular_role` to <@&{prize.id}>" in await admin.run("casino log")


async def test_a_channel_that_the_bot_posts_in(club, admin):
    no_embeds = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    muted = club.guild.create_text_channel("muted", overwrites=no_embeds)
    panel = await admin.run("casino setup")
    refused = await admin.fill(panel, "Regulars", results=muted)
    assert "I need Embed Links" in refused
    saved = await admin.fill(panel, "Regulars", results=club.channel)
    assert f"`results` <#{club.channel.id}> ✏️" in saved
