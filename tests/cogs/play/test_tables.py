"""Playing at a shared table. `test_table_message` covers the message that shows it."""

import json
from unittest.mock import ANY

import pytest

from casino import refusals as no
from games import GAMES
from games.record import replay
from games.round import Limits
from tests.cogs.play.test_fair import tables_pledge
from tests.readers import Note
from views import routes

TWO_SEATS = "TS 9S 9H QD 7C 9C"  # ada has 20 and bob 16, and the dealer will make 18


async def bet(player, table, /, **amounts):
    form = routes.ArenaChangeBet if table.offers(routes.OwnSeat) else routes.TableChangeBet
    return await player.submit(await player.press(table, form), **amounts)


@pytest.fixture
async def table(club):
    return await club.open_table("blackjack")


@pytest.fixture
async def dealt(club, ada, bob, table):
    club.stack(TWO_SEATS)
    await bet(ada, table, main="50")
    await bet(bob, table, main="20")
    await club.wait(20)
    return table


async def test_a_turn_that_discord_has_not_shown_does_not_run_out(club, ada, dealt):
    with club.discord_down():
        await ada.press(dealt, "Stand")
        await club.wait(200)
    await club.wait(10)
    assert dealt.turn == "bob"
    await club.wait(45)
    assert (dealt.taking_bets, dealt.clock) == (True, None)


async def test_a_turn_that_is_never_shown_holds_the_table_for_ten_minutes(club, ada, dealt):
    with club.discord_down():
        await ada.press(dealt, "Stand")
        await club.wait(600)
        assert ada.balance == 950
        await club.wait(31)
    assert ada.balance == 1050


async def test_each_outage_holds_a_turn_as_long_as_the_first(club, ada, bob, cy, table):
    club.stack("TS 9S 8S 9H QD 7C 9D 9C")
    for player in (ada, bob, cy):
        await player.press(table, "Bet")
    await club.wait(20)
    for player, following in ((ada, "bob"), (bob, "cy")):
        with club.discord_down():
            await player.press(table, "Stand")
            await club.wait(400)
        await club.wait(10)
        assert table.turn == following


async def test_bets_do_not_close_on_a_countdown_that_was_never_shown(club, ada, table):
    await club.wait(30)
    with club.discord_down():
        await ada.press(table, "Bet")
        await club.wait(45)
    await club.wait(10)
    assert table.taking_bets
    assert table.clock > club.now()


async def test_a_late_answer_to_insurance_gives_the_others_no_more_time(club, ada, bob, table):
    club.stack("TS 9S AH QD 7C 8C")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20 + 29)
    await ada.press(table, "No insurance")
    await club.wait(2)
    assert table.turn == "ada"
    assert "stand" in table.moves


async def test_seats_play_in_turn_against_one_dealer(club, ada, bob, dealt):
    assert (dealt.active_hand, dealt.stakes) == (("TS QD", 20), {"ada": 50, "bob": 20})
    assert (dealt.turn, dealt.clock) == ("ada", club.now() + 30)
    assert (await bob.press(dealt, "Stand")).id == dealt.id  # which says whose turn it is
    assert dealt.turn == "ada"
    assert (await club.admin.press(dealt, "Hit")).refusal == no.NotYourTurn(seated=False)
    with club.calls() as calls:
        await ada.press(dealt, "Stand")
        assert dealt.turn == "bob"
        await bob.press(dealt, "Stand")
    assert len(calls) == 2
    assert dealt.nets == {"ada": 50, "bob": -20}
    assert dealt.balances == {"ada": 1050, "bob": 980}
    assert (dealt.taking_bets, dealt.clock) == (True, None)
    board = await ada.run("leaderboard", board="profit")
    assert board.standings == [(1, "ada", 50), (2, "bob", -20)]
    assert (await bob.press(await bob.run("stats"), "Record")).record == [(0, 1, 0)]


async def test_one_click_repeats_and_betting_ends_when_everyone_is_in(club, ada, bob, dealt):
    for player in (ada, bob):
        await player.press(dealt, "Stand")
    club.stack(TWO_SEATS)
    await ada.press(dealt, "Bet")
    assert dealt.taking_bets
    assert dealt.clock > club.now()
    async with club.at_once():
        await bob.press(dealt, "Bet")
        await bob.press(dealt, "Bet")
    assert (dealt.active_hand, dealt.stakes) == (("TS QD", 20), {"ada": 50, "bob": 20})
    assert (ada.balance, bob.balance) == (1000, 960)


async def test_a_bet_can_be_changed_or_taken_back_until_bets_close(club, ada, bob, table):
    await ada.press(table, "Bet")
    await bob.press(table, "Bet")
    assert ada.balance == 995
    await bet(ada, table, main="all")
    answer = await bet(ada, table, main="2")
    assert answer.refusal == no.OutsideLimits("Bet", 2_00, Limits(5_00, 5000_00))
    assert table.bets == {"ada": 1000, "bob": 5}
    more = (await ada.press(table, "More")).frozen()
    await ada.press(table, "Take back")
    assert (await ada.press(more, "Take back")).refusal == no.NoBetDown()
    assert ada.balance == 1000

    old, form = await bob.press(table, "More"), await bob.press(table, "Change bet")
    club.stack("TS 9H QD 9C")
    await club.wait(20)
    assert (await bob.press(old, "Take back")).refusal == no.BetsClosed()
    assert (await bob.submit(form, main="500")).refusal == no.BetsClosed()
    assert bob.balance == 995


async def test_placing_and_withdrawing_bets_stalls_nothing(club, ada, bob, table):
    club.stack("TS 9H QD 9C")
    await bob.press(table, "Bet")
    await bob.press(table, "Take back")
    await ada.press(table, "Bet")
    for _ in range(4):
        await bob.press(table, "Bet")
        await bob.press(table, "Take back")
        await club.wait(5)
    assert table.turn == "ada"

    await ada.press(table, "Stand")
    for _ in range(16):
        await bob.press(table, "Bet")
        await bob.press(table, "Take back")
        await club.wait(19)
    await club.wait(20)
    assert Note.CLOSED_AS_IDLE in table.notes


async def test_a_bet_just_before_the_table_would_idle_out_is_dealt(club, ada, table):
    await club.wait(295)
    club.stack("TS 9H QD 9C")
    await ada.press(table, "Bet")
    await club.wait(20)
    assert table.turn == "ada"


async def test_someone_arriving_in_mid_round_joins_the_next(club, ada, bob, dealt):
    cy = club.join("cy")
    await bet(cy, dealt, main="30")
    assert (dealt.turn, dealt.bets) == ("ada", {"cy": 30})
    for player in (ada, bob):
        await player.press(dealt, "Stand")
    club.stack("TS 9H QD 9C")
    await club.wait(20)
    assert dealt.turn == "cy"


async def test_a_click_that_just_misses_the_deal_joins_the_next_round(club, ada, bob, table):
    club.stack("TS 9H QD 9C")
    await ada.press(table, "Bet")
    old = table.frozen()
    await club.wait(20)
    await bob.press(old, "Bet")
    assert (table.turn, table.bets) == ("ada", {"bob": 5})


async def test_a_result_can_be_read_even_if_everyone_has_bet_ahead(club, ada, bob, dealt):
    for player in (ada, bob):
        await bet(player, dealt, main="5")
        await player.press(dealt, "Stand")
    assert dealt.nets["ada"] == 50
    club.stack(TWO_SEATS)
    await club.wait(5)
    assert dealt.turn == "ada"


async def test_insurance_is_asked_of_everyone_at_once_on_one_clock(club, ada, bob, table):
    cy = club.join("cy")
    club.stack("TS 9S 8S AH QD 9C 8D KC")
    for player in (ada, bob, cy):
        await bet(player, table, main="50")
    await club.wait(20 + 10)
    await cy.press(table, "Insure")
    await cy.press(table, "Insure")
    await bob.submit(await bob.press(table, "Insure less"), amount="2.5")
    assert (table.turn, table.moves) == ("ada", {"decline", "insure"})
    await club.wait(20)
    for player in (ada, bob, cy):
        await player.press(table, "Stand")
    assert (ada.balance, bob.balance, cy.balance) == (950, 955, 1000)
    receipt = json.loads((await ada.run("fair round")).file[1])
    assert receipt["moves"][:3] == ["decline", "insure:2.5", "insure"]


async def test_an_absent_player_is_played_for_and_never_bet_for_or_waited_for(
    club, ada, bob, table
):
    club.stack("2S 9S 9H 3D 7C 4D 5D 9C")
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20 + 29)
    assert table.turn == "ada"
    await club.wait(1)
    assert table.hand_of("ada").total == 14
    await bob.press(table, "Stand")
    club.stack("TS 9H QD 9C")
    await bob.press(table, "Bet")
    assert table.turn == "bob"
    assert "ada" not in table


async def test_slow_play_cannot_hold_the_table(club, ada, bob, table):
    club.stack("2S 9S 9H 2D 7C" + " 2C" * 9)
    for player in (ada, bob):
        await player.press(table, "Bet")
    await club.wait(20)
    for _ in range(3):
        await club.wait(25)
        await ada.press(table, "Hit")
    assert table.turn == "ada"
    await club.wait(15)
    assert table.turn == "bob"


async def test_two_hits_at_once_draw_one_card(club, ada, table):
    club.stack("2S 9H 2D 3C 4C")
    await ada.press(table, "Bet")
    await club.wait(20)
    async with club.at_once():
        await ada.press(table, "Hit")
        await ada.press(table, "Hit")
    assert table.hand_of("ada") == ("2S 2D 3C", 7)


async def test_madness_takes_side_bets_and_keeps_its_hole_card(club, ada, bob):
    table = await club.open_table("madness")
    club.stack("TS 5S 6H TD 9C 6S")
    await bet(ada, table, main="10", push22="5")
    await bob.press(table, "Bet")
    with club.calls() as calls:
        await club.wait(20)
        await ada.press(table, "Double 10")
        await ada.press(table, "Stand")
    assert "<:TD" not in json.dumps([call.json for call in calls])
    await bob.press(table, "Stand")
    assert (ada.balance, bob.balance) == (1055, 1000)


async def test_baccarat_shows_each_bet_a_show_and_the_road(club, ada, bob):
    table = await club.open_table("baccarat")
    club.stack("9S 2H KD 3C", {"9S": 3})
    await bet(ada, table, player="10", tie="5")
    await bob.press(table, "Bet Player")
    assert table.bets == {"ada": 15, "bob": 5}
    await club.wait(20)
    assert (table.lightning, table.cards) == ({"9S": 3}, {"9S"})
    assert table.nets == {}
    assert "+" not in table
    assert ada.balance == 1022
    await club.wait(4)
    assert table.nets == {"ada": 22, "bob": 14}
    assert table.road == ["P"]

    club.stack("2S 9H 3D KC")
    await ada.press(table, "Bet Banker 5")
    await bob.press(table, "Bet again")
    await club.wait(4)
    assert table.nets["ada"] == 3.75
    assert table.road == ["P", "B"]


async def test_the_commitment_is_shown_before_the_bets_and_the_receipt_covers_every_seat(
    club, ada, bob, table
):
    promised = tables_pledge(await ada.run("fair seed"))
    for player in (ada, bob):
        await player.press(table, "Bet")
    assert (await ada.run("fair round", id=1)).refusal == no.NoFinishedRound(1)
    assert json.loads((await ada.run("privacy export")).file[1])["rounds"][0]["server_seed"] is None
    await club.wait(20 + 90)
    proof = await bob.press(await bob.press(table, "Verify"), "Receipt")
    receipt = json.loads(proof.file[1])
    assert receipt["commitment"] == promised != tables_pledge(await ada.run("fair seed"))
    assert [own["seat"] for own in receipt["your_seats"]] == [2]
    assert len(replay(receipt, GAMES).nets()) == 2


async def test_the_eighth_player_waits(club, table):
    for number in range(7):
        await club.join(f"p{number}").press(table, "Bet")
    assert (await club.ada.press(table, "Bet")).refusal == no.TableFull(seats=7)


@pytest.fixture
async def seven(club, table):
    """They have played one round."""
    players = [club.join(f"p{number}") for number in range(7)]
    club.stack("TS " * 7 + "9H " + "QD " * 7 + "9C")
    for player in players:
        await player.press(table, "Bet")
    await club.wait(20)
    for player in players:
        await player.press(table, "Stand")
    club.stack("TS " * 6 + "9H " + "QD " * 6 + "9C")
    return players


async def test_a_player_keeps_their_seat_until_they_miss_a_round(club, ada, bob, table, seven):
    for player in seven[1:]:
        assert (await ada.press(table, "Bet")).refusal == no.TableFull(seats=7)
        await player.press(table, "Bet")
    await club.wait(30)
    await bet(ada, table, main="30")
    assert table.bets == {"ada": 30}
    for late in (bob, seven[0]):
        assert (await late.press(table, "Bet next round")).refusal == no.TableFull(seats=7)
    await bet(seven[1], table, main="10")
    assert table.bets == {"ada": 30, "p1": 10}


async def test_a_full_table_whose_players_have_all_gone_gives_up_its_seats(club, ada, table, seven):
    await club.wait(29)
    assert (await ada.press(table, "Bet")).refusal == no.TableFull(seats=7)
    await club.wait(1)
    await ada.press(table, "Bet")
    assert (table.bets, len(table.hands)) == ({"ada": 5}, 7)


async def test_the_same_chips_cannot_be_spent_at_a_table_and_alone(club, ada, table):
    club.stack("5S 6H 6D TC")
    solo = await ada.run("blackjack", bet="400")
    form = await ada.press(table, "Change bet")
    async with club.at_once():
        await ada.submit(form, main="400")
        await ada.press(solo, "Double")
    assert ada.balance == 200
    assert (await ada.run("privacy delete")).refusal == no.StillPlaying()


async def test_a_table_obeys_limits_channels_and_breaks(club, ada, bob, table):
    await club.confirm(bob, "break", length="a day")
    assert (await bob.press(table, "Bet")).refusal == no.OnBreak(until=ANY)
    await club.settings(game="blackjack", min_bet="25")
    assert (await ada.press(table, "Bet 5")).refusal == no.OutsideLimits("Bet", 5_00, ANY)
    await ada.press(table, "Bet")
    assert ada.balance == 975
    lounge = club.guild.create_text_channel("lounge")
    await club.settings(allow_channel=lounge)
    assert (await ada.press(table, "Change bet")).refusal == no.WrongChannel([lounge.id])
    assert (await ada.run("table open", game="madness")).refusal == no.WrongChannel([lounge.id])
    await ada.press(table, "Take back")
    assert ada.balance == 1000


async def test_closing_lets_the_round_finish_and_returns_undealt_bets(club, ada, bob, dealt):
    cy = club.join("cy")
    await bet(cy, dealt, main="30")
    assert (await bob.run("table open", game="baccarat")).refusal == no.TableInUse("Blackjack PRO")
    assert (await bob.run("table close")).refusal == no.NotYourTable()
    answer = await club.admin.run("table close")
    assert answer.refusal is None
    assert dealt.turn == "ada"
    assert cy.balance == 1000
    for player in (ada, bob):
        await player.press(dealt, "Stand")
    assert Note.CLOSED in dealt.notes
    assert (ada.balance, dealt.taking_bets, dealt.moves) == (1050, False, set())

    table = await club.open_table("baccarat", bob)
    await ada.press(table, "Bet Tie")
    old = table.frozen()
    answer = await bob.run("table close")
    assert answer.refusal is None
    assert Note.CLOSED in table.notes
    assert (await ada.press(old, "Bet Banker")).refusal == no.NoTable()
    assert ada.balance == 1050
    assert club.sql("SELECT * FROM deadlines WHERE kind LIKE 'table%'") == []


async def test_a_voided_or_broken_round_refunds_every_seat_and_the_table_goes_on(
    club, ada, bob, dealt
):
    await club.confirm(club.admin, "casino void", round=1)
    assert Note.VOID in dealt.notes
    club.stack("TS 9S 9H QD")
    for player in (ada, bob):
        await player.press(dealt, "Bet")
    assert len(club.take_errors()) == 1
    assert (ada.balance, bob.balance) == (1000, 1000)
    assert (dealt.taking_bets, dealt.clock) == (True, None)


async def test_no_chips_cross_a_season_reset_at_a_table(club, ada, bob, dealt):
    await bet(ada, dealt, main="900")
    await club.admin.run("balance")  # or theirs would be an empty account
    await club.settings(season_reset=True)
    await club.confirm(club.admin, "casino season")
    await club.wait(60)
    assert club.sql("SELECT DISTINCT balance, worth FROM purses") == [(1000_00, 1000_00)]
    assert (await ada.run("leaderboard", season=1)).scores["ada"] == 50


async def test_a_table_runs_for_hours_and_through_a_restart_with_its_clock_renewed(
    club, ada, bob, dealt
):
    await club.wait(29)
    await club.restart(down_for=3600)
    assert dealt.clock == club.now() + 30
    await club.wait(29)
    for _ in range(30):
        for player in (ada, bob):
            await player.press(dealt, "Stand")
        await club.wait(290)
        club.stack(TWO_SEATS)
        for player in (ada, bob):
            await player.press(dealt, "Bet")
    await club.wait(60)
    assert (dealt.nets["ada"], dealt.balances["ada"]) == (50, 2550)


async def test_a_break_returns_a_bet_that_has_not_been_dealt(club, ada, table):
    await ada.press(table, "Bet")
    await club.confirm(ada, "break", length="a day")
    await club.wait(20)
    assert ada.balance == 1000
    assert "ada" not in table
