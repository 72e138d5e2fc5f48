"""Results from before an upgrade stand, and events under way end by their old rules."""

import pytest

from tests.releases.test_data import DAY, each_release_of


@pytest.mark.parametrize(("release", "scene"), [("0.2.0", "between_stages")])
async def test_finalists_who_miss_a_final_under_the_old_rules_have_no_place(club, server, notes):
    await club.wait(DAY)
    places = {name: place for name, (place, _, _) in server.results().items()}
    assert places == {notes["left out"]: 1} | dict.fromkeys(notes["finalists"], 0)


@each_release_of("community")
async def test_past_titles_are_recorded_as_they_were_given(club, server):
    given = club.sql("SELECT account_id, titles FROM purses WHERE titles > 0")
    recorded = "SELECT account_id, SUM(title) FROM entrants WHERE title = 1 GROUP BY account_id"
    assert sorted(club.sql(recorded)) == sorted(given) != []
    placed = "SELECT tournament_id, COUNT(*) FROM entrants WHERE place > 0 GROUP BY tournament_id"
    sizes = "SELECT id, field_size FROM tournaments WHERE status = 'done'"
    assert sorted(club.sql(sizes)) == sorted(club.sql(placed))


@each_release_of("evening")
async def test_a_past_seasons_champions_are_recorded(club, server):
    board = await server.ada.run("leaderboard", season=1)
    recorded = club.sql("SELECT name FROM season_champions JOIN accounts ON id = account_id")
    assert sorted(recorded) == sorted((one.name,) for one in board.standings if one.rank == 1) != []
