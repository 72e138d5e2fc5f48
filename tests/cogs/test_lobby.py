"""The lobby and the greeting, which lead Home."""

from casino import refusals as no
from tests.cogs.test_home import GAMES, games
from tests.cogs.tournaments.test_events import host
from views import routes


async def posted(club):
    await club.admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if not shown.private)
    return lobby


async def test_the_lobby_is_one_lasting_message(club, ada):
    await posted(club)
    lobby = await posted(club)
    await club.restart(down_for=60)
    before, answers = lobby.text, {label: await ada.press(lobby, label) for label in lobby.labels}
    assert lobby.text == before
    assert ada.balance == 1200
    assert answers["Blackjack"].offers(routes.Deal)[0].key == "blackjack"
    assert answers["Puzzle"].offers(routes.PuzzleMove)
    assert answers["Home"].private
    assert answers["Home"].offers(routes.HomeMore)


async def test_the_buttons_of_an_older_lobby_still_work(club, ada):
    lobby = await posted(club)
    before = lobby.text
    await club.open_table("madness")
    await host(club)
    for to, words in {"tables": "Madness", "events": "Cup", "missions": "", "shop": ""}.items():
        answer = await ada.send_id(lobby, routes.Lobby(to).id())
        assert (answer.private, answer.refusal) == (True, None)
        assert words in answer
    assert lobby.text == before


async def test_the_lobby_follows_the_house_rules(club):
    lobby = await posted(club)
    assert routes.Lobby("puzzle") in lobby.offers(routes.Lobby)
    await club.set_up("Extras", puzzle="no")
    assert routes.Lobby("puzzle") not in lobby.offers(routes.Lobby)
    await club.settings(language="de")
    await club.wait(2)
    assert "Tagesbonus" in lobby.labels


async def test_the_lobby_cannot_be_posted_where_play_is_barred(club, admin):
    lounge = club.guild.create_text_channel("lounge")
    await club.settings(allow_channel=lounge)
    assert (await admin.run("casino lobby")).refusal == no.WrongChannel([lounge.id])
    assert all(shown.private for shown in club.messages())


async def test_a_lobby_whose_channel_is_barred_later_says_where_to_play(club):
    lobby, lounge = await posted(club), club.guild.create_text_channel("lounge")
    await club.settings(allow_channel=lounge)
    assert (games(lobby), f"<#{lounge.id}>" in lobby) == ([], True)
    await club.settings(allow_channel=club.channel)
    await club.wait(2)
    assert games(lobby) == GAMES


async def test_the_greeting_offers_what_setup_has_left_open(club):
    boss = club.elsewhere(club.admin, manage_guild=True)
    await club.env.settle()
    (greeting,) = club.messages(boss.channel)
    before = greeting.text
    assert not any(letter.isdigit() for letter in before + "".join(greeting.labels))
    await boss.run("casino settings", game="blackjack", open=False)
    await boss.run("casino settings", game="madness", min_bet="20")
    table = await boss.press(greeting, routes.FirstTable)
    assert (table.offers(routes.Deal)[0].key, table.price) == ("madness", 20)
    for way in (routes.Home, routes.Setup):
        assert (await boss.press(greeting, way)).private
    for game in ("madness", "baccarat"):
        await boss.run("casino settings", game=game, open=False)
    assert "Every game is closed" in await boss.press(greeting, routes.FirstTable)
    assert greeting.text == before
