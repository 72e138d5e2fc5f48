"""The words and layout of both blackjack games, played alone."""

import pytest


async def test_a_turn_has_the_hands_the_dealers_call_and_the_balance(club, ada):
    club.stack("TS 9H 6D 4C TD")
    table = await ada.run("blackjack", bet="50")
    assert "Blackjack PRO · ada\nDealer [9H] 9\n" in table
    assert "You [TS] [6D] 16 · bet 50" in table
    assert "Sixteen against a nine." in table
    assert "Balance 950 · round 1" in table
    for label in ("Hit", "Stand"):
        await ada.press(table, label)
    assert "### 20 beats 19: you win 50" in table


async def test_split_hands_are_numbered_and_added_up(club, ada):
    club.stack("8S 7H 8D 3C 7C TS TH KD")
    table = await ada.run("blackjack", bet="50")
    for label in ("Split 50", "Double 50"):
        await ada.press(table, label)
    assert "Hand 1 [8S] [3C] [TS] 21 · bet 100" in table
    assert "👉 Hand 2 [8D] [7C] 15" in table
    await ada.press(table, "Hit")
    assert "[TS] 21 · +100" in table
    assert "25, bust · −50" in table
    assert "### You win 50" in table


@pytest.mark.parametrize(
    ("last_card", "words"),
    [
        ("KC", "You break even\nDealer blackjack: −25\nInsurance (2:1): +25"),
        ("7C", "Insurance: −12.50"),
    ],
)
async def test_insurance_is_shown_while_it_rides_and_when_it_is_settled(
    club, ada, last_card, words
):
    club.stack(f"TS AH 9D {last_card}")
    table = await ada.run("blackjack", bet="25")
    assert table.labels == ["No insurance", "Insure 12.50", "Hint", "Insure less"]
    assert table.button("No insurance")["style"] == table.button("Insure 12.50")["style"]
    assert "Insurance pays 2:1 if the dealer makes blackjack" in table
    await ada.press(table, "Insure 12.50")
    assert "Insured for 12.50" in table
    await ada.press(table, "Stand")
    assert words in table


async def test_madness_shows_each_doubles_card_the_whole_wager_and_the_side_bet(club, ada):
    club.stack("2S 7H TD 3C 4D AH TH")
    table = await ada.run("madness", bet="10", push22="5")
    assert "You [2S] 2 · bet 10\n5 on Push 22" in table
    for label in ("Double 10", "Hit", "Double 20"):
        await ada.press(table, label)
    assert "You [2S] [3C2] [4D] [AH2] soft 20 · bet 40" in table


@pytest.mark.parametrize(
    ("cards", "presses", "why", "call", "balance"),
    [
        ("AS 9H KD", [], "Blackjack (3:2): you win 7.50", "Blackjack!", 1007.5),
        ("AS TH KD AC", [], "Two blackjacks, standoff: 5 back", "Blackjack apiece", 1000),
        ("TS 6H 6D KC", ["Hit"], "Bust on 26: you lose 5", "Too many", 995),
        ("TS 6H 2D TC 6S", ["Stand"], "Dealer busts on 22: you win 5", "Dealer busts.", 1005),
        ("TS 9H 8D KC", ["Stand"], "18 loses to 19: you lose 5", "Dealer has nineteen", 995),
        ("TS 9H 9D KC", ["Stand"], "19 each, standoff: 5 back", "Nineteen all", 1000),
        (
            "5S TH 6D TC AS",
            ["Double 5"],
            "Dealer blackjack: you lose 10",
            "Dealer has blackjack",
            990,
        ),
    ],
)
async def test_a_result_says_why(club, ada, cards, presses, why, call, balance):
    club.stack(cards)
    table = await ada.run("blackjack", bet="5")
    for label in presses:
        await ada.press(table, label)
    assert why in table
    assert (f"“{call}" in table) != bool(table.earned)
    assert ada.balance == balance
    assert "Deal again · 5" in table.labels


async def test_hit_and_stand_never_move_and_nothing_that_spends_takes_their_place(club, ada):
    club.stack("5S AH 5D 6C 5H 2S 9C")
    table = await ada.run("blackjack")
    for label in ("Deal", "No insurance", "Split", "Double", "Stand", None):
        assert len(table.rows) == 2
        thumb = [button["label"] for button in table.rows[0][:2]]
        if label in ("Split", "Double", "Stand"):
            assert thumb == ["Hit", "Stand"]
        else:
            assert thumb[0] in ("Change bet", "No insurance")
        assert not any(letter.isdigit() for letter in thumb[0])
        if label:
            await ada.press(table, label)


@pytest.mark.parametrize(
    ("cards", "presses", "why", "balance"),
    [
        ("AS KH AD", [], "Dealer blackjack: −10\nPush 22: −5", 985),
        ("9S AH KD", ["Insure 5"], "Insurance (2:1): +10", 995),
        ("TS 6H TD 9C 6S", ["Hit", "Stand"], "Dealer 22 is a push in this game", 1055),
        ("TS 6H TD 5C KD 6S", ["Hit", "Hit"], "Push 22 (11:1): +55", 1045),
        ("KS 7H TD AS", ["Double"], "Suited blackjack (2:1): +40", 1035),
        ("AS 7H TD KC", ["Hit"], "Blackjack (3:2): +15", 1010),
        ("AS 7H TD 2C", ["Hit"], "13 loses to 17", 985),
        (
            "2S TH TD 2C 2D 2H 3S 3C AD 4H",
            ["Hit"] * 7,
            "Eight cards (100:1 on the opening bet)",
            1995,
        ),
    ],
)
async def test_a_result_in_madness_says_why(club, ada, cards, presses, why, balance):
    club.stack(cards)
    table = await ada.run("madness", bet="10", push22="5")
    for label in presses:
        assert "Insure less" not in table.labels
        await ada.press(table, label)
    assert why in table
    assert ada.balance == balance


async def test_the_halves_of_one_of_several_hands_are_lettered(club, ada):
    club.stack("8S 9S 7H 8D 9D 3C 7C")
    table = await ada.run("blackjack", bet="10", hands=2)
    await ada.press(table, "Split")
    assert ("Hand 1a" in table, "Hand 1b" in table, "Hand 2 [" in table) == (True, True, True)


async def test_the_insurance_of_several_hands_is_told_once_and_the_lines_add_up(club, ada):
    club.stack("TS 9S AH TD 9D 8C")
    table = await ada.run("blackjack", bet="10", hands=2)
    for label in ("Insure 5", "Insure 5", "Stand", "Stand"):
        await ada.press(table, label)
    assert "20 · +10\nHand 2 [9S] [9D] 18 · −10\nInsurance · −10\n### You lose 10" in table
    assert (table.result, ada.balance) == (-10, 990)
