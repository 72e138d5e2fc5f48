"""The chances behind the coach's reasons agree with the shipped analysis."""

import random

import pytest

from games import coach
from games.blackjack import Blackjack
from games.cards import DECK
from games.chips import CHIP
from games.madness import Madness
from games.outlook import outlook
from games.shuffle import Stacked
from games.twenty_one import DECLINE, DOUBLE, HIT, MAIN, STAND


@pytest.mark.parametrize("game", [Blackjack, Madness])
def test_wins_less_losses_is_the_worth_of_standing_and_only_a_winning_hand_doubles(game):
    dice, best_moves = random.Random(24), set()
    for _ in range(200):
        play = game([{MAIN: 10 * CHIP}], Stacked(dice.choices(DECK, k=40), {}))
        if play.undecided:
            play.play(0, DECLINE)
        while not play.finished:
            advice = coach.advise(play, 0)
            chances = outlook(advice)
            assert chances.wins - chances.loses == pytest.approx(advice.values[STAND], abs=1e-5)
            assert bool(chances.busts) == (advice.hand.hard_total > 11)
            assert advice.best != DOUBLE or advice.values[DOUBLE] > 0
            best_moves.add(advice.best)
            play.play(0, HIT)
    assert best_moves >= {HIT, STAND, DOUBLE}
