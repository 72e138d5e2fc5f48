"""What the frame around a solo round says, in any game."""

from tests.cogs.play.test_round_flow import BLACKJACK


async def test_an_empty_table_asks_for_bets(ada):
    assert "Place your bets" in await ada.run("blackjack")


async def test_a_deal_that_cannot_be_paid_for_says_why(club, ada):
    await club.win(ada, -600)
    assert "Dealing costs 600, more than you have" in await ada.run("blackjack")


async def test_a_failed_answer_says_that_nothing_is_lost(club, ada):
    table = await BLACKJACK.deal(ada)
    club.env.inject_error("POST", "/interactions/*")
    assert "nothing is lost" in await ada.press(table, "Stand")
