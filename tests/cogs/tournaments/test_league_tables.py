"""A league's stored table: who is shown, and that it always follows from the results."""

from casino.tournaments.results import league_table
from tests.cogs.tournaments.test_leagues import event


async def unsound(club):
    async with club.env.bot.casino.db.transaction(club.guild.id) as tx:
        return [league.name for league in await league_table.unsound(tx)]


async def test_ranks_close_up_over_those_who_are_gone(club, ada, bob, cy, admin):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob, cy], league="Winter")
    await club.confirm(admin, "casino ban", member=ada, reason="r")
    table = await cy.run("league standings")
    assert (table.standings, table.own_rank) == ([(1, "bob", 2), (2, "cy", 1)], 2)
    await club.confirm(bob, "privacy delete")
    assert "Number 1 in Winter" in await cy.run("profile")
    await admin.run("casino ban", member=ada, lift=True)
    assert (await cy.run("league standings")).standings == [(1, "ada", 3), (2, "cy", 1)]
    assert await unsound(club) == []


async def test_it_follows_a_change_of_scoring_and_a_correction(club, ada, bob, cy, admin):
    await club.set_up("Events", title_qualifiers="2", title_rounds="1")
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob, cy], league="Winter")
    await event(club, [bob, cy], name="Plate", league="Winter")
    assert (await cy.run("league standings")).scores == {"bob": 4, "ada": 3, "cy": 2}
    await admin.run("host league", name="Winter", best=1)
    assert (await cy.run("league standings")).scores == {"ada": 3, "bob": 2, "cy": 1}
    await admin.run("host league", name="Winter", best=0)
    await club.confirm(admin, "host disqualify", tournament="Plate", member=cy)
    table = await cy.run("league standings")
    assert table.scores == {"ada": 3, "bob": 2, "cy": 1}
    assert "1 event played" in table
    assert await unsound(club) == []


async def test_ones_own_place_is_found_beyond_the_page(club, admin):
    field = [club.join(f"m{number}") for number in range(13)]
    await admin.run("host league", name="Winter", seats=12)
    await event(club, field, league="Winter")
    table = await field[-1].run("league standings")
    first_page = table.standings
    assert table.own_rank == 13
    assert "The last seat has 2 points" in table
    await field[-1].press(table, "Next")
    assert [row.rank for row in first_page + table.standings] == list(range(1, 14))


async def test_a_table_that_has_drifted_is_found_and_can_be_rebuilt(club, ada, bob, admin):
    await admin.run("host league", name="Winter")
    await event(club, [ada, bob], league="Winter")
    async with club.env.bot.casino.db.transaction(club.guild.id) as tx:
        await tx.run("UPDATE league_lines SET points = 9 WHERE rank = 2")
        (league,) = await league_table.unsound(tx)
        await league_table.rebuild(tx, league)
    assert await unsound(club) == []
