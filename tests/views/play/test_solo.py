"""What the frame around a solo round says, in any game."""

import pytest

from games.chips import CHIP
from tests.cogs.play.test_round_flow import BLACKJACK
from views.text import short_chips


async def test_an_empty_table_asks_for_bets(ada):
    assert "Place your bets" in await ada.run("blackjack")


async def test_a_deal_that_cannot_be_paid_for_says_why(club, ada):
    club.stack("TS 9H 8D KC")
    lost = await ada.press(await ada.run("blackjack", bet="600"), "Stand")
    assert "Dealing costs 600, more than you have" in lost
    assert "Your last bet is out of reach" in await ada.run("blackjack")


async def test_a_failed_answer_says_that_nothing_is_lost(club, ada):
    table = await BLACKJACK.deal(ada)
    club.env.inject_error("POST", "/interactions/*")
    assert "nothing is lost" in await ada.press(table, "Stand")


async def test_a_move_that_cannot_be_paid_for_says_why(club, ada):
    club.stack("5S 6H 5D")
    table = await ada.run("blackjack", bet="600")
    assert table.moves == {"hit", "stand"}
    assert "You have 400 left, too little for Double or Split." in table


@pytest.mark.parametrize(
    ("whole", "label"),
    [(999_999, "999,999"), (2_500_000, "2.5M"), (100_000_000, "100M"), (1_234_567, "≈1.23M")],
)
def test_a_button_shortens_millions_and_says_when_it_rounds(whole, label):
    assert short_chips(whole * CHIP) == label
