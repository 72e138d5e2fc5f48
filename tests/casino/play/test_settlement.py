"""What follows from a settled round, and how often a round is replayed."""

import pytest

from casino import assembly, settlement
from games.rulebook import Rulebook
from games.twenty_one import DOUBLE
from storage.deadlines import Kind
from tests.cogs.play.test_round_flow import BLACKJACK

HOUR = 3600


def graded(club):
    return club.sql("SELECT decisions FROM skill")


async def test_a_coach_that_fails_holds_up_neither_a_payout_nor_a_time_out(club, ada, bob):
    class Unanalysed(club.rigging.games["blackjack"]):  # other rules, under the same version
        def _raises(self, hand):
            return [DOUBLE]

    await club.restart(games=Rulebook(*club.rigging.games, Unanalysed))
    await ada.press(await BLACKJACK.deal(ada), "Stand")
    await BLACKJACK.deal(bob)
    await club.wait(600)
    assert (ada.balance, bob.balance, graded(club)) == (1050, 1050, [])
    assert ["KeyError" in error for error in club.take_errors()] == [True] * 3  # and Ada's goals

    await club.restart()  # with the fault mended
    await club.wait(5 * HOUR)
    assert graded(club) == [(1,), (1,)]


@pytest.mark.parametrize("fault", ["SELECT * FROM nowhere", "INSERT INTO meta VALUES (NULL, '')"])
async def test_a_follower_that_fails_half_way_takes_effect_once(club, ada, monkeypatch, fault):
    wants, grade = assembly.FOLLOWERS[Kind.GRADING]
    faults = [fault, fault]

    async def stumble(tx, settled):
        await grade(tx, settled)
        if faults:
            await tx.run(faults.pop())

    monkeypatch.setitem(assembly.FOLLOWERS, Kind.GRADING, settlement.Follower(wants, stumble))
    assert (await ada.press(await BLACKJACK.deal(ada), "Stand")).balance == 1050
    await club.restart(down_for=HOUR)
    assert (ada.balance, graded(club), len(club.take_errors())) == (1050, [], 2)
    await club.wait(5 * HOUR)
    assert graded(club) == [(1,)]


async def test_late_grading_still_leaves_out_moves_that_the_house_made(club, ada, monkeypatch):
    await club.settings(season_reset=True)
    club.stack("TS 9H 2D 8C 9C")
    await ada.press(await ada.run("blackjack", bet="50"), "Hit")
    with monkeypatch.context() as broken:
        failing = settlement.Follower(lambda settled: 1 / 0, None)
        broken.setitem(assembly.FOLLOWERS, Kind.GRADING, failing)
        await club.confirm(club.admin, "casino season")
    assert len(club.take_errors()) == 1
    await club.wait(2 * HOUR)
    assert (club.sql("SELECT moves FROM rounds"), graded(club)) == ([("0=hit 0=stand",)], [(1,)])


async def test_an_action_deals_the_cards_of_one_round_once(club, ada):
    dealt = []

    class Counted(club.rigging.games["blackjack"]):
        def __init__(self, bets, seeds):
            dealt.append(seeds.server)
            super().__init__(bets, seeds)

    await club.restart(games=Rulebook(*club.rigging.games, Counted))
    table = await BLACKJACK.deal(ada)
    await ada.press(table, "Stand")
    club.stack(BLACKJACK.cards)
    await ada.press(table, "Deal again")
    assert graded(club) == [(1,)]
    assert [dealt.count(seed) for seed in dict.fromkeys(dealt)] == [2, 1]


async def test_any_follower_is_tried_again(club, ada, monkeypatch):
    tries = []

    async def stumble_once(tx, settled):
        tries.append(settled.stored.id)
        assert len(tries) > 1

    monkeypatch.setitem(assembly.FOLLOWERS, "missions", settlement.Follower(bool, stumble_once))
    monkeypatch.setitem(Kind._value2member_map_, "missions", "missions")
    await club.restart()
    await club.win(ada, 5)
    await club.wait(3601)
    assert (tries, len(club.take_errors())) == ([1, 1], 1)
