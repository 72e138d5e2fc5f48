"""The words and figures of odds, hints, reviews and skill."""

import pytest

from tests.cogs.economy.test_goals import skill_page
from tests.cogs.play.test_round_flow import BLACKJACK


async def test_odds_give_each_bet_and_a_chart(ada):
    page = await ada.run("odds", game="madness")
    assert "Main bet returns 99.7015%\nHouse edge 0.2985%" in page
    assert "House edge 11.7565% · wins 7.35%" in page
    assert (await ada.press(page, "Chart")).file[1].startswith(b"\x89PNG")
    assert "Banker returns 98.8798%" in await ada.run("odds", game="baccarat")


async def test_a_hint_is_private_and_keeps_its_figures_a_tap_away(club, ada):
    club.stack("8S 9H 8D")
    table = await ada.run("blackjack", bet="100")
    with club.calls() as calls:
        hint = await ada.press(table, "Hint")
    assert (hint.private, len(calls)) == (True, 1)
    assert "💡 Split\n[8S][8D] 16 against [9H]\nKept together" in hint
    assert "−" not in hint
    await ada.press(hint, "Figures")
    assert "- Split −40.50\n- Hit −50.57\n- Stand −53.89" in hint


async def test_a_hint_covers_insurance_and_does_not_advise_what_cannot_be_paid(club, ada):
    club.stack("5S AH 6D")
    hint = await ada.press(await ada.run("blackjack", bet="100"), "Hint")
    assert "blackjack 31% of the time, and insurance needs 33%" in hint  # 96 tens in 309 cards
    assert "- No insurance 0\n- Insure −3.40" in await ada.press(hint, "Figures")
    club.stack("9S 6H TD")
    hint = await ada.press(await ada.run("madness", bet="500"), "Hint")
    assert "💡 Hit" in hint
    assert "Double would be better, but you cannot afford it." in hint


@pytest.mark.parametrize(
    ("game", "cards", "hits", "words"),
    [
        ("blackjack", "TS 7H 6D", 0, "wins only 26% of the time. Another card is safe 39%"),
        ("blackjack", "AS 9H 7D", 0, "wins only 35% of the time. No card can bust you."),
        ("blackjack", "TS 6H 3D", 0, "busts you 39% of the time. Let the dealer take the risk"),
        ("blackjack", "TS 9H QD", 0, "Another card busts you 92% of the time.\n"),
        ("blackjack", "AS 6H 9D", 0, "your hand wins 80% of the time and loses 10%."),
        ("blackjack", "5S 6H 6D", 0, "No card can bust you. On average this hand makes a profit"),
        ("blackjack", "AS 6H AD", 0, "two hands win more on average than one."),
        ("madness", "2S TH TD 2C 2D 2H 3S 3C 4D", 6, "Eight cards pay 100:1, and you have 7."),
    ],
)
async def test_a_hint_gives_a_reason_from_the_very_cards(club, ada, game, cards, hits, words):
    club.stack(cards)
    table = await ada.run(game, bet="5")
    for _ in range(hits):
        await ada.press(table, "Hit")
    assert words in await ada.press(table, "Hint")


async def test_review_and_stats_show_what_each_mistake_cost(club, ada):
    for _ in range(2):
        club.stack("TS 9H 2D 4C TD")
        table = await ada.run("blackjack", bet="100")
        await ada.press(table, "Hit")
        await ada.press(table, "Stand")
    review = await ada.press(table, "Review")
    assert review.private
    assert (
        "✅ [TS][2D] 12 against [9H]: Hit\n"
        "❌ [TS][2D][4C] 16 against [9H]: Stand. Hit was better by 3." in review
    )
    stats = await skill_page(ada)
    assert "Accuracy 50.0% of 4" in stats
    assert "Standing on hard 16 against 9 (best: hit) in Blackjack PRO: 2 times, 0.0" in stats


async def test_a_habit_names_the_hand_and_the_best_move(club, ada):
    club.stack("5S 6H 6D TC TD 9S")
    await ada.run("blackjack", bet="500")
    await club.wait(600)
    assert "Hitting hard 11 against 6 (best: double)" in await skill_page(ada)


async def test_a_review_with_no_mistake_says_so(club, ada):
    table = await BLACKJACK.deal(ada)
    await ada.press(table, "Stand")
    assert "Perfectly played" in await ada.press(table, "Review")
