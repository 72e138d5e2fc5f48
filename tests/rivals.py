"""Challenges in the simulation: some that are played to the end, and what must hold of all."""

from collections import Counter

from tests.club import Shown
from views import routes

DAY = 86_400
CAP = 500_00  # on gifts, either way, unless a server changes it


class Duel:
    """Two members offer more than they may stake, and accept it all at once."""

    def __init__(self, crowd, number):
        self.crowd, self.club, self.dice, self.number = crowd, crowd.club, crowd.dice, number
        channel = self.club.guild.create_text_channel(f"duel-{number}")
        self.pair = [self.club.join(f"rival {number} {n}", channel=channel) for n in range(2)]

    async def run(self):
        club, pick = self.club, self.dice.choice
        club.clock_error = -DAY  # a newcomer may stake nothing
        for player in self.pair:
            await player.run("balance")
        club.clock_error = 0
        offers = []
        for challenger, rival in (self.pair, self.pair[::-1]):
            terms = pick(({"game": "baccarat"}, {"game": "madness"}, {"scoring": "skill"}, {}))
            offer = await challenger.run("challenge", member=rival, stake="300", **terms)
            offers += [(rival, offer)] if offer.offers(routes.AcceptChallenge) else []
        async with club.at_once():
            for rival, offer in offers:
                await rival.press(offer, routes.AcceptChallenge)
        for turn in range(30):
            if not (match := self._match()):
                break
            for player in self.pair:
                await self.crowd.play_on(player, match)
            if turn == 3:
                troubles = (club.crash, self._lose_the_message, self._take_a_break)
                await troubles[self.number % len(troubles)]()
            await club.wait(4)

    def _match(self):
        channel = self.pair[0].channel.id
        found = self.club.sql(
            "SELECT message_id FROM tables WHERE channel_id = ? AND phase <> 'closed'", channel
        )
        return Shown(self.club, found[0][0], channel) if found else None

    async def _lose_the_message(self):
        if match := self._match():
            self.club.delete(match)

    async def _take_a_break(self):
        await self.club.confirm(self.dice.choice(self.pair), "break", length="a day")


def each_challenge_is_paid_as_it_was_played(club):
    """Returns how many have moved chips."""
    playing = club.sql("SELECT -id FROM challenges WHERE status = 'playing' ORDER BY 1")
    open_tables = "SELECT tournament_id FROM tables WHERE tournament_id < 0 AND phase <> 'closed'"
    assert club.sql(f"{open_tables} ORDER BY 1") == playing
    rows = club.sql(
        "SELECT c.id, c.stake * (1 - c.was_reset), c.scoring, p.withdrawn + p.missed / 3, s.worth, "
        "p.cost, p.millis, c.played, p.missed, p.withdrawn, c.game, p.won, p.net FROM challenges c "
        "JOIN challenge_players p ON p.challenge_id = c.id "
        "JOIN purses s ON s.account_id = p.account_id AND s.tournament_id = -c.id "
        "WHERE c.status = 'finished' ORDER BY c.id"
    )
    moved = 0
    for pair in zip(rows[::2], rows[1::2], strict=True):
        merits = [
            () if forfeits else (stack,) if scoring == "chips" else (-cost, -millis)
            for _, _, scoring, forfeits, stack, cost, millis, *_ in pair
        ]
        best = max((0, 1), key=merits.__getitem__)
        *_, stack, _, _, played, missed, _, game, _, _ = pair[best]
        is_broke = stack < (12_00 if game == "baccarat" else 10_00)
        needed = 3 if is_broke else played / 2
        *_, rival_withdrew, _, _, _ = pair[1 - best]
        if played - missed < needed and not rival_withdrew:
            merits = [(), ()]
        for (id, stake, *_, won, net), own, other in zip(pair, merits, merits[::-1], strict=True):
            sign = (own > other) - (own < other)
            assert (won, net) == (sign > 0, sign * stake), f"challenge {id}"
            moved += net > 0
    return moved


def no_day_passes_the_gift_caps(club):
    changed = " ".join(facts for (facts,) in club.sql("SELECT facts FROM admin_log"))
    if any(setting in changed for setting in ("give_cap", "receive_cap", "time_zone")):
        return
    totals = Counter()
    for account, at, amount in club.sql(
        "SELECT account_id, at, amount FROM entries JOIN purses p ON p.id = purse_id "
        "WHERE reason = 'gift' UNION ALL SELECT account_id, ended_at, net FROM challenge_players"
    ):
        totals[account, at // DAY, amount > 0] += abs(amount)
    assert max(totals.values(), default=0) <= CAP
