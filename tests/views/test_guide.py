import pytest

from casino.house_rules import HouseRules
from games import GAMES
from tests.cogs.tournaments.test_events import HOUR, enter, host


async def test_rules_give_the_pays_and_limits_by_command_or_button(ada, bob):
    page = await ada.run("rules", game="blackjack")
    assert "Blackjack 3:2" in page
    assert "5 to 5,000" in page
    assert (await bob.press(await ada.run("blackjack"), "Rules")).text == page.text


async def test_the_other_games_have_their_pay_tables(ada):
    madness = await ada.read_rules("madness")
    for words in ("suited 2:1", "100:1", "side bet 11:1", "Bet 5 to 500. Side bet 5 to 100"):
        assert words in madness
    baccarat = await ada.read_rules("baccarat")
    for words in ("Banker 0.95:1, up to 512:1", "Tie 5:1, up to 28,888:1", "9:1, up to 576:1"):
        assert words in baccarat


@pytest.mark.parametrize("game", [game.name for game in GAMES])
async def test_the_pages_of_the_rules_leave_no_line_out(club, ada, game):
    read = await ada.read_rules(game)
    whole = club.env.bot.services.views[game].rules(HouseRules())
    for line in whole.replace("**", "").splitlines():
        assert line.removeprefix("- ") in read
    assert read.count("A malfunction voids") == 1


async def test_a_new_server_is_greeted(club):
    assert "Welcome to the casino" in club.greeting


async def test_the_greeting_promises_no_table_since_every_game_may_be_closed(club, ada):
    for game in GAMES:
        await club.settings(game=game.name, open=False)
    greeting = await club.greet_again()
    assert "table" not in greeting
    assert "Every game is closed" in await ada.press(greeting, "Play")


async def test_rules_opened_in_an_event_give_its_limits(club, ada, bob):
    poster = await host(club, min_bet="20", max_bet="300")
    await enter(poster, ada, bob)
    await club.wait(HOUR)
    page = await ada.press(await ada.press(await ada.press(poster, "Play"), "More"), "Rules")
    assert "20 to 300" in page
