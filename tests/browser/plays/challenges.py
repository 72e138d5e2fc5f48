"""A challenge, from its offer to its rematch."""

from tests.browser.plays.night import play
from tests.cogs.play.test_arena import EIGHTS, TWELVE, lanes
from views import routes


async def _rivals(night):
    club = night.club
    ada, bob = await night.gather(2, "blackjack")
    if night.full:
        await club.settings(give_cap="100M", receive_cap="100M")
    for player in (ada, bob):
        await player.run("balance")
    await club.wait(86_400)
    return ada, bob


async def _bet(match, *players):
    for player, choice in zip(players, (-1, 0), strict=False):
        await player.press(match, match.offers(routes.ArenaBet)[choice])


@play
async def challenge(night):
    club = night.club
    ada, bob = await _rivals(night)
    match = await ada.run("challenge", member=bob, stake=night.bet(200))
    yield "offer", match
    await bob.press(match, routes.AcceptChallenge)
    club.stack(EIGHTS if night.full else TWELVE)
    await _bet(match, ada)
    yield "first-bet", await night.settled(match)
    await bob.press(match, match.offers(routes.ArenaBet)[0])
    await night.move(bob, match, "split" if night.full else "hit")
    yield "choosing", await night.settled(match)
    await night.move(ada, match, "split" if night.full else "stand")
    if night.full:
        for move in ("hit", "stand", "hit"):
            for player in (ada, bob):
                await night.move(player, match, move)
    yield "lines-differ", await night.settled(match)
    for player in (ada, bob) if night.full else (bob,):
        await night.move(player, match, "stand")
    yield "between-rounds", await night.settled(match)
    for number in range(4):
        if match.offers(routes.Rematch):
            break
        club.stack(lanes("TS QH", "AH 9C" if number == 2 else "9H 9C"))
        await _bet(match, bob)
        await night.until(match, routes.ArenaMove)
        if number == 2:
            yield "insurance", match
            await night.move(bob, match, "decline")
            await club.wait(12)
        await night.move(bob, match, "stand")
        await club.wait(12)
    yield "result", match
    page = await ada.press(match, routes.Challenges)
    yield "rivals", await ada.press(page, routes.SetOffers)
    again = await ada.run("challenge", member=bob)
    yield "friendly", again
    yield "declined", await bob.press(again, routes.DeclineChallenge)


@play
async def other_challenges(night):
    club = night.club
    ada, bob = await _rivals(night)
    match = await ada.run("challenge", game="baccarat")
    yield "to-anyone", match
    await bob.press(match, routes.AcceptChallenge)
    club.stack("5S 2H KD 3C 4H 9S", {"4H": 8, "5S": 3, "2C": 2, "9D": 5, "KH": 4})
    await night.place(ada, match, player="50", tie="10", player_pair="10", banker_pair="10")
    await night.place(bob, match, banker="250")
    yield "coup", match
    await night.until(match, routes.Verify)
    yield "after-a-coup", match
    await club.wait(100)
    yield "both-away", match
    match = await ada.run("challenge", member=bob, scoring="skill")
    await bob.press(match, routes.AcceptChallenge)
    for number in range(5):
        club.stack(lanes("TS 8H 3D", "9H TC"))
        await night.until(match, routes.ArenaMove)
        await night.move(ada, match, "hit")
        if number == 1:
            yield "by-skill", await night.settled(match)
        await night.move(bob, match, "stand")
    yield "won-by-skill", await night.settled(match)
