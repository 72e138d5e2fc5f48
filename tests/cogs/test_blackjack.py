from unittest.mock import ANY

import pytest

from casino import refusals as no
from casino.refusals import AmountFor, Flaw
from games.round import Limits


async def test_a_hand_is_played_with_buttons_and_the_balance_outlives_a_restart(club, ada):
    club.stack("TS 9H 6D 4C TD")
    table = await ada.run("blackjack", bet="50")
    assert table.dealer == ("9H", 9)
    assert table.hand == ("TS 6D", 16)
    assert table.wagers == [50]
    assert (table.balance, table.round_id) == (950, 1)
    assert not table.private

    await ada.press(table, "Hit")
    await ada.press(table, "Stand")
    assert (table.hand.total, table.dealer.total, table.result) == (20, 19, 50)
    assert table.balance == 1050

    await club.restart()
    assert (await ada.run("balance")).balance == 1050


async def test_split_hands_settle_alone_and_may_double(club, ada):
    club.stack("8S 7H 8D 3C 7C TS TH KD")
    table = await ada.run("blackjack", bet="50")
    await ada.press(table, "Split 50")
    assert table.active_hand == ("8S 3C", 11)
    await ada.press(table, "Double 50")
    assert (table.hands[0].total, table.wagers) == (21, [100, 50])
    assert table.active_hand == ("8D 7C", 15)
    assert ada.balance == 850
    await ada.press(table, "Hit")
    assert table.outcomes == [100, -50]
    assert table.result == 50
    assert ada.balance == 1050


async def test_three_hands_play_in_turn_and_deal_again_repeats_them(club, ada):
    club.stack("TS AH 9D 7C 6S KH 9C TD KD")
    table = await ada.run("blackjack", bet="20", hands=3)
    assert ada.balance == 940
    await ada.press(table, "Hit")
    assert table.active_hand == ("9D 9C", 18)
    await ada.press(table, "Stand")
    assert ada.balance == 1030
    club.stack("2S 2H 2D 7C 3S 3H 3D")
    await ada.press(table, "Deal again · 3 × 20")
    assert table.active_hand == ("2S 3S", 5)
    assert ada.balance == 970


async def test_one_click_insures_for_half(club, ada):
    club.stack("TS AH 9D KC")
    table = await ada.run("blackjack", bet="25")
    assert table.moves == {"decline", "insure"}
    await ada.press(table, "Insure 12.50")
    assert ada.balance == 962.5
    await ada.press(table, "Stand")
    assert table.outcomes == [-25, 25]
    assert table.result == 0
    assert ada.balance == 1000


async def test_a_form_insures_for_less_even_after_a_restart(club, ada):
    club.stack("TS AH 9D 7C")
    table = await ada.run("blackjack", bet="50")
    form = await ada.press(table, "Insure less")
    await club.restart()
    await ada.submit(form, amount="2,5")
    await ada.press(table, "Stand")
    assert table.outcomes == [50, -2.5]
    assert ada.balance == 1047.5


@pytest.mark.parametrize(
    ("amount", "refusal"),
    [
        ("25.5", no.OutsideLimits(AmountFor.MOVE, 25_50, Limits(50, 25_00))),
        ("2.25", no.BadAmount("2.25", Flaw.NOT_HALVES, ANY)),
        ("0", no.BadAmount("0", Flaw.NOT_POSITIVE, ANY)),
        ("x", no.BadAmount("x", Flaw.UNREADABLE, ANY)),
    ],
)
async def test_bad_insurance_is_refused_and_can_be_tried_again(club, ada, amount, refusal):
    club.stack("TS AH 9D 7C")
    table = await ada.run("blackjack", bet="50")
    answer = await ada.submit(await ada.press(table, "Insure less"), amount=amount)
    assert answer.refusal == refusal
    assert ada.balance == 950
    await ada.submit(await ada.press(table, "Insure less"), amount="max")
    assert ada.balance == 925


async def test_a_short_purse_can_insure_only_what_it_holds(club, ada):
    club.stack("TS AH 9D 7C")
    table = await ada.run("blackjack", bet="990")
    assert table.moves == {"decline"}
    answer = await ada.submit(await ada.press(table, "Insure less"), amount="11")
    assert answer.refusal == no.CannotAfford(11_00, 10_00, less_would_do=ANY, bonus_at=ANY)
    await ada.submit(await ada.press(table, "Insure less"), amount="all")
    assert ada.balance == 0


async def test_each_hand_is_asked_about_insurance(club, ada):
    club.stack("TS 9S AH 9D 9C KC")
    table = await ada.run("blackjack", bet="10", hands=2)
    await ada.press(table, "No insurance")
    assert table.active_hand == ("9S 9C", 18)
    await ada.press(table, "Insure 5")
    assert table.active_hand == ("TS 9D", 19)
    assert ada.balance == 975


async def test_a_double_or_split_beyond_the_balance_is_not_live(club, ada):
    club.stack("5S 6H 5D")
    table = await ada.run("blackjack", bet="600")
    for label in ("Double 600", "Split 600"):
        button = table.button(label)
        assert button["disabled"]
        answer = await ada.send_id(table, button["custom_id"])
        assert answer.refusal == no.CannotAfford(600_00, 400_00, less_would_do=ANY, bonus_at=ANY)
    assert ada.balance == 400
    assert club.sql("SELECT moves FROM rounds") == [("",)]


async def test_change_bet_opens_a_form_that_deals(club, ada):
    club.stack("2S 2H 7C 3S 3H")
    table = await ada.run("blackjack")
    for hands in ("4", "two", "0"):
        answer = await ada.submit(await ada.press(table, "Change bet"), main="9", hands=hands)
        assert answer.refusal == no.BadHandCount(most=3)
    await ada.submit(await ada.press(table, "Change bet"), main="20%", hands="2")
    assert table.wagers == [100, 100]
    assert ada.balance == 800


async def test_hands_without_a_bet_stakes_nothing(ada):
    assert (await ada.run("blackjack", hands=2)).refusal == no.BetMissing("Bet")
    assert (await ada.run("balance")).balance == 1000


async def test_deal_again_is_disabled_when_it_cannot_be_paid(club, ada):
    club.stack("TS 6H 6D KC")
    table = await ada.run("blackjack", bet="600")
    await ada.press(table, "Hit")
    assert table.button("Deal again · 600")["disabled"]


async def test_the_longest_round_fits_discords_limits(club):
    # Six split hands share out every ace, two and three in the shoe.
    player = club.join("_*" * 16)
    start = "2S 2H 2D 3C 2C 2S 2H"
    first = "2D 2C" + " 2S" * 4 + " AS" * 9
    rest = ["AH " * 15 + "3S 2D", "2H " * 8 + "3H"]
    club.stack(f"{start} {first} {' '.join(rest)} " + "3D " * 60)
    table = await player.run("blackjack", bet="100", hands=3)
    while "hit" in table.moves:
        await player.press(table, "Split" if "split" in table.moves else "Hit")
    assert sum(len(hand.cards.split()) for hand in (table.dealer, *table.hands)) >= 66
    assert len(table.hands) == 6
    assert len(table.handle.embeds[0].description) < 4096
