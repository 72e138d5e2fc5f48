"""The words and figures of odds, hints, reviews and skill."""

from tests.cogs.play.test_round_flow import BLACKJACK


async def test_odds_give_each_bet_and_a_chart(ada):
    page = await ada.run("odds", game="madness")
    assert "Main bet returns 99.7015%\nHouse edge 0.2985%" in page
    assert "House edge 11.7565% · wins 7.35%" in page
    assert page.file[1].startswith(b"\x89PNG")
    assert "Banker returns 98.8798%" in await ada.run("odds", game="baccarat")


async def test_a_hint_is_private_and_prices_each_legal_move_in_chips(club, ada):
    club.stack("8S 9H 8D")
    table = await ada.run("blackjack", bet="100")
    with club.calls() as calls:
        hint = await ada.press(table, "Hint")
    assert (hint.private, len(calls)) == (True, 1)
    assert "💡 Split\n[8S][8D] 16 against [9H]\nSplit −40.50\nHit −50.57\nStand −53.89" in hint


async def test_a_hint_covers_insurance_and_does_not_advise_what_cannot_be_paid(club, ada):
    club.stack("5S AH 6D")
    hint = await ada.press(await ada.run("blackjack", bet="100"), "Hint")
    assert "No insurance 0\nInsure −3.40" in hint  # 96 tens in 309 cards
    club.stack("9S 6H TD")
    hint = await ada.press(await ada.run("madness", bet="500"), "Hint")
    assert "💡 Hit" in hint
    assert ", which you cannot afford" in hint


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
    stats = await ada.run("stats")
    assert "Accuracy 50.0% of 4" in stats
    assert "Standing on hard 16 against 9 (best: hit) in Blackjack PRO: 2 times, 0.0" in stats


async def test_a_habit_names_the_hand_and_the_best_move(club, ada):
    club.stack("5S 6H 6D TC TD 9S")
    await ada.run("blackjack", bet="500")
    await club.wait(600)
    assert "Hitting hard 11 against 6 (best: double)" in await ada.run("stats")


async def test_a_review_with_no_mistake_says_so(club, ada):
    table = await BLACKJACK.deal(ada)
    await ada.press(table, "Stand")
    assert "Perfectly played" in await ada.press(table, "Review")
