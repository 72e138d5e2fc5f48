"""Offering, accepting and playing a challenge."""

from tests.cogs.play.test_arena import lanes
from views import routes

DAY = 86_400
WIN, LOSE = lanes("TS QH", "9H 9C"), lanes("TS 7H", "9H 9C")


async def settle_in(club, *players):
    """Past their first day, in which nobody may play for a stake."""
    for player in players:
        await player.run("balance")
    await club.wait(DAY)


async def begin(challenger, rival, stake=0, **options):
    offer = await challenger.run("challenge", member=rival, stake=str(stake), **options)
    assert not offer.refusal
    await rival.press(offer, routes.AcceptChallenge)
    assert not offer.offers(routes.AcceptChallenge)
    return offer


async def play_round(match, bets, cards=WIN):
    """Those who are named bet and stand. The clock runs out on any other."""
    club = next(iter(bets)).club
    club.stack(cards)
    for player, amount in bets.items():
        await player.press(match, f"Bet {amount}")
    await club.wait(0 if len(bets) > 1 else 20)
    for player in bets:
        await player.press(match, "Stand")
    await club.wait(0 if len(bets) > 1 else 12)


async def beat(match, winner, loser, rounds=5):
    for _ in range(rounds):
        await play_round(match, {winner: 50, loser: 10})


def statuses(club):
    return [status for (status,) in club.sql("SELECT status FROM challenges ORDER BY id")]
