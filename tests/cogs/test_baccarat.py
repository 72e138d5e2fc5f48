import pytest

PLAYER_WINS, BANKER_WINS, TIE = "9S 2H KD 3C", "2S 9H 3D KC", "8S 8H KD KC"


async def test_five_bets_at_once_show_lines_that_add_up(club, ada):
    club.stack("4S 4H 4D 4C", {"AS": 2})
    bets = dict.fromkeys(("player", "banker", "tie", "player_pair", "banker_pair"), "7")
    table = await ada.run("baccarat", **bets)
    assert "Fee of 20%: −7" in table
    assert "Player ties: 7 back" in table
    assert "Tie 7 wins at 5:1: +35" in table
    assert "Banker pair 7 wins at 9:1: +63" in table
    assert "You win 154 in all" in table
    assert ada.balance == 1154


@pytest.mark.parametrize(
    ("spot", "cards", "lightning", "sum_up"),
    [
        ("player", PLAYER_WINS, {"9S": 3, "KD": 4}, "12:1 (1:1 × lightning 3 × 4): +120"),
        ("banker", BANKER_WINS, {"4H": 8}, "10 wins at 0.95:1: +9.50"),
        ("banker", BANKER_WINS, {"9H": 2}, "2:1 (1:1 × lightning 2): +20"),
        ("player_pair", "4S 2H 4S 3C", {"4S": 8}, "576:1 (9:1 × lightning 8 × 8): +5,760"),
        ("tie", TIE, {"8S": 2, "KC": 3}, "30:1 (5:1 × lightning 2 × 3): +300"),
        ("tie", "KS KS KS KS KS KS", {"KS": 8}, "8 × 8, capped): +288,880"),
    ],
)
async def test_the_result_shows_the_arithmetic(club, ada, spot, cards, lightning, sum_up):
    club.stack(cards, lightning)
    assert sum_up in await ada.run("baccarat", **{spot: "10"})


async def test_all_leaves_room_for_the_fee_and_the_other_spots(club, ada):
    assert "1,200 with the 200 fee" in await ada.run("baccarat", player="1000")
    club.stack(TIE)
    assert "Fee of 20%: −166.60" in await ada.run("baccarat", player="all", tie="33")


async def test_lightning_strikes_first_then_the_cards_come_and_nothing_is_given_away(club, ada):
    table = await ada.run("baccarat")
    await ada.press(table, "Player")
    club.shows_take_time = True
    club.stack("KS 7H QD KC 9S", {"9S": 3, "4H": 8})
    with club.calls() as calls:
        await ada.press(table, "Deal")
        assert ada.balance == 1014
        assert "[9Sx]×3 [4Hx]×8" in table
        assert "[KS]" not in table
        assert "total 6" in table
        await club.wait(1.5)
        assert "Player · 0\n## [KS] [QD]\n" in table
        assert "Balance 994" in table
        assert table.labels == []
        await club.wait(1.5)
    assert "[KS] [QD] [9Sx]×3" in table
    assert "Balance 1,014" in table
    assert len(calls) == 3


async def test_a_second_tap_on_deal_does_not_spoil_the_show(club, ada):
    table = await ada.run("baccarat", player="10")
    before, club.shows_take_time = table.frozen(), True
    await ada.press(table, "Deal again")
    await ada.press(before, "Deal again")
    assert "Lightning strikes!" in table
    assert club.sql("SELECT COUNT(*) FROM rounds") == [(2,)]


async def test_a_crash_in_mid_show_loses_nothing(club, ada):
    club.shows_take_time = True
    club.stack(PLAYER_WINS)
    assert "Lightning strikes!" in await ada.run("baccarat", player="10")
    await club.crash()
    slip = await ada.run("baccarat")
    assert "Player 9 · Banker 5 · +8" in slip
    assert "Balance 1,008" in slip


async def test_the_slip_builds_bets_and_stakes_nothing_until_deal(club, ada):
    slip = await ada.run("baccarat")
    assert slip.button("Deal")["disabled"]
    for label in ("25", "Player", "Player", "5", "Tie", "Double"):
        await ada.press(slip, label)
    assert "Player · 100\nTie · 10\nStake 110 + fee 22 = total 132" in slip
    await club.restart()
    for label, total in (("Undo", 66), ("Undo", 60), ("Clear", 0), ("Undo", 60)):
        await ada.press(slip, label)
        assert slip.button("Deal")["label"] == f"Deal · {total}"
    assert ada.balance == 1000

    club.stack(PLAYER_WINS)
    await ada.press(slip, "Deal")
    assert ada.balance == 1040
    for label, total in (("Change bet", 60), ("Banker", 6), ("Repeat", 60), ("Tie", 66)):
        await ada.press(slip, label)
        assert f"total {total}" in slip


async def test_fast_taps_each_count_and_a_repeated_event_does_not(club, ada):
    slip = await ada.run("baccarat")
    async with club.at_once():
        for _ in range(3):
            await ada.press(slip, "Banker")
    await club.repeat_last_event()
    assert "Banker · 15" in await ada.run("baccarat")


async def test_a_slip_beyond_the_balance_or_the_limit_says_so(ada):
    slip = await ada.run("baccarat")
    for label in ("500", "Player", "Double"):
        await ada.press(slip, label)
    assert "Dealing costs 1,200, more than you have" in slip
    assert slip.button("Deal")["disabled"]
    for _ in range(2):
        await ada.press(slip, "Double")
    assert "Player must be from 5 to 5,000" in await ada.press(slip, "Double")


async def test_roads_show_the_players_own_coups_as_pictures_or_text(club, ada, bob):
    assert "No coups yet" in await ada.press(await ada.run("baccarat"), "Roads")
    await bob.run("baccarat", tie="5")
    for cards in (BANKER_WINS, TIE, BANKER_WINS, PLAYER_WINS):
        club.stack(cards)
        table = await ada.run("baccarat", banker="5")
    roads = await ada.press(table, "Roads")
    assert roads.private
    assert "Big road\n[rbt][rP][r0]" in roads
    assert "Player 1 · Banker 2 · Tie 1" in roads
    club.env.bot.services.deck.emojis.clear()
    plate, road = (await ada.press(table, "Roads")).text.split("```")[1::2]
    assert [row[0] for row in plate.split("\n") if row] == list("BTBP··")
    assert road.startswith("\nb P · · · · · · · ·\nB · ")


async def test_full_roads_fit_one_embed(club, ada):
    for cards in (BANKER_WINS, TIE, PLAYER_WINS, TIE) * 16:
        club.stack(cards)
        table = await ada.run("baccarat", banker="5")
    roads = await ada.press(table, "Roads")
    assert "last 60 coups" in roads
    assert roads.text.count("[r") == 120


async def test_text_cards_have_a_sign_for_struck_and_doubled(club, ada):
    club.env.bot.services.deck.emojis.clear()
    club.stack(PLAYER_WINS, {"9S": 3})
    assert "⚡`9`♠️×3 `K`♦️" in await ada.run("baccarat", player="5")
    club.stack("2S 7H TD 3C")
    assert "`2`♠️ 🟩`3`♣️" in await ada.press(await ada.run("madness", bet="5"), "Double")
