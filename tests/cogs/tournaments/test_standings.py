"""Finding one's own row in an event's standings."""

import pytest

from tests.cogs.tournaments.test_arena_events import WIN as ARENA_WIN
from tests.cogs.tournaments.test_arena_events import begin, play_round
from tests.cogs.tournaments.test_events import DAY, enter, host
from views import routes


def names(shown):
    return [standing.name for standing in shown.standings]


@pytest.mark.parametrize("rounds", [1, 2], ids=["finished", "live"])
async def test_one_tap_finds_a_row_among_many_that_share_its_rank(club, rounds):
    field = [club.join(f"m{n}") for n in range(24)]
    table, poster = await begin(club, *field, rounds=rounds)
    await play_round(club, table, ARENA_WIN, dict.fromkeys(field, 10) | {field[5]: 50})
    await club.wait(6)
    shown = await field[17].press(poster, routes.Standings)
    top = names(shown)
    assert shown.own_row is None
    await field[17].press(shown, routes.FindMe)
    assert (shown.own_row, names(shown)[:4]) == ("m17", ["m15", "m16", "m17", "m18"])
    assert not shown.offers(routes.FindMe)

    seen = names(shown)
    while "Previous" in shown.labels:
        await field[17].press(shown, "Previous")
        seen += names(shown)
    assert {*seen} >= {f"m{n}" for n in range(18)}
    assert names(shown) == top
    assert not (await field[5].press(poster, routes.Standings)).offers(routes.FindMe)
    assert not (await club.ada.press(poster, routes.Standings)).offers(routes.FindMe)


async def test_an_old_button_and_a_row_past_the_end_still_turn_to_a_page(club, ada):
    poster = await host(club)
    await enter(poster, *(club.join(f"m{n}") for n in range(12)))
    await club.wait(DAY // 2)
    shown = await ada.press(poster, routes.Standings)
    assert names(await ada.send_id(shown, routes.StandingsPage("#1", 1).id())) == ["m10", "m11"]
    assert names(await ada.send_id(shown, routes.StandingsFrom("#1", 40).id())) == ["m11"]
