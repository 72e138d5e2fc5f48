"""Disqualifying a cheat after the finish."""

import pytest

from casino import refusals as no
from casino.calendar import HOUR
from tests.cogs.economy.test_seasons import has
from tests.cogs.economy.test_shop import buy, stock
from tests.cogs.play.test_tables import bet
from tests.cogs.tournaments.test_events import LOSE, WIN, enter, hand, host
from tests.cogs.tournaments.test_leagues import event
from tests.cogs.tournaments.test_results import friends, places, podium, titles
from views import routes
from views.pictures.scene import PodiumScene


async def disqualify(club, cheat, name="Cup"):
    """Returns what the channel is told."""
    answer = await club.confirm(club.admin, "host disqualify", tournament=name, member=cheat)
    assert answer.refusal is None
    await club.wait(6)
    return [one for one in club.messages() if one.disqualified == cheat.actor.name][-1]


async def leave_with(club, player, amount):
    terms = {"member": player, "action": "set", "amount": str(amount), "reason": "spent"}
    await club.confirm(club.admin, "casino chips", **terms)


@pytest.fixture
async def cup(club, ada, bob, cy):
    """Ada has won 150, Bob 90 and Cy 60."""
    return await event(club, [ada, bob, cy], buy_in="100")


@pytest.mark.parametrize("start", [{"start": "in 2d"}, {}], ids=["to come", "open, and unplayed"])
async def test_a_prize_that_is_parked_in_a_buy_in_is_recalled(club, ada, bob, cy, cup, start):
    await leave_with(club, ada, 500)
    later = await host(club, name="Plate", buy_in="500", max_entrants=2, **start)
    await enter(later, ada, bob)
    await cy.press(later, routes.Join)  # the waiting list
    told = await disqualify(club, ada)
    assert (told.recalled_from, told.taken_back, told.unrecovered) == (["Plate"], 150, None)
    assert told.gains == {"bob": 97.5, "cy": 52.5}
    assert [player.balance for player in (ada, bob, cy)] == [350, 587.5, 512.5]
    assert later.pool == 1000
    assert (await ada.run("tournament leave", tournament="Plate")).refusal == no.NotEntered("Plate")


async def test_a_prize_that_is_parked_in_an_undealt_bet_is_recalled(club, ada, bob, cup):
    table = await club.open_table("blackjack")
    await bet(bob, table, main="20")
    await bet(ada, table, main="1000")
    told = await disqualify(club, ada)
    assert (told.bets_recalled, told.taken_back, ada.balance) == (1000, 150, 900)
    assert club.table().bets == {"bob": 20}


@pytest.mark.parametrize("is_used", [False, True], ids=["held", "used for an event to come"])
async def test_a_prize_that_is_parked_in_a_ticket_is_recalled(club, ada, cup, is_used):
    await stock(club, "ticket", name="Pass", covers="1000", price="1000")
    await buy(ada, "Pass")
    if is_used:
        await enter(await host(club, name="Plate", buy_in="1000", start="in 2d"), ada)
    told = await disqualify(club, ada)
    assert (told.taken_back, told.unrecovered, ada.balance) == (150, None, 900)
    assert "Unused tickets that cost 1,000 were recalled." in told
    assert club.sql("SELECT state FROM purchases") == [("refunded",)]


async def test_a_prize_that_nobody_else_has_a_claim_to_is_said_to_leave_the_game(club, ada, bob):
    poster = await host(club, rounds=1, length="1h", buy_in="100")
    await enter(poster, ada, bob)
    await hand(ada, poster, WIN)
    await club.wait(HOUR + 5)
    told = await disqualify(club, ada)
    assert (told.taken_back, ada.balance, bob.balance) == (200, 900, 900)
    assert "it leaves the game" in told


async def test_nothing_is_recalled_from_a_cheat_who_can_pay(club, ada, cup):
    later = await host(club, name="Plate", buy_in="500", start="in 2d")
    await enter(later, ada)
    told = await disqualify(club, ada)
    assert (told.recalled_from, told.taken_back, ada.balance, later.pool) == ([], 150, 400, 500)


async def test_what_has_been_played_for_stays_and_is_said_to_be_lost(club, ada, cup):
    later = await host(club, name="Plate", buy_in="1000")
    await enter(later, ada)
    await hand(ada, later, WIN)
    told = await disqualify(club, ada)
    assert (told.recalled_from, told.taken_back, told.unrecovered) == ([], 50, 100)
    assert (sum(told.gains.values()), later.pool) == (50, 1000)


async def test_after_a_reset_no_chips_move_and_none_are_recalled(club, ada, cup):
    await club.settings(season_reset=True)
    await club.confirm(club.admin, "casino season")
    await enter(await host(club, name="Plate", buy_in="1000", start="in 2d"), ada)
    told = await disqualify(club, ada)
    assert (told.recalled_from, told.taken_back, told.unrecovered) == ([], None, 150)


async def test_a_second_correction_asks_nothing_more_of_the_first_cheat(club, ada, bob, cy):
    di, ed = club.join("di"), club.join("ed")
    await event(club, [ada, bob, cy, di, ed], buy_in="100")
    await leave_with(club, ada, 0)
    assert (await disqualify(club, ada)).unrecovered == 250
    await leave_with(club, ada, 1000)
    before = [player.balance for player in (ada, bob, cy, di, ed)]
    told = await disqualify(club, ed)
    assert [player.balance for player in (ada, bob, cy, di, ed)] == before
    assert (told.taken_back, told.gains, told.champions) == (None, {}, [])


async def test_the_old_podium_is_redrawn_even_after_an_outage(club, ada, bob, cy):
    club.pictures_on()
    await event(club, [ada, bob, cy], buy_in="100")
    shown = podium(club)
    await leave_with(club, ada, 0)
    club.env.inject_error("PATCH", f"/channels/*/messages/{shown.id}", status=503, times=None)
    told = await disqualify(club, ada)
    assert (shown.champions, told.champions) == (["ada"], ["bob"])
    club.env.backend.faults.clear()
    await club.restart()
    await club.wait(120)
    assert (shown.champions, places(shown)) == (["bob"], [(1, "bob"), (2, "cy")])
    assert "ada" not in shown
    assert shown.scene == PodiumScene(((1, 90_00), (2, 60_00)))
    await disqualify(club, bob)
    assert shown.champions == ["cy"]


async def test_a_deleted_podium_holds_nothing_up(club, ada, cup):
    club.delete(podium(club))
    assert (await disqualify(club, ada)).champions == ["bob"]
    assert club.sql("SELECT ref FROM deadlines WHERE kind = 'podium_redraw'") == []


async def test_two_who_are_left_of_three_equals_come_into_the_title(club, ada, bob, cy, prize):
    await event(club, [(ada, bob, cy)], champion_role=prize)
    assert await titles(club) == {}
    told = await disqualify(club, cy)
    assert told.champions == podium(club).champions == ["ada", "bob"]
    assert await titles(club) == {"ada": 1, "bob": 1}
    assert [has(club, player, prize) for player in (ada, bob, cy)] == [True, True, False]


@pytest.mark.parametrize("has_left", [False, True])
async def test_a_title_that_a_cheat_made_up_the_numbers_for_goes_openly(club, has_left):
    winner, *_, last = field = friends(club, 4)
    poster = await host(club, strict=True, rounds=5, length="1h")
    await enter(poster, *field)
    for player in field * 3:
        await hand(player, poster, WIN if player is winner else LOSE)
    if has_left:
        await club.confirm(last, "tournament leave")
    await club.wait(3601)
    assert await titles(club) == {"m0": 1}
    assert (await disqualify(club, last)).lose_the_title == ["m0"]
    assert (await titles(club), podium(club).champions) == ({}, [])
    again = await club.admin.run("host disqualify", tournament="Cup", member=last)
    assert again.refusal == no.NotAnEntrant("Cup")


async def test_an_older_events_correction_leaves_a_later_champion_the_role(club, ada, bob, prize):
    cy = club.join("cy")
    await event(club, [ada, bob], champion_role=prize)
    await event(club, [cy, bob], name="Plate", champion_role=prize)
    told = await disqualify(club, ada)
    assert (told.champions, str(prize.id) in told) == (["bob"], False)
    assert [has(club, player, prize) for player in (ada, bob, cy)] == [False, False, True]


async def test_the_host_can_read_it_all_even_if_the_channel_cannot(club, ada, admin, cup):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    done = await club.confirm(admin, "host disqualify", tournament="Cup", member=ada)
    await club.wait(6)
    told = await admin.press(done, routes.CorrectionPage)
    assert (told.disqualified, told.champions, told.taken_back) == ("ada", ["bob"], 150)


async def test_it_tells_of_a_leagues_new_champion(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter", events=1)
    await event(club, [ada, bob, cy], league="Winter")
    assert (await disqualify(club, cy)).league_changes == {"league": ([], []), "seat": ([], [])}
    assert (await disqualify(club, ada)).league_changes["league"] == (["ada"], ["bob"])


async def test_it_tells_of_a_championship_seat_that_passes_down(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter", events=1, seats=2)
    await event(club, [ada, bob, cy], league="Winter")
    assert (await disqualify(club, ada, "#1")).league_changes["seat"] == (["ada"], ["cy"])


async def test_a_championships_winner_keeps_the_title_without_the_runner_up(club, ada, bob, admin):
    await admin.run("host league", name="Winter", events=1, seats=2)
    await event(club, [ada, bob], league="Winter")
    await admin.run("host edit", tournament="#2", rounds=1)
    await admin.run("host start", tournament="#2")
    await club.wait(1)
    club.stack("TS TH 5H AS AD")
    await bet(ada, club.table(), main="20")
    await bet(bob, club.table(), main="10")
    await club.wait(10)
    assert await titles(club) == {"ada": 2}
    assert (await disqualify(club, bob, "#2")).lose_the_title == []
    assert await titles(club) == {"ada": 2}
