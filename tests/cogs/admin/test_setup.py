async def test_every_form_opens_and_changes_nothing_by_itself(club, admin):
    await club.settings(allow_channel=club.channel, play_role=club.guild.create_role("vip"))
    before, panel = club.sql("SELECT rules FROM servers"), await admin.run("casino setup")
    for label in panel.labels:
        await admin.fill(panel, label)
    assert club.sql("SELECT rules FROM servers") == before


async def test_forms_change_the_house_rules(club, ada, admin):
    lounge = club.guild.create_text_channel("lounge")
    panel = await club.set_up("Play", channels=[lounge], hints="no")
    assert f"`channels` <#{lounge.id}> ✏️" in panel
    assert "Games are played in" in await ada.run("blackjack", bet="5")
    await admin.fill(panel, "Play", channels=[])
    await admin.fill(panel, "Double Down", max_side_bet="50", open="no")
    assert "Madness: closed, 5 to 500; side bet 5 to 50" in panel
    refused = await admin.fill(panel, "Language", time_zone="Mars")
    await admin.fill(refused, "Try again", time_zone="Paris")
    assert "Europe/Paris" in panel.text.replace("\\", "")
    assert "boss set `time_zone`" in await admin.run("casino log")


async def test_its_buttons_check_the_permission_again(club, admin):
    panel = await admin.run("casino setup")
    club.env.backend.edit_role(club.guild.id, club.guild.roles["boss"].id, {"permissions": 0})
    assert "Manage Server" in await admin.press(panel, "Play")


async def test_the_command_and_the_form_refuse_alike_while_the_bot_is_no_member(club, admin, prize):
    club.env.bot._connection._remove_guild(club.env.bot.get_guild(club.guild.id))
    by_command = await admin.run("casino settings", season_role=prize)
    by_form = await admin.fill(await admin.run("casino setup"), "Season", season_role=prize)
    assert "member of the server" in by_command
    assert by_form.text == by_command.text
    assert club.sql("SELECT rules FROM servers") == [("{}",)]
