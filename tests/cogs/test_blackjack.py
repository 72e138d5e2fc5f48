import pytest


async def test_a_hand_is_played_with_buttons_and_the_balance_outlives_a_restart(club, ada):
    club.stack("TS 9H 6D 4C TD")
    table = await ada.run("blackjack", bet="50")
    assert "Blackjack PRO · ada\nDealer · 9\n# [9H]" in table
    assert "Your hand · 16 · bet 50\n# [TS] [6D]" in table
    assert "Sixteen against a nine." in table
    assert "Balance 950 · round 1" in table
    assert not table.private

    await ada.press(table, "Hit")
    await ada.press(table, "Stand")
    assert "20 beats 19: +50" in table
    assert "Balance 1,050" in table

    await club.restart()
    assert "You have 1,050 chips" in await ada.run("balance")


@pytest.mark.parametrize(
    ("cards", "presses", "why", "call", "balance"),
    [
        ("AS 9H KD", [], "Blackjack pays 3:2: +7.50", "Blackjack!", 1007.5),
        ("AS TH KD AC", [], "Two blackjacks, standoff: 5 back", "Blackjack apiece", 1000),
        ("TS 6H 6D KC", ["Hit"], "Bust on 26: −5", "Too many", 995),
        ("TS 6H 2D TC 6S", ["Stand"], "Dealer busts on 22: +5", "Dealer busts.", 1005),
        ("TS 9H 8D KC", ["Stand"], "18 loses to 19: −5", "Dealer has nineteen", 995),
        ("TS 9H 9D KC", ["Stand"], "19 each, standoff: 5 back", "Nineteen all", 1000),
        ("5S TH 6D TC AS", ["Double 5"], "Dealer blackjack: −10", "Dealer has blackjack", 990),
    ],
)
async def test_a_result_says_why(club, ada, cards, presses, why, call, balance):
    club.stack(cards)
    table = await ada.run("blackjack", bet="5")
    for label in presses:
        await ada.press(table, label)
    assert why in table
    assert f"“{call}" in table
    assert ada.balance == balance
    assert "Deal again · 5" in table.labels


async def test_split_hands_settle_alone_and_may_double(club, ada):
    club.stack("8S 7H 8D 3C 7C TS TH KD")
    table = await ada.run("blackjack", bet="50")
    await ada.press(table, "Split 50")
    assert "👉 Hand 1 · 11" in table
    await ada.press(table, "Double 50")
    assert "Hand 1 · 21 · doubled to 100" in table
    assert "👉 Hand 2 · 15" in table
    assert ada.balance == 850
    await ada.press(table, "Hit")
    assert "21 beats 17: +100" in table
    assert "Bust on 25: −50" in table
    assert "You win 50 in all" in table
    assert ada.balance == 1050


async def test_three_hands_play_in_turn_and_deal_again_repeats_them(club, ada):
    club.stack("TS AH 9D 7C 6S KH 9C TD KD")
    table = await ada.run("blackjack", bet="20", hands=3)
    assert ada.balance == 940
    await ada.press(table, "Hit")
    assert "👉 Hand 3 · 18" in table
    await ada.press(table, "Stand")
    assert ada.balance == 1030
    club.stack("2S 2H 2D 7C 3S 3H 3D")
    await ada.press(table, "Deal again · 3 × 20")
    assert "👉 Hand 1 · 5" in table
    assert ada.balance == 970


async def test_one_click_insures_for_half(club, ada):
    club.stack("TS AH 9D KC")
    table = await ada.run("blackjack", bet="25")
    assert table.labels == ["Hint", "Insure less", "No insurance", "Insure 12.50"]
    await ada.press(table, "Insure 12.50")
    assert "Insured for 12.50" in table
    await ada.press(table, "Stand")
    assert "Insurance pays 2:1: +25" in table
    assert "You break even" in table
    assert ada.balance == 1000


async def test_a_form_insures_for_less_even_after_a_restart(club, ada):
    club.stack("TS AH 9D 7C")
    table = await ada.run("blackjack", bet="50")
    form = await ada.press(table, "Insure less")
    await club.restart()
    await ada.submit(form, amount="2,5")
    await ada.press(table, "Stand")
    assert "Insurance loses: −2.50" in table
    assert ada.balance == 1047.5


@pytest.mark.parametrize(
    ("amount", "reason"),
    [("25.5", "from 0.50 to 25"), ("2.25", "half chips"), ("0", "above zero"), ("x", "read")],
)
async def test_bad_insurance_is_refused_and_can_be_tried_again(club, ada, amount, reason):
    club.stack("TS AH 9D 7C")
    table = await ada.run("blackjack", bet="50")
    refusal = await ada.submit(await ada.press(table, "Insure less"), amount=amount)
    assert refusal.private
    assert reason in refusal
    assert ada.balance == 950
    await ada.submit(await ada.press(table, "Insure less"), amount="max")
    assert ada.balance == 925


async def test_a_short_purse_can_insure_only_what_it_holds(club, ada):
    club.stack("TS AH 9D 7C")
    table = await ada.run("blackjack", bet="990")
    assert table.labels == ["Hint", "Insure less", "No insurance"]
    refusal = await ada.submit(await ada.press(table, "Insure less"), amount="11")
    assert "costs 11, and you have 10" in refusal
    await ada.submit(await ada.press(table, "Insure less"), amount="all")
    assert ada.balance == 0


async def test_each_hand_is_asked_about_insurance(club, ada):
    club.stack("TS 9S AH 9D 9C KC")
    table = await ada.run("blackjack", bet="10", hands=2)
    await ada.press(table, "No insurance")
    assert "👉 Hand 2" in table
    await ada.press(table, "Insure 5")
    assert "👉 Hand 1" in table
    assert ada.balance == 975


async def test_a_double_or_split_beyond_the_balance_is_not_live(club, ada):
    club.stack("5S 6H 5D")
    table = await ada.run("blackjack", bet="600")
    for label in ("Double 600", "Split 600"):
        button = table.button(label)
        assert button["disabled"]
        refusal = await ada.send_id(table, button["custom_id"])
        assert "costs 600, and you have 400" in refusal
    assert ada.balance == 400
    assert club.sql("SELECT moves FROM rounds") == [("",)]


async def test_change_bet_opens_a_form_that_deals(club, ada):
    club.stack("2S 2H 7C 3S 3H")
    table = await ada.run("blackjack")
    for hands in ("4", "two", "0"):
        refusal = await ada.submit(await ada.press(table, "Change bet"), main="9", hands=hands)
        assert "1 to 3 hands" in refusal
    await ada.submit(await ada.press(table, "Change bet"), main="20%", hands="2")
    assert "Hand 2 · 5 · bet 100" in table
    assert ada.balance == 800


async def test_hands_without_a_bet_stakes_nothing(ada):
    assert "give an amount for Bet" in await ada.run("blackjack", hands=2)
    assert "You have 1,000" in await ada.run("balance")


async def test_deal_again_is_disabled_when_it_cannot_be_paid(club, ada):
    club.stack("TS 6H 6D KC")
    table = await ada.run("blackjack", bet="600")
    await ada.press(table, "Hit")
    assert table.button("Deal again · 600")["disabled"]
    assert "Dealing costs 600, more than you have" in table


async def test_hit_and_stand_never_move_and_nothing_that_spends_takes_their_place(club, ada):
    club.stack("5S AH 5D 6C 5H 2S 9C")
    table = await ada.run("blackjack")
    for label in ("Deal", "No insurance", "Split", "Double", "Stand", None):
        assert len(table.rows) == 2
        thumb = [button["label"] for button in table.rows[0][:2]]
        assert thumb[0] == "Change bet" if label in ("Deal", None) else thumb == ["Hit", "Stand"]
        assert not any(letter.isdigit() for letter in "".join(thumb))
        if label:
            await ada.press(table, label)


async def test_the_longest_round_fits_discords_limits(club):
    # Six split hands share out every ace, two and three in the shoe.
    player = club.join("_*" * 16)
    start = "2S 2H 2D 3C 2C 2S 2H"
    first = "2D 2C" + " 2S" * 4 + " AS" * 9
    rest = ["AH " * 15 + "3S 2D", "2H " * 8 + "3H"]
    club.stack(f"{start} {first} {' '.join(rest)} " + "3D " * 60)
    table = await player.run("blackjack", bet="100", hands=3)
    while "Hit" in table.labels:
        await player.press(table, "Split" if "Split 100" in table.labels else "Hit")
    assert table.text.count("[") >= 66
    assert "Hand 3b" in table
    assert len(table.handle.embeds[0].description) < 4096
