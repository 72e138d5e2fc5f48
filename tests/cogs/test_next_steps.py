"""A refusal has a button for the likely next step."""

from unittest.mock import ANY

import pytest

from casino import refusals as no
from tests.cogs.tournaments.test_events import enter, host
from views import routes


async def test_short_of_chips_leads_to_the_bonus_then_the_puzzle_then_home(club, ada):
    await club.win(ada, -1000)
    refused = await ada.run("blackjack", bet="500")
    await ada.press(refused, routes.CollectBonus)
    assert ada.balance == 200
    await club.win(ada, -200)
    assert "puzzle pays" in await ada.run("blackjack")
    refused = await ada.run("blackjack", bet="500")
    assert "pays 10 for each right answer" in refused
    puzzle = await ada.press(refused, routes.OpenPuzzle)
    for _ in range(10):
        if puzzle.moves:
            await ada.press(puzzle, routes.PuzzleMove)
    await club.confirm(club.admin, "casino chips", member=ada, action="set", amount="0", reason="1")
    refused = await ada.run("blackjack", bet="500")
    assert "puzzle" not in refused
    assert refused.labels == ["Home"]


async def test_a_bonus_that_would_be_refused_is_not_promised(club, ada):
    await club.set_up("Limits", member_age="3")
    (due,) = (await ada.run("daily")).times
    refused = await ada.run("blackjack", bet="2000")
    assert refused.refusal == no.CannotAfford(ANY, ANY, less_would_do=True, bonus_at=due)
    assert not refused.offers(routes.CollectBonus)


async def test_nor_at_the_table_of_a_broke_member(club, ada):
    await club.set_up("Limits", member_age="3")
    await club.win(ada, -1000)
    table, (due,) = await ada.run("blackjack"), (await ada.run("daily")).times
    assert (table.times, table.offers(routes.Lobby)) == ([due], [routes.Lobby("puzzle")])
    await club.wait(due - club.now())
    await ada.press(await ada.run("blackjack"), "Bonus")
    assert ada.balance == 200


async def test_a_refused_form_can_be_tried_again_beside_the_bonus(club, ada):
    table = await ada.run("blackjack")
    refused = await ada.fill(table, routes.ChangeBet, main="1100")
    assert refused.labels[:2] == ["Try again", "Collect 200"]
    club.stack("TS 9H 6D")
    await ada.fill(refused, "Try again", main="50")
    assert "hit" in table.moves


async def test_nothing_leads_away_from_a_table_whose_clock_is_running(club, ada, bob):
    await ada.run("daily")
    table = await club.open_table("blackjack")
    refused = await ada.fill(table, routes.TableChangeBet, main="2000")
    assert refused.refusal == no.CannotAfford(ANY, ANY, less_would_do=True, bonus_at=ANY)
    assert refused.labels == ["Try again"]
    club.stack("TS 9H 6D")
    await ada.fill(refused, "Try again", main="50")
    await club.wait(21)
    refused = await bob.press(table, "Hit")
    assert (refused.refusal, refused.labels) == (no.NotYourTurn(seated=False), [])


async def test_no_bonus_is_offered_for_a_tournaments_stack(club, ada, bob):
    poster = await host(club, stack="100", max_bet="500")
    await enter(poster, ada, bob)
    table = await ada.run("tournament play")
    refused = await ada.fill(table, routes.ChangeBet, main="200")
    assert refused.refusal == no.CannotAfford(ANY, 100_00, less_would_do=True)
    assert not refused.offers(routes.CollectBonus, routes.OpenPuzzle)


async def test_anothers_table_leads_to_ones_own_at_that_game(ada, bob):
    refused = await bob.press(await ada.run("madness"), routes.Deal)
    assert refused.refusal == no.NotYours()
    own = await bob.press(refused, routes.Lobby("madness"))
    assert "bob" in own


async def test_anothers_list_says_nothing_of_a_hand(ada, bob):
    refused = await bob.send_id(await ada.run("blackjack"), routes.LeaguesPage(1).id(ada.id))
    assert refused.refusal == no.NotYours()
    assert "table" not in refused
    assert refused.offers(routes.LeaguesPage) == [routes.LeaguesPage(0)]


async def test_each_is_led_back_to_where_they_work(ada, admin):
    assert (await ada.run("tournament join", tournament="?")).offers(routes.Events)
    assert (await admin.run("host start", tournament="?")).offers(routes.HostTools)
    assert (await admin.run("casino void", round=9, reason="?")).offers(routes.Desk)
    assert (await ada.send_id(await ada.run("help"), routes.Desk().id())).labels == ["Home"]


@pytest.mark.parametrize("game", ["blackjack", "madness", "baccarat"])
async def test_a_broke_members_table_leads_to_the_bonus_and_then_the_puzzle(club, ada, game):
    await club.win(ada, -1000)
    table = await ada.run(game)
    await ada.press(table, "Bonus")
    assert ada.balance == 200
    await club.win(ada, -200)
    table = await ada.run(game)
    assert (await ada.press(table, "Puzzle")).offers(routes.PuzzleMove)
    assert not table.offers(routes.PuzzleMove)


async def test_me_offers_nothing_that_could_only_be_refused(club, ada, bob):
    await ada.run("daily")
    assert not (await ada.run("profile")).offers(routes.Give)
    assert not (await ada.run("balance")).offers(routes.Give)
    await club.wait(24 * 3600)
    me = await ada.run("profile")
    assert me.offers(routes.Give)
    assert me.offers(routes.Lobby)
    await club.confirm(ada, "break", length="a day")
    await club.confirm(club.admin, "casino ban", member=bob)
    for player in (ada, bob):
        why = (await player.run("daily")).text
        me = await player.run("profile")
        assert why in me
        assert not me.offers(routes.Lobby, routes.Give)


async def test_fair_play_offers_the_last_round_once_there_is_one(club, ada):
    assert not (await ada.run("fair seed")).offers(routes.RoundCheck)
    await club.win(ada, 5)
    assert (await ada.run("fair seed")).offers(routes.RoundCheck)
