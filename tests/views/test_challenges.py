"""What a challenge's message says."""

from tests.cogs.challenges.matches import beat, begin, play_round, settle_in
from views import routes


async def test_an_offer_gives_the_stakes_the_game_and_the_rivalry(club, ada, bob):
    await settle_in(club, ada, bob)
    await beat(await begin(bob, ada), ada, bob)
    offer = await bob.run("challenge", member=ada, stake="200")
    assert offer.text.splitlines() == [
        f"<@{ada.id}>",
        "bob challenges ada",
        "### 200 each, winner takes 400",
        "Five rounds of Blackjack PRO, on the same cards.",
        "The bigger stack wins.",
        "ada leads the rivalry 1 to 0.",
        f"Lapses <t:{club.now() + 300}:R>.",
    ]
    await ada.press(offer, routes.AcceptChallenge)
    assert offer.text.startswith("bob v ada · round 1 of 5")


async def test_an_absent_player_is_warned_and_the_result_says_why(ada, bob):
    match = await begin(ada, bob)
    for _ in range(2):
        assert "one more round" not in match
        await play_round(match, {ada: 10})
    assert "bob loses by missing one more round." in match
    await play_round(match, {ada: 10})
    assert match.text.splitlines()[:3] == [
        "ada v bob",
        "### 🏆 ada wins",
        "bob missed three rounds.",
    ]


async def test_a_name_cannot_format_or_ping(club, ada):
    match = await begin(ada, club.join("@everyone _x_"))
    (embed,) = match._stored.embeds
    assert "@everyone" not in embed["description"]
    assert "\\_x\\_" in embed["description"]
