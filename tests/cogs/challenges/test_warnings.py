"""What forfeits a challenge says so before it is confirmed."""

from tests.cogs.challenges.matches import begin


async def test_a_break_and_a_ban_say_that_the_stake_is_lost(ada, bob, admin):
    await begin(ada, bob)
    assert "you lose it and its stake" in await bob.run("break", length="a day")
    assert "they lose it and its stake" in await admin.run("casino ban", member=bob)
