"""The words of Verify."""

from tests.cogs.play.test_fair import pledged
from views.play.fair import verifier_page


async def test_anyone_may_verify_and_sees_the_hand_the_page_and_their_own_next_seal(club, ada, bob):
    promised = pledged(await bob.run("fair seed"))
    club.stack("TS 9H 2D 8C 9C")
    table = await ada.run("blackjack", bet="50")
    for move in ("Hit", "Stand"):
        await ada.press(table, move)
    proof = await bob.press(table, "Verify")
    assert "ada [TS] [2D] [8C] 20 · +50" in proof
    assert "In the order dealt: [TS] [9H] [2D] [8C] [9C]" in proof
    assert (promised in proof, "as hex, not as text" in proof) == (True, True)
    assert proof.files[1] == ("verify.html", verifier_page())
