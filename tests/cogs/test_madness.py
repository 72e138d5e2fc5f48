import json

from casino import refusals as no
from games.round import Limits


async def test_each_double_matches_the_wager_and_takes_one_card(club, ada):
    club.stack("2S 7H TD 3C 4D AH TH")
    table = await ada.run("madness", bet="10")
    for label in ("Double 10", "Hit", "Double 20"):
        await ada.press(table, label)
    assert (table.hand, table.wagers) == (("2S 3C 4D AH", 20), [40])
    assert ada.balance == 960
    await ada.press(table, "Double 40")
    await ada.press(table, "Stand")
    assert (table.hand.total, table.dealer.total, table.result) == (20, 17, 80)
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
        assert table.dealer == ("AH back", 11)
        assert hole not in json.dumps([call.json for call in calls])
        sent = [call.json["data"]["embeds"][0]["description"] for call in calls]
        await player.press(table, "Stand")
        assert table.dealer.cards.startswith(f"AH {hole}")
        return sent

    assert await payloads(ada, "9D") == await payloads(bob, "2H")


async def test_deal_again_repeats_the_side_bet(club, ada):
    club.stack("AS KH AD")
    table = await ada.run("madness", bet="10", push22="5")
    assert table.outcomes == [-10, -5]
    club.stack("5S 6H TD")
    await ada.press(table, "Deal again · 15")
    assert (table.hand, table.wagers) == (("5S", 5), [10])
    assert ada.balance == 970


async def test_the_side_bet_has_limits_of_its_own_and_needs_a_main_bet(club, ada):
    answer = await ada.run("madness", bet="10", push22="101")
    assert answer.refusal == no.OutsideLimits("Push 22", 101_00, Limits(5_00, 100_00))
    assert (await ada.run("madness", push22="5")).refusal == no.BetMissing("Bet")
    club.stack("5S 6H TD")
    table = await ada.run("madness")
    await ada.submit(await ada.press(table, "Change bet"), main="max", push22="max")
    assert ada.balance == 400
