"""The lobby."""

from tests.cogs.tournaments.test_events import host
from views import routes


async def test_the_lobby_is_one_lasting_message(club, ada, admin):
    for _ in range(2):
        await admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if shown.offers(routes.Lobby))
    await club.open_table("madness")
    await host(club)
    await club.restart(down_for=60)
    before, answers = lobby.text, {label: await ada.press(lobby, label) for label in lobby.labels}
    assert lobby.text == before
    assert ada.balance == 1200
    assert answers["Blackjack PRO"].offers(routes.Deal)[0].key == "blackjack"
    assert answers["Puzzle"].offers(routes.PuzzleMove)
    assert "Madness" in answers["Open tables"]
    assert "Cup" in answers["Coming events"]


async def test_the_lobby_follows_the_house_rules(club, admin):
    await admin.run("casino lobby")
    (lobby,) = (shown for shown in club.messages() if not shown.private)
    assert routes.Lobby("puzzle") in lobby.offers(routes.Lobby)
    await club.set_up("Extras", puzzle="no")
    assert routes.Lobby("puzzle") not in lobby.offers(routes.Lobby)
    await club.settings(language="de")
    assert "Tagesbonus" in lobby.labels
