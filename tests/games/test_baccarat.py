from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from games.baccarat import BANKER, PLAYER, TIE
from games.baccarat_odds import coups
from games.roads import bead_plate, big_road


def test_the_drawing_rules_give_the_known_eight_deck_counts():
    wins = Counter()
    for coup, ways in coups():
        wins[coup.winner] += ways
    assert wins == {
        BANKER: 2_292_252_566_437_888,
        PLAYER: 2_230_518_282_592_256,
        TIE: 475_627_426_473_216,
    }


def test_the_bead_plate_fills_columns_of_six():
    plate = bead_plate([PLAYER] * 6 + [TIE, BANKER])
    assert [plate[cell].winner for cell in ((0, 5), (1, 0), (1, 1))] == [PLAYER, TIE, BANKER]


def test_a_streak_turns_right_at_the_bottom_or_at_a_taken_cell():
    road = big_road([BANKER] * 9 + [PLAYER] * 10 + [BANKER])
    assert list(road) == [
        *((0, row) for row in range(6)),
        *((column, 5) for column in (1, 2, 3)),
        *((1, row) for row in range(5)),
        *((column, 4) for column in range(2, 7)),
        (2, 0),
    ]


def test_ties_mark_the_latest_cell_and_opening_ties_the_first():
    road = big_road([TIE, TIE, PLAYER, TIE, PLAYER, BANKER, TIE])
    assert {cell: mark.ties for cell, mark in road.items()} == {(0, 0): 3, (0, 1): 0, (1, 0): 1}


@given(st.lists(st.integers(1, 14), max_size=14))
def test_no_coup_is_ever_drawn_over_another(streaks):
    winners = [(PLAYER, BANKER)[n % 2] for n, length in enumerate(streaks) for _ in range(length)]
    assert [mark.winner for mark in big_road(winners).values()] == winners
