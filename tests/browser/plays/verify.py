"""Verify, and the seal on the next round."""

from tests.browser.plays.night import play
from views import routes

LONG_PHRASE = "Wer wagt, gewinnt. " * 3 + "WWWWWWW"


@play
async def verify(night):
    club, players = night.club, await night.gather(7 if night.full else 1, "blackjack")
    ada = players[0]
    table = await club.open_table("blackjack", ada)
    seal = await ada.run("fair seed", **{"phrase": LONG_PHRASE, "show": True} if night.full else {})
    yield "seal", seal

    first, second = "2S " * len(players), "3H " * len(players)
    await night.deal(table, players, f"{first}9H {second}{'4D 2C KS ' * len(players)}9C")
    for player in players:
        await night.move(player, table, "hit", "hit", "hit")
    answer = await ada.press(await ada.run("fair seed"), routes.RoundCheck)
    yield "answer", answer
    for name, route in (
        ("cards", routes.RoundCards),
        ("receipt", routes.Receipt),
        ("yourself", routes.CheckYourself),
    ):
        yield name, await ada.press(answer, route)
        await ada.press(answer, routes.RoundCheck)

    club.env.bot.services.verifier_url = "https://example.org/verify"
    await ada.run("baccarat", banker="5", tie="5")
    yield "answer-with-link", await ada.run("fair round")
