import json

import pytest


async def test_each_double_shows_its_cost_its_card_and_how_the_wager_grew(club, ada):
    club.stack("2S 7H TD 3C 4D AH TH")
    table = await ada.run("madness", bet="10")
    for label in ("Double 10", "Hit", "Double 20"):
        await ada.press(table, label)
    assert "Your hand · soft 20 · bet 10 → 20 → 40\n# [2S] [3C2] [4D] [AH2]" in table
    assert ada.balance == 960
    await ada.press(table, "Double 40")
    await ada.press(table, "Stand")
    assert "20 beats 17: +80" in table
    assert ada.balance == 1080


async def test_only_the_balance_limits_doubles(club, ada):
    club.stack("2S 7H TD 3C")
    table = await ada.run("madness", bet="500")
    await ada.press(table, "Double 500")
    assert table.button("Double 1,000")["disabled"]


async def test_nothing_sent_depends_on_the_hole_card_until_it_is_turned(club, ada, bob):
    async def payloads(player, hole):
        club.stack(f"9S AH {hole} 5C 8D")
        with club.calls() as calls:
            table = await player.run("madness", bet="10")
            await player.press(table, "No insurance")
            await player.press(table, "Hit")
            await player.run("madness")
        assert "Dealer · 11\n# [AH] [back]" in table
        assert hole not in json.dumps([call.json for call in calls])
        sent = [call.json["data"]["embeds"][0]["description"] for call in calls]
        await player.press(table, "Stand")
        assert f"[AH] [{hole}]" in table
        return sent

    assert await payloads(ada, "9D") == await payloads(bob, "2H")


@pytest.mark.parametrize(
    ("cards", "presses", "why", "balance"),
    [
        ("AS KH AD", [], "Dealer blackjack: −10\n❌ Push 22 loses: −5", 985),
        ("9S AH KD", ["Insure 5"], "Insurance pays 2:1: +10", 995),
        ("TS 6H TD 9C 6S", ["Hit", "Stand"], "Dealer 22, push: 10 back", 1055),
        ("TS 6H TD 5C KD 6S", ["Hit", "Hit"], "Push 22 pays 11:1: +55", 1045),
        ("KS 7H TD AS", ["Double"], "Suited blackjack pays 2:1: +40", 1035),
        ("AS 7H TD KC", ["Hit"], "Blackjack pays 3:2: +15", 1010),
        ("AS 7H TD 2C", ["Hit"], "13 loses to 17", 985),
        ("2S TH TD 2C 2D 2H 3S 3C AD 4H", ["Hit"] * 7, "Eight cards pay 100:1", 1995),
    ],
)
async def test_a_result_says_why_and_offers_quick_replay(club, ada, cards, presses, why, balance):
    club.stack(cards)
    table = await ada.run("madness", bet="10", push22="5")
    for label in presses:
        assert "Insure less" not in table.labels
        await ada.press(table, label)
    assert why in table
    assert ada.balance == balance

    club.stack("5S 6H TD")
    await ada.press(table, "Deal again · 15")
    assert "bet 10\n# [5S]\nPush 22 · bet 5" in table
    assert ada.balance == balance - 15


async def test_the_side_bet_has_limits_of_its_own_and_needs_a_main_bet(club, ada):
    assert "Push 22 must be from 5 to 100" in await ada.run("madness", bet="10", push22="101")
    assert "give an amount for Bet" in await ada.run("madness", push22="5")
    club.stack("5S 6H TD")
    table = await ada.run("madness")
    await ada.submit(await ada.press(table, "Change bet"), main="max", push22="max")
    assert ada.balance == 400
