"""Days in a row, of the bonus and of the puzzle, through days on which the bot was down."""

import pytest

from tests.cogs.economy.test_goals import solve
from views import routes

HOUR, DAY = 3600, 86_400


async def streaks(club, player):
    """Collect the bonus and finish the puzzle."""
    assert (await player.run("daily")).refusal is None
    ((bonus,),) = club.sql("SELECT streak FROM accounts WHERE user_id = ?", player.id)
    return bonus, (await solve(club, player)).streak


@pytest.mark.parametrize(
    ("up_for", "down_for", "up_again_for", "expected"),
    [
        pytest.param(24, 24, 1, 2, id="a whole day"),
        pytest.param(1, 5 * 24, 1, 2, id="several days"),
        pytest.param(24 + 18, 3, 12, 2, id="an evening"),
        pytest.param(24 + 23.5, 2, 1, 2, id="as the day ended"),
        pytest.param(24 + 12, 0.5, 24, 1, id="half an hour"),
        pytest.param(2, 10, 2 * 24, 1, id="on the day that they did come"),
        pytest.param(2 * 24, 24, 1, 1, id="after a day that they missed"),
        pytest.param(24, 24, 25, 1, id="before a day that they missed"),
    ],
)
async def test_a_day_lost_to_an_outage_ends_no_streak(
    club, ada, up_for, down_for, up_again_for, expected
):
    assert await streaks(club, ada) == (1, 1)
    await club.wait(up_for * HOUR)
    await club.restart(down_for=down_for * HOUR)
    await club.wait(up_again_for * HOUR)
    assert await streaks(club, ada) == (expected, expected)


async def test_home_and_the_profile_know_that_it_stands(club, ada):
    await streaks(club, ada)
    await club.restart(down_for=2 * DAY)
    assert "puzzle streak of 1 day" in await ada.run("profile")
    home, before = await ada.run("help"), ada.balance
    assert "220" in home
    await ada.press(home, routes.CollectBonus)
    assert ada.balance == before + 220


async def test_a_crash_is_an_outage_too(club, ada):
    await streaks(club, ada)
    await club.env.bot.casino.scheduler.stop()  # so that nothing runs in the days that follow
    await club.wait(3 * DAY)
    await club.crash()
    assert await streaks(club, ada) == (2, 2)


async def test_a_day_without_the_gateway_is_an_outage_too(club, ada):
    await streaks(club, ada)
    for news, lasting in (("disconnect", 3 * DAY), ("resumed", HOUR)):
        with club.env._bot_scope():  # or simcord would not wait for what follows from it
            club.env.bot.dispatch(news)
        await club.wait(lasting)
    assert await streaks(club, ada) == (2, 2)
    await club.wait(2 * DAY)
    assert await streaks(club, ada) == (1, 1)


async def test_a_clock_that_ran_fast_excuses_no_day_to_come(club, ada):
    club.clock_error = 10 * DAY
    await club.restart()
    club.clock_error = 0
    await club.restart()
    await streaks(club, ada)
    await club.wait(2 * DAY)
    assert await streaks(club, ada) == (1, 1)
