import itertools
import random
from datetime import UTC, datetime
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.assembly import build_casino
from casino.house import Caller
from casino.play import solo
from casino.tournaments import running, winners
from casino.tournaments.host import hosting
from casino.tournaments.prizes import share_out, split_of
from casino.tournaments.signup import entrants, lookup
from casino.upkeep.audit import audit
from games import GAMES
from storage.backends.sqlite import SQLite
from storage.deadlines import Deadline, Kind
from storage.ledger import Purse
from storage.tournaments.roster import Entrant
from storage.tournaments.tournaments import Terms, Tournament

NOW = 1_798_761_600  # 2027-01-01 00:00 UTC


@pytest.mark.parametrize(
    ("ranks", "prizes"),
    [
        ([1, 2, 3, 4], [50_00, 30_00, 20_00, 0]),
        ([1, 2], [62_50, 37_50]),
        ([1, 1, 1], [33_34, 33_33, 33_33]),
        ([1, 2, 3, 3], [50_00, 30_00, 10_00, 10_00]),
    ],
)
def test_shares_scale_and_ties_share(ranks, prizes):
    assert share_out(100_00, (50, 30, 20), ranks) == prizes


@given(st.integers(0, 10**12), st.lists(st.integers(0, 4), min_size=1, max_size=30))
def test_prizes_add_up_to_the_pool_and_never_rise_down_the_ranks(pool, scores):
    ranks = [1 + sum(other > score for other in scores) for score in sorted(scores, reverse=True)]
    prizes = share_out(pool, (40, 25, 15, 13, 7), ranks)
    assert sum(prizes) == pool
    assert prizes == sorted(prizes, reverse=True)


async def test_a_thousand_entrants_are_paid_once_though_the_first_attempt_dies(tmp_path):
    clock, dice, ids = [NOW], random.Random(6), itertools.count(1)
    db = SQLite(tmp_path / "t.db", lambda: datetime.fromtimestamp(clock[0], UTC))
    casino = build_casino(db, GAMES, lambda: dice.randbytes(32))

    def member(user):
        return Caller(
            user_id=user, name=f"p{user}", server=1, interaction_id=next(ids), channels=(5,)
        )

    async def sql(query):
        async with db.transaction(1) as tx:
            return await tx.all(query)

    await db.open()
    try:
        options = {"name": "Big", "game": "baccarat", "format": "open", "rounds": 2, "buy_in": "7"}
        await hosting.draft(casino, member(1), None, options, may_mint=False)
        for user in range(1, 1001):
            await entrants.join(casino, member(user), "Big")
            await solo.deal(
                casino, member(user), "baccarat@1", {"banker": str(dice.randint(10, 250))}, 1
            )
        clock[0] += 86_400
        await running.time_up(casino, Deadline(1, Kind.TOURNAMENT, 1))
        end = Deadline(1, Kind.TOURNAMENT_ROLL, 1)

        # The database gives out when two of the three prizes have been written.
        await sql(
            "CREATE TRIGGER dies BEFORE INSERT ON entries "
            "WHEN NEW.reason = 'prize' "
            "AND (SELECT COUNT(*) FROM entries WHERE reason = 'prize') = 4 "
            "BEGIN SELECT RAISE(ABORT, 'power cut'); END"
        )
        with pytest.raises(Exception, match="power cut"):
            await winners.declare(casino, end)
        assert await sql("SELECT * FROM entries WHERE reason = 'prize'") == []
        await sql("DROP TRIGGER dies")
        for _ in range(2):
            await winners.declare(casino, end)

        found = await lookup.standings(casino, 1, "Big")
        assert [entrant.prize for _, entrant in found.rows[:4]] == [3500_00, 2100_00, 1400_00, 0]
        assert await sql("SELECT SUM(balance) FROM purses WHERE tournament_id = 0") == [(10**8,)]
        assert (await audit(db, GAMES)).faults == []
        await sql("UPDATE entrants SET prize = prize + 1 WHERE place = 1")
        assert "Tournament 1" in (await audit(db, GAMES)).faults[0]
    finally:
        await db.close()


@given(st.integers(2, 1_000), st.integers(1, 50), st.integers(0, 10**10))
@settings(max_examples=25)
def test_a_share_of_the_field_is_paid_exactly_and_at_least_its_buy_in(size, percent, buy_in):
    terms = Terms("Cup", "blackjack", "open", rounds=1, paid_percent=percent)
    event = Tournament(1, Purse(1), None, terms, 1)
    field = [Entrant(None, Purse(seat), seat, played=1) for seat in range(size)]
    prizes = share_out(size * buy_in, split_of(event, field), range(1, size + 1))
    places = -(-size * percent // 100)
    assert sum(prizes) == size * buy_in
    assert not any(prizes[places:])
    harmonic = sum(Fraction(1, place) for place in range(1, places + 1))
    for place, prize in enumerate(prizes[:places], 1):
        assert abs(prize - (Fraction(1, places) + 1 / harmonic / place) * size * buy_in / 2) < 1
        assert prize >= buy_in
