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
