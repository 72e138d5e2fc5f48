import pytest

from views.admin.setting_lines import logged


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"daily_bonus": 200_00, "hints": False}, {"Daily bonus to 200", "Hints to no"}),
        ({"bet_limits": {"blackjack": [5_00, 70_00]}}, {"Blackjack PRO · Largest bet to 70"}),
        ({"closed_games": ["baccarat"]}, {"Lightning Baccarat · Open for play to no"}),
    ],
)
def test_an_entry_that_does_not_say_what_was_there_before(changes, told):
    assert set(logged({"changes": changes})) == told
