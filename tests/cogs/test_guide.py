async def test_help_names_every_command(club, ada):
    page = await ada.run("help")
    assert page.private
    for command in club.env.bot.tree.get_commands():
        assert command.name == "help" or f"`/{command.name}" in page


async def test_rules_give_the_pays_and_limits_by_command_or_button(ada, bob):
    page = await ada.run("rules", game="blackjack")
    assert "Blackjack 3:2" in page
    assert "5 to 5,000" in page
    assert (await bob.press(await ada.run("blackjack"), "Rules")).text == page.text
