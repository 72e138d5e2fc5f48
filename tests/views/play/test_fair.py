"""The words of Verify."""

import re
from dataclasses import replace

from casino.house import Caller
from casino.play import fairness
from tests.cogs.play.test_fair import pledged
from views import routes
from views.play import fair


async def test_the_answer_comes_first_with_the_cards_and_the_hashes_a_tap_away(club, ada, bob):
    promised = pledged(await ada.run("fair seed"))
    club.stack("TS 9H 2D 8C 9C")
    table = await ada.run("blackjack", bet="50")
    for move in ("Hit", "Stand"):
        await ada.press(table, move)
    assert "your bet then changed it" in await ada.press(table, "Verify")

    answer = await bob.press(table, "Verify")
    assert answer.text.startswith("Round 1\n### ✅ The cards match the seal\n")
    assert "the bets then changed it" in answer
    assert (re.search("[0-9a-f]{16}", answer.raw), answer.files) == (None, [])

    await bob.press(answer, "Cards")
    assert "ada [TS] [2D] [8C] 20 · +50" in answer
    assert "In the order dealt: [TS] [9H] [2D] [8C] [9C]" in answer
    await bob.press(await bob.press(answer, "Back"), "Receipt")
    assert pledged(answer) == promised


async def test_a_wrong_payout_is_not_given_a_tick(club, ada):
    await club.win(ada, 50)
    caller = Caller(ada.id, "ada", club.guild.id, interaction_id=1)
    proof = await fairness.prove(club.env.bot.casino, caller, 1)
    (seat,) = proof.round.seats
    underpaid = replace(proof.round, seats=[replace(seat, paid=seat.paid - 1)])
    screen = fair.check(replace(proof, round=underpaid), ada.id, url="")
    assert screen.embed.description.startswith("### ❌ The payout is wrong")


async def test_a_void_round_says_so_and_still_shows_its_seal(club, ada):
    promised = pledged(await ada.run("fair seed"))
    club.stack("TS")
    await ada.run("madness", bet="5")
    club.take_errors()
    answer = await ada.run("fair round")
    assert "Every stake went back." in answer
    await ada.press(answer, routes.Receipt)
    assert (pledged(answer), answer.files) == (promised, [])
