from decimal import Decimal

from casino import refusals as no
from games.round import Limits

PLAYER_WINS, BANKER_WINS, TIE = "9S 2H KD 3C", "2S 9H 3D KC", "8S 8H KD KC"
FACE_DOWN = [("back back", None)] * 2


async def test_five_bets_at_once_show_lines_that_add_up(club, ada):
    club.stack("4S 4H 4D 4C", {"AS": 2})
    bets = dict.fromkeys(("player", "banker", "tie", "player_pair", "banker_pair"), "7")
    table = await ada.run("baccarat", **bets)
    assert table.outcomes == [35, 63, 63, 0, 0, -7]
    assert table.result == 154
    assert ada.balance == 1154


async def test_all_leaves_room_for_the_fee_and_the_other_spots(club, ada):
    answer = await ada.run("baccarat", player="1000")
    assert answer.refusal == no.CannotAfford(
        1200_00, 1000_00, fee=200_00, less_would_do=True, bonus_at=0
    )
    club.stack(TIE)
    answer = await ada.run("baccarat", player="all", tie="33")
    assert answer.outcomes[-1] == Decimal("-166.60")


async def test_lightning_strikes_first_then_the_cards_come_and_nothing_is_given_away(club, ada):
    table = await ada.run("baccarat")
    await ada.press(table, "Player")
    club.shows_take_time = True
    club.stack("KS 7H QD KC 9S", {"9S": 3, "4H": 8})
    with club.calls() as calls:
        await ada.press(table, "Deal")
        assert ada.balance == 1014
        assert table.lightning == {"9S": 3, "4H": 8}
        assert table.cards == {"9S", "4H"}
        await club.wait(1.5)
        assert table.hands[0] == ("KS QD", 0)
        assert (table.balance, table.result) == (994, None)
        assert table.labels == []
        await club.wait(1.5)
    assert table.hands[0] == ("KS QD 9S", 9)
    assert table.balance == 1014
    assert len(calls) == 3


async def test_a_second_tap_on_deal_does_not_spoil_the_show(club, ada):
    table = await ada.run("baccarat", player="10")
    before, club.shows_take_time = table.frozen(), True
    await ada.press(table, "Deal again")
    await ada.press(before, "Deal again")
    assert table.hands == FACE_DOWN
    assert club.sql("SELECT COUNT(*) FROM rounds") == [(2,)]


async def test_a_crash_in_mid_show_loses_nothing(club, ada):
    club.shows_take_time = True
    club.stack(PLAYER_WINS)
    assert (await ada.run("baccarat", player="10")).hands == FACE_DOWN
    await club.crash()
    slip = await ada.run("baccarat")
    assert slip.result == 8
    assert slip.balance == 1008


async def test_the_slip_builds_bets_and_stakes_nothing_until_deal(club, ada):
    slip = await ada.run("baccarat")
    assert slip.button("Deal")["disabled"]
    for label in ("Chip", "Player", "Player", "Chip", "Chip", "Chip", "Tie", "Double"):
        await ada.press(slip, label)
    assert slip.slip == {"Player": 100, "Tie": 10}
    assert slip.price == 132
    await club.restart()
    for label, total in (("Undo", 66), ("Undo", 60), ("Clear", None), ("Undo", 60)):
        await ada.press(slip, label)
        assert slip.price == total
    assert ada.balance == 1000

    club.stack(PLAYER_WINS)
    await ada.press(slip, "Deal")
    assert ada.balance == 1040
    for label, total in (("Change bet", 60), ("Banker", 6), ("Repeat", 60), ("Tie", 66)):
        await ada.press(slip, label)
        assert slip.price == total


async def test_fast_taps_each_count_and_a_repeated_event_does_not(club, ada):
    slip = await ada.run("baccarat")
    async with club.at_once():
        for _ in range(3):
            await ada.press(slip, "Banker")
    await club.repeat_last_event()
    assert (await ada.run("baccarat")).slip == {"Banker": 15}


async def test_a_slip_beyond_the_balance_or_the_limit_cannot_be_dealt(ada):
    slip = await ada.run("baccarat")
    for label in ("Chip", "Chip", "Chip", "Player", "Double"):
        await ada.press(slip, label)
    assert slip.price == 1200
    assert slip.button("Deal")["disabled"]
    for _ in range(2):
        await ada.press(slip, "Double")
    answer = await ada.press(slip, "Double")
    assert answer.refusal == no.OutsideLimits("Player", 8000_00, Limits(5_00, 5000_00))
