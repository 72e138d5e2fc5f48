import logging
import re

from views.play.deck import emoji_images


def uploads(calls):
    return [call for call in calls if call.method == "POST" and call.path.endswith("/emojis")]


async def test_the_deck_is_uploaded_once(club):
    names = [emoji.name for emoji in club.env.backend.application_emojis.values()]
    assert len(names) == len(set(names)) == len(emoji_images())
    assert all(re.fullmatch(r"\w{2,32}", name, re.ASCII) for name in names)
    with club.calls() as calls:
        await club.restart()
    assert not uploads(calls)


async def test_text_cards_serve_until_a_rate_limited_upload_resumes(club, ada):
    emojis = club.env.backend.application_emojis
    for emoji in [emoji for emoji in emojis.values() if emoji.name[:3] in ("TS_", "9H_")]:
        del emojis[emoji.id]
    club.env.inject_error("POST", "/applications/*/emojis", status=429, times=2)
    await club.restart()
    club.stack("TS 9H 6D")
    assert "`10`♠️ [6D]" in await ada.run("blackjack", bet="5")

    with club.calls() as calls:
        await club.wait(120)
    assert len(uploads(calls)) == 3
    assert "[TS] [6D]" in await ada.run("blackjack")


async def test_commands_are_registered_only_when_they_have_changed(club):
    async def registrations():
        with club.calls() as calls:
            await club.restart()
        return sum(call.method == "PUT" for call in calls)

    assert await registrations() == 0
    club.env.backend.commands.clear()
    assert await registrations() == 1
    assert await registrations() == 0


async def test_commands_fit_the_limits_that_simcord_does_not_check(club):
    def check(node):
        assert re.fullmatch(r"[a-z0-9_]{1,32}", node["name"])
        assert 1 < len(node["description"]) <= 100
        assert len(node.get("options", [])) <= 25
        assert len(node.get("choices", [])) <= 25
        for option in node.get("options", []):
            check(option)

    tree = club.env.bot.tree
    for command in tree.get_commands():
        check(command.to_dict(tree))
        assert command.to_dict(tree)["contexts"] == [0]


async def test_the_invite_link_is_logged_and_no_privileged_intent_is_used(club, caplog):
    with caplog.at_level(logging.INFO):
        await club.restart()
    assert "scope=bot+applications.commands&permissions=274881104896" in caplog.text
    intents = club.env.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


async def test_no_view_or_form_stays_in_memory(club, ada):
    await ada.press(await ada.run("blackjack"), "Change bet")
    store = club.env.bot._connection._view_store
    assert not (store._views or store._modals or store._synced_message_views)
