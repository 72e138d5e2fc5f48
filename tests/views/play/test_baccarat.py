"""The words and layout of baccarat, played alone."""

import pytest

from tests.cogs.test_baccarat import BANKER_WINS, PLAYER_WINS, TIE


async def test_the_net_comes_first_and_then_each_bet_and_the_fee(club, ada):
    club.stack("4S 4H 4D 4C", {"AS": 2})
    table = await ada.run("baccarat", player="7", tie="7", banker_pair="7")
    assert (
        "### You win 93.80\n7 on Tie ×5: +35\n7 on Banker pair ×9: +63\n"
        "Player: push · Fee: −4.20\n" in table
    )
    assert "7 on Tie wins at 5:1: +35" in await ada.press(await ada.press(table, "Verify"), "Cards")


async def test_the_show_opens_with_the_lightning_and_the_bill(club, ada):
    club.shows_take_time = True
    club.stack(PLAYER_WINS, {"9S": 3, "4H": 8})
    table = await ada.run("baccarat", player="5")
    assert "[9Sx]×3 [4Hx]×8" in table
    assert "Times three and eight." in table
    assert "5 on Player\nStake 5 + fee 1 = 6" in table


async def test_the_slip_has_the_last_round_the_bill_and_what_stops_a_deal(club, ada):
    club.stack(PLAYER_WINS)
    await ada.run("baccarat", player="10")
    slip = await ada.run("baccarat")
    assert "Last round: +8\nPlayer 10\n" in slip
    assert [[button["label"] for button in row] for row in slip.rows] == [
        ["Player", "Tie", "Banker"],
        ["P pair", "B pair", "Chip · 5"],
        ["Deal · 12", "Undo", "More"],
    ]
    assert "Banker 0.95:1" in await ada.press(slip, "More")
    for label in ("Back", "Chip", "Chip", "Chip", "Player", "Double"):
        await ada.press(slip, label)
    assert "Player 1,000\nStake 1,000 + fee 200 = 1,200\nEach tap adds 500." in slip
    assert "Dealing costs 1,200, more than you have" in slip


@pytest.mark.parametrize(
    ("spot", "cards", "lightning", "sum_up"),
    [
        ("player", PLAYER_WINS, {"9S": 3, "KD": 4}, "10 on Player ⚡×3×4: +120"),
        ("banker", BANKER_WINS, {"4H": 8}, "10 on Banker ×0.95: +9.50"),
        ("banker", BANKER_WINS, {"9H": 2}, "10 on Banker ⚡×2: +20"),
        ("player_pair", "4S 2H 4S 3C", {"4S": 8}, "pair ×9 ⚡×8×8: +5,760"),
        ("tie", TIE, {"8S": 2, "KC": 3}, "10 on Tie ×5 ⚡×2×3: +300"),
        ("tie", "KS KS KS KS KS KS", {"KS": 8}, "10 on Tie ⚡×28,888: +288,880"),
    ],
)
async def test_the_result_shows_the_arithmetic(club, ada, spot, cards, lightning, sum_up):
    club.stack(cards, lightning)
    assert sum_up in await ada.run("baccarat", **{spot: "10"})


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
    assert "⚡`9`♠️ `K`♦️" in await ada.run("baccarat", player="5")
    club.stack("2S 7H TD 3C")
    assert "`2`♠️ 🟩`3`♣️" in await ada.press(await ada.run("madness", bet="5"), "Double")
