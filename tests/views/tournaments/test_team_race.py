"""The lines that tell a race between teams."""

import pytest

from casino.tournaments.results.team_scores import ranked
from storage.tournaments.tournaments import Team
from views import phone
from views.tournaments import team_race

RAVENS, FOXES, OWLS = Team(1, "Ravens"), Team(2, "Foxes"), Team(3, "Owls")


@pytest.mark.parametrize(
    ("results", "told"),
    [
        ({RAVENS: [], FOXES: []}, ""),
        ({RAVENS: [], FOXES: [2]}, "The only team to score is Foxes, with 2."),
        ({RAVENS: [3], FOXES: [3], OWLS: [1]}, "Level at the top, on 3: Ravens, Foxes."),
        ({RAVENS: [3, 1], FOXES: [2, 5]}, "Foxes beat Ravens, 7 to 4."),
        (
            {RAVENS: [2, 1], FOXES: [3]},
            "Foxes beat Ravens, 3 to 3.\n⚖️ The best result breaks the tie, 3 to 2.",
        ),
    ],
)
def test_a_result_says_who_won_and_why(results, told):
    assert team_race.result(ranked(results), decided=True).replace("**", "") == told


@pytest.mark.parametrize("name", ["A", "W" * 100, "@everyone **<@&1>", "龍" * 100])
def test_the_rooms_line_is_one_line_of_inert_names_with_two_teams_at_least(name):
    line = team_race.line(ranked({Team(id, name): [1_000 - id] * 25 for id in range(10)}))
    assert phone.fits_a_line(line)
    assert "**25,000**" in line
    assert "**24,975**" in line
    assert "@everyone" not in line
    assert "<@&" not in line
