"""A bet button on a phone that has missed the table's later edits."""

from casino import refusals as no


async def test_a_second_tap_is_ignored_but_a_bet_on_an_older_round_is_refused(club, ada):
    table = await club.open_table("blackjack")
    first_round = table.frozen()
    club.stack("TS 9H 9D KC")
    await ada.press(table, "Bet")
    await club.wait(20)
    assert (await ada.press(first_round, "Bet")).refusal is None
    await ada.press(table, "Stand")

    club.stack("TS 9H 9D KC")
    await ada.press(table, "Bet")
    balance = ada.balance
    assert (await ada.press(first_round, "Bet")).refusal == no.BetsClosed()
    assert ada.balance == balance
