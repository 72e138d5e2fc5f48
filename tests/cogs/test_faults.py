"""Faults that other casino bots have shipped, a test each."""

from decimal import Decimal

import pytest

from tests.cogs.play.test_round_flow import BLACKJACK
from tests.readers import Note
from views import routes

DAY = 86_400


async def test_giving_the_balance_away_in_mid_hand_does_not_save_the_stake(club, ada, bob):
    await ada.run("balance")
    await club.wait(DAY)
    club.stack("TS 9H 8D KC")
    table = await ada.run("blackjack", bet="800")
    await ada.run("give", member=bob, amount="all")
    await ada.press(table, "Stand")
    assert (ada.balance, bob.balance) == (0, 1200)


async def test_two_claims_of_the_daily_bonus_at_once_pay_one(club, ada):
    async with club.at_once():
        for _ in range(5):
            await ada.run("daily")
    assert ada.balance == 1200


async def test_gifts_at_once_move_both_sides_or_neither(club, ada, bob):
    await ada.run("balance")
    await club.wait(DAY)
    async with club.at_once():
        for _ in range(3):
            await ada.run("give", member=bob, amount="300")
    assert (ada.balance, bob.balance) == (700, 1300)


async def test_the_largest_win_is_paid_on_top_of_the_largest_balance(club, ada, admin):
    await club.settings(game="baccarat", max_bet="100M")
    await club.confirm(
        admin, "casino chips", member=ada, action="set", amount="1000000M", reason="r"
    )
    club.stack("KS KS KS KS KS KS", {"KS": 8})
    spots = ("player", "banker", "tie", "player_pair", "banker_pair")
    table = await ada.run("baccarat", **dict.fromkeys(spots, "max"))
    assert ada.balance == 10**12 + (28_888 + 2 * 576 - 1) * 10**8
    assert table.offers(routes.Deal)
    assert table.button(routes.Deal)["label"].endswith("600M")


async def test_a_bet_whose_game_never_appeared_is_shown_again(club, ada):
    with club.discord_down():
        await BLACKJACK.deal(ada)
    assert (await ada.run("blackjack")).hand.cards == BLACKJACK.opening


async def test_a_hand_that_ends_on_the_deal_frees_the_seat(club, ada):
    club.stack("AS 9H KD")
    await ada.run("blackjack", bet="10")
    assert (await BLACKJACK.deal(ada)).round_id == 2


@pytest.mark.parametrize(("cards", "total"), [("AS 9H AD AC 6S", 19), ("AS 9H AD QC", 12)])
async def test_aces_count_right(club, ada, cards, total):
    club.stack(cards)
    table = await ada.run("blackjack", bet="10")
    for _ in cards.split()[3:]:
        await ada.press(table, "Hit")
    assert table.hand.total == total


async def test_a_bust_split_hand_does_not_win_with_its_sibling(club, ada):
    club.stack("8S 6H 8D TC TD KS TH 9S")
    table = await ada.run("blackjack", bet="10")
    for label in ("Split", "Hit", "Stand"):
        await ada.press(table, label)
    assert (table.dealer.total, table.outcomes) == (25, [-10, 10])
    assert ada.balance == 1000


async def test_a_double_is_charged_to_the_purse_that_made_the_bet(club, ada):
    there = club.elsewhere(ada)
    await there.run("balance")
    club.stack("5S 6H 6D 2C TD 4S")
    await ada.press(await ada.run("blackjack", bet="100"), "Double")
    assert (ada.balance, there.balance) == (800, 1000)
    assert len(club.sql("SELECT DISTINCT purse_id FROM entries WHERE reason = 'stake'")) == 1


async def test_the_fee_on_a_tiny_bet_is_not_rounded(club, ada):
    await club.settings(game="baccarat", min_bet="1")
    club.stack("2S 9H 3D KC")
    answer = await ada.run("baccarat", banker="1")
    assert answer.outcomes == [Decimal("0.95"), Decimal("-0.20")]
    assert ada.balance == 1000.75


async def test_the_leaderboard_has_current_members_by_current_name(club, ada, bob):
    await bob.run("balance")
    await club.admin.run("balance")
    file = f"id,balance\n<@{ada.id}>,5000".encode()
    await club.confirm(club.admin, "casino import", file=("b.csv", file))
    club.guild.remove_member(bob.actor)
    club.env.backend.edit_member(club.guild.id, club.admin.id, {"nick": "Chief"})
    board = await club.join("visitor").run("leaderboard")
    assert board.standings == [(1, "ada", 5000), (2, "Chief", 1000)]


async def test_a_name_pings_nobody(club, ada):
    loud = club.join("@everyone <@&1>")
    await loud.run("balance")
    await club.wait(DAY)
    with club.calls() as calls:
        shown = [await loud.run("give", member=ada, amount="5"), await ada.run("leaderboard")]
    assert not any("@everyone" in message or "<@&" in message for message in shown)
    assert all(call.json["data"]["allowed_mentions"] == {"parse": []} for call in calls)


async def test_a_move_that_was_made_is_answered_even_if_the_first_answer_fails(club, ada):
    table = await BLACKJACK.deal(ada)
    club.env.inject_error("POST", "/interactions/*")
    assert Note.ANSWER_FAILED in (await ada.press(table, "Stand")).notes
    assert ada.balance == 1050


async def test_nothing_of_one_server_shows_in_or_affects_another(club, ada, bob):
    there = club.elsewhere(ada, manage_guild=True)
    club.stack("TS 9H 6D")
    await there.run("blackjack", bet="7")
    looks = ("balance", "blackjack", "history", "stats", "leaderboard", "fair seed", "help")
    looks += ("casino settings", "casino log")
    before = [(await there.run(command)).text for command in looks]

    await ada.run("daily")
    await ada.run("fair seed", phrase="here")
    await club.win(ada, 50)
    await club.settings(season_reset=True, starting_chips="3", game="blackjack", open=False)
    file = f"id,balance\n<@{ada.id}>,5\n<@{bob.id}>,6".encode()
    await club.confirm(club.admin, "casino import", file=("b.csv", file))
    await club.confirm(club.admin, "casino season")
    await club.confirm(club.admin, "casino ban", member=ada)
    await club.confirm(ada, "break", length="a year")
    await club.confirm(ada, "privacy delete")

    assert [(await there.run(command)).text for command in looks] == before
    await there.run("daily")
    assert there.balance == 1193
    assert str(bob.id).encode() not in (await there.run("casino export")).file[1]
