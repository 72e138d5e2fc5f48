"""An arena for wallet chips. `tests/cogs/tournaments/test_arena_events.py` has the events."""

import json
import random
import re
from itertools import chain, zip_longest
from unittest.mock import ANY

import pytest

from casino import refusals as no
from games import GAMES
from games.cards import DECK
from games.record import replay
from games.round import Move
from games.shuffle import Lanes, Stacked
from tests.backend import a_crowd
from tests.cogs.play.test_tables import bet
from views import routes


def lanes(hand, dealer, first="", second=""):
    cards = zip_longest(*(lane.split() for lane in (hand, dealer, first, second)), fillvalue="2C")
    return " ".join(chain(*cards))


TWELVE = lanes("TS 2H 7D KS", "9H 9C")  # a hit makes 19, and the dealer has 18
EIGHTS = lanes("8S 8H 4D", "6H TC 5C", "3C 9D", "TD 2D")


async def open_arena(club, game="blackjack"):
    return await club.open_table(game, style="arena")


async def seat_of(player, table):
    return await player.press(table, routes.OwnSeat)


async def deal(club, cards, *players, game="blackjack"):
    table = await open_arena(club, game)
    club.stack(cards)
    for player in players:
        await bet(player, table, main="50")
    await club.wait(20)
    return table


async def test_everyone_plays_the_same_hand_and_makes_their_own_moves(club, ada, bob, cy):
    table = await deal(club, TWELVE, ada, bob, cy)
    assert table.hand == ("TS 2H", 12)
    assert (table.chosen, table.clock) == ((0, 3), club.now() + 12)
    await ada.press(table, "Hit")
    await bob.press(table, "Stand")
    assert table.chosen == (2, 3)
    assert table.waiting_for == ["cy"]
    await cy.press(table, "Hit")
    assert table.hand == ("TS 2H 7D", 19)
    assert table.chosen == (0, 2)
    assert (await bob.press(table, "Hit")).refusal == no.NotAsked(finished=True)
    await ada.press(table, "Stand")
    await cy.press(table, "Hit")
    assert sorted(table.outcomes) == [-50, -50, 50]
    assert table.standings == [(1, "ada", 50), (2, "bob", -50), (2, "cy", -50)]
    assert (ada.balance, bob.balance, cy.balance) == (1050, 950, 950)
    assert (await seat_of(bob, table)).place == (2, 3)
    proof = await ada.press(await ada.press(table, "Verify"), "Receipt")
    assert json.loads(proof.file[1])["moves"] == [["hit", "stand"], ["stand"], ["hit", "hit"]]
    assert club.sql("SELECT SUM(decisions) FROM skill") == [(5,)]


async def test_a_second_half_waits_and_a_move_that_is_refused_costs_nothing(club, ada, bob, cy):
    await club.confirm(club.admin, "casino chips", member=cy, action="set", amount="60", reason="r")
    table = await deal(club, EIGHTS, ada, bob, cy)
    answer = await cy.press(table, "Split")
    assert answer.refusal == no.CannotAfford(50_00, 10_00, less_would_do=ANY, bonus_at=ANY)
    for player, label in ((ada, "Split"), (bob, "Split")):
        await player.press(table, label)
    assert ada.balance == 950  # until the step ends
    assert (await ada.press(table, "Hit")).refusal == no.AlreadyChosen("split")
    await cy.press(table, "Hit")
    answer = await cy.press(table, "Double")
    assert answer.refusal == no.NotLegal("double", legal=["hit", "stand"])
    assert table.chosen == (0, 3)
    for player, label in ((cy, "Stand"), (ada, "Stand"), (bob, "Hit")):
        await player.press(table, label)
    assert (await ada.press(table, "Hit")).refusal == no.NotAsked(finished=False)
    await bob.press(table, "Stand")
    assert table.hand == ("8H TD", 18)
    assert table.chosen == (0, 2)


async def test_chips_that_are_gone_by_the_end_of_the_step_buy_no_double(club, ada, bob):
    table = await deal(club, lanes("5S 6H 9D", "9H 9C"), ada, bob)
    await ada.press(table, "Double")
    club.stack("TS 9H 8D KC")
    await ada.run("blackjack", bet="all")
    await bob.press(table, "Double")
    assert [move for _, move in latest_round(club)] == ["hit", "double"]


async def test_someone_who_misses_a_step_is_not_waited_for_until_they_act(club, ada, bob):
    table = await deal(club, lanes("2S 3H 2D 3D 9S", "9H 9C"), ada, bob)
    missed = table.frozen()
    await ada.press(table, "Hit")
    await club.wait(12)
    assert table.played_for == ["bob"]
    await ada.press(table, "Hit")
    assert table.hand.total == 10
    assert (await bob.press(missed, "Stand")).refusal == no.StepOver()
    await ada.press(table, "Hit")
    assert table.waiting_for == ["bob"]


async def test_a_step_that_discord_has_not_shown_does_not_run_out(club, ada, bob):
    table = await deal(club, TWELVE, ada, bob)
    await ada.press(table, "Hit")
    with club.discord_down():
        await bob.press(table, "Hit")
        await club.wait(100)
    await club.wait(10)
    assert table.hand == ("TS 2H 7D", 19)
    assert table.chosen == (0, 2)


async def test_people_come_and_go_and_betting_ends_once_the_regulars_are_in(club, ada, bob, cy):
    table = await deal(club, TWELVE, ada, bob)
    await cy.press(await seat_of(cy, table), "Bet 5")
    await ada.press(table, "Stand")
    await club.wait(12)
    await cy.press(table, "Take back")
    await bet(cy, table, main="7")
    club.stack(TWELVE)
    before = table.frozen()
    await ada.press(table, "Bet 25")
    assert table.chosen == (0, 2)
    assert not (await ada.press(before, "Bet 25")).private
    assert (await ada.press(before, "Bet 100")).refusal == no.BetsClosed()
    assert (ada.balance, bob.balance, cy.balance) == (925, 950, 993)


@pytest.mark.parametrize("game", [game.name for game in GAMES if game.plays_in_arena])
@a_crowd
async def test_two_hundred_long_names_fit_discords_limits(club, game):
    dice, table = random.Random(3), await open_arena(club, game)
    crowd = [club.join(f"{n:03}" + "🂡*_" * 9) for n in range(200)]
    club.stack(lanes("2S 2H 2D 3D 3S 2C 4C 9S", "AH 5C 3C 9C", "2C 3C 2D 4S TS", "2H 3H 5D 4H TH"))
    bets = [label for label in table.labels if label.startswith("Bet ")]
    for first in range(0, len(crowd), 10):  # simcord slows with the square of those who wait
        async with club.at_once():
            for player in crowd[first : first + 10]:
                await player.press(table, dice.choice(bets))
    await club.wait(20)
    for _ in range(4):
        moves = [b for b in table.labels if b.startswith(("Hit", "Double", "Split", "Insure"))]
        async with club.at_once():
            for player in dice.sample(crowd, 30) if moves else ():
                await player.press(table, dice.choice(moves))
        await club.wait(12)
    await club.wait(60)
    proof = await crowd[0].press(await crowd[0].press(club.table(), "Verify"), "Receipt")
    assert len(replay(json.loads(proof.file[1]), club.rigging.games).nets()) == 200


def codes(payload):
    return {f"{rank}{suit}" for rank, suit in re.findall(r"<:([2-9TJQKA])([SHDC])", str(payload))}


def less_the_count(table):
    return re.sub(r"\d+ of \d+ have chosen|\nWaiting for .*", "", table.text), table.rows


def latest_round(club):
    ((moves,),) = club.sql("SELECT moves FROM rounds JOIN tables ON rounds.id = current_id")
    return [played.rstrip("!").split("=") for played in moves.split()]


def cards_held(play):
    return {str(card) for hand in (*play.hands, play.dealer) for card in hand.cards}


@pytest.mark.parametrize("game", ["blackjack", "madness"])
async def test_nobody_decides_on_a_card_that_was_shown_and_no_choice_leaks(club, game):
    """Each card of the shoe is different, so one that a payload names can only be that one."""
    dice, table = random.Random(17), await open_arena(club, game)
    players, draws = [club.join(f"m{n}") for n in range(6)], 0
    for _ in range(10):
        shoe = sorted(DECK, key=lambda card: dice.random() + card.pips / 20)
        twin = next(card for card in shoe[1:] if card.rank == shoe[0].rank)
        shoe.insert(4, shoe.pop(shoe.index(twin)))  # so that there are splits
        club.stack(" ".join(map(str, shoe)))
        for player in players:
            await player.press(table, "Bet 5")
        await club.wait(0 if table.chosen or table.offers(routes.Verify) else 20)
        own = [GAMES[game]([{"main": 500}], Lanes(Stacked(shoe))) for _ in players]
        seen, played = codes(table.raw), 0
        while table.chosen:
            moves = [m for m in table.labels if re.match("Hit|Stand|Double|Split|No|Insure", m)]
            step, shown = table.button(moves[0])["custom_id"], less_the_count(table)
            balances = [player.balance for player in players]
            for player in dice.sample(players * 2, 2 * len(players)):
                with club.calls() as calls:
                    await player.press(table, dice.choice(moves + moves[:1] + moves[2:]))
                if step not in str(table.rows):
                    break
                assert less_the_count(table) == shown
                assert codes([call.json for call in calls]) <= seen
                assert [player.balance for player in players] == balances
            else:
                await club.wait(12)
            for seat, move in (log := latest_round(club))[played:]:
                play = own[int(seat)]
                before = cards_held(play)
                play.play(0, Move(move))
                assert not (cards_held(play) - before) & seen
                draws += bool(cards_held(play) - before)
            seen, played = seen | codes(table.raw), len(log)
        assert {str(shoe[0]), str(shoe[1])} <= seen
    assert draws > 100
