"""The words of a league's table."""

from tests.cogs.tournaments.test_events import host
from tests.cogs.tournaments.test_leagues import event


async def test_the_table_shows_movement_the_cut_and_ones_own_place(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter", seats=2)
    poster = await event(club, [cy, bob, ada], league="Winter")
    assert "and for Winter" in await host(club, name="Later", league="Winter", start="in 2d")
    assert "cy · 1,200 · 1/1 · 3 points" in poster
    await event(club, [ada, bob], league="Winter")
    await event(club, [ada, bob], league="Winter")
    table = await cy.run("league standings")
    assert "🥇 ada · 5 · ▲1\n🥈 bob · 4\n✂️ *The cut for the championship*\n🥉 cy · 3 · ▼2" in table
    assert "You are number 3, with 3 points from 1 event. The last seat has 4 points." in table


async def test_a_seat_in_the_championship_is_offered(club, ada, bob, admin):
    await admin.run("host league", name="Winter", seats=2)
    await event(club, [ada, bob], league="Winter")
    await club.confirm(admin, "host league", name="Winter", end=True)
    await club.wait(6)
    assert any("You have a seat" in one and "Decline" in one.labels for one in club.messages())


async def test_a_league_that_too_many_share_says_why_it_has_no_champion(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter")
    await event(club, [(ada, bob, cy)], league="Winter")
    asked = await admin.run("host league", name="Winter", end=True)
    assert "More than two share first place" in asked
    await admin.agree(asked)
    await club.wait(6)
    assert "More than two share first place" in club.messages()[-1]


async def test_a_correction_tells_of_the_title_and_the_seat_that_it_moves(
    club, ada, bob, cy, admin
):
    told = {
        0: "The league is taken from ada. The league goes to bob.",
        2: "The championship seat is taken from ada. The seat goes to cy.",
    }
    for seats, words in told.items():
        name = f"League {seats}"
        await admin.run("host league", name=name, events=1, seats=seats)
        await event(club, [ada, bob, cy], name=f"Cup {seats}", league=name)
        await club.confirm(admin, "host disqualify", tournament=f"Cup {seats}", member=ada)
        await club.wait(6)
        assert any(f"ada loses 3 points. {words}" in shown for shown in club.messages())
