"""A score that is kept up a result at a time, held against the rule as the manual gives it."""

from hypothesis import given
from hypothesis import strategies as st

from casino.tournaments.results.league_scores import Score

results = st.lists(st.sampled_from((1, 2, 9, 10, 11, 101, 100_000)), min_size=1, max_size=8)
best = st.integers(0, 4)


def kept_up(own, best):
    score = Score()
    for points in own:
        score = score.plus(points, best)
    return score


def merit(own, best):
    ordered = sorted(own, reverse=True)
    return sum(ordered[: best or None]), ordered


@given(results, results, best)
def test_scores_compare_by_points_and_then_by_each_result(one, other, best):
    assert kept_up(one, best).points == merit(one, best)[0]
    assert (kept_up(one, best) < kept_up(other, best)) == (merit(one, best) < merit(other, best))


@given(results, best)
def test_a_result_that_is_taken_away_leaves_no_trace(own, best):
    assert kept_up(own, best).minus(own[0], best) == Score.of(own[1:], best)
