"""A title's role passes from one champion to the next, whatever comes between."""

import pytest

from tests.cogs.core.test_member_roles import (
    for_a_day,
    leave_and_return,
    mentions_of,
    refuse,
    slow_role_changes,
)
from tests.cogs.tournaments.test_events import DAY, HOUR, WIN, enter, hand, host
from tests.cogs.tournaments.test_leagues import event
from tests.role_holders import each_role_is_held_by_its_recorded_holders, in_discord


@pytest.fixture
def holders(club, prize):
    return lambda: {club.env.backend.users[id].name for id in in_discord(club, prize.id)}


@pytest.fixture
def cup(club, prize):
    return lambda *order, name="Cup": event(club, order, name, champion_role=prize)


async def league(club, role, name, *order):
    await club.admin.run("host league", name=name, champion_role=role)
    if order:
        await event(club, order, f"{name} night", league=name)
    await club.confirm(club.admin, "host league", name=name, end=True)
    await club.wait(6)


async def test_two_events_that_end_together_leave_one_champion(
    club, ada, bob, cy, prize, cup, holders
):
    await cup(ada, bob)
    for name, winner in (("First", bob), ("Second", cy)):
        poster = await host(club, name=name, rounds=1, length="1h", champion_role=prize)
        await enter(poster, winner, ada)
        await hand(winner, poster, WIN)
    await club.wait(HOUR + 5)
    assert holders() in ({"bob"}, {"cy"})
    await cup(ada, bob, name="Last")
    assert holders() == {"ada"}


async def test_a_league_that_ends_empty_ends_the_last_champions_reign(
    club, ada, bob, prize, holders
):
    await league(club, prize, "Winter", ada, bob)
    assert holders() == {"ada"}
    await league(club, prize, "Spring")
    assert holders() == set()


async def test_a_cup_a_league_and_a_season_pass_one_role_between_them(
    club, ada, bob, cy, prize, cup, holders
):
    await cup(ada, bob)
    await league(club, prize, "Winter", bob, ada)
    assert holders() == {"bob"}
    await club.settings(season_role=prize)
    await club.win(cy, 10)
    await club.confirm(club.admin, "casino season")
    await club.wait(5)
    assert holders() == {"cy"}
    await cup(ada, bob, name="Again")
    assert holders() == {"ada"}


async def test_a_refused_handover_is_made_good(club, ada, bob, cy, admin, cup, holders):
    await cup(ada, bob)
    refuse(club)
    await cup(bob, ada, name="Second")
    found = await admin.run("casino check")
    assert "give it to 1 member. I have yet to take it back from 1 member" in found
    await cup(cy, ada, name="Third")
    assert holders() == {"ada"}
    club.env.backend.faults.clear()
    assert await each_role_is_held_by_its_recorded_holders(club, []) == 1
    assert holders() == {"cy"}


async def test_a_title_that_passes_on_while_its_role_is_being_given(club, ada, bob, cup, holders):
    with slow_role_changes(club, 1.5 * HOUR):
        await cup(ada, bob)
        await cup(bob, ada, name="Second")
        await club.wait(3 * HOUR)
    assert holders() == {"bob"}


async def test_a_champion_who_is_erased_loses_the_role_and_leaves_no_trace(
    club, ada, bob, cup, holders
):
    await cup(ada, bob)
    await club.confirm(ada, "privacy delete")
    await club.wait(1)
    assert (holders(), mentions_of(club, ada)) == (set(), [])
    await ada.run("daily")
    assert await each_role_is_held_by_its_recorded_holders(club, [ada]) == 0


async def test_a_champion_gets_the_role_back_on_returning(club, ada, bob, cup, holders):
    await cup(ada, bob)
    await leave_and_return(club, ada, DAY)
    assert await each_role_is_held_by_its_recorded_holders(club, [ada]) == 1
    assert holders() == {"ada"}


async def test_a_purchase_and_a_title_each_outlast_the_other(club, ada, bob, prize, cup, holders):
    await for_a_day(club, prize, ada, bob)
    await cup(bob, ada)
    await cup(ada, bob, name="Second")
    assert holders() == {"ada", "bob"}
    await club.wait(DAY)
    assert holders() == {"ada"}


async def test_a_champion_keeps_a_role_that_an_admin_had_given(club, ada, bob, prize, cup, holders):
    club.env.backend.add_member_role(club.guild.id, ada.id, prize.id)
    await cup(ada, bob)
    await cup(bob, ada, name="Second")
    assert holders() == {"ada", "bob"}


async def test_a_correction_of_an_earlier_event_leaves_the_role_with_the_later_champion(
    club, ada, bob, cy, admin, cup, holders
):
    await cup(ada, bob, cy)
    await cup(cy, ada, bob, name="Second")
    await club.confirm(admin, "host disqualify", tournament="Cup", member=ada)
    await club.wait(5)
    assert holders() == {"cy"}


async def test_a_season_with_another_role_still_ends_the_last(club, ada, admin, prize, holders):
    await club.settings(season_role=prize)
    await club.win(ada, 10)
    await club.confirm(admin, "casino season")
    await club.wait(5)
    assert holders() == {"ada"}
    await club.settings(clear="season_role")
    await club.confirm(admin, "casino season")
    await club.wait(5)
    assert holders() == set()
