"""Whatever the seeds, bets and legal moves, in every game."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import GAMES
from games.chips import CHIP
from games.round import Move, RuleBroken
from games.shuffle import Seeds

every_game = pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.name)


def dealt(game, data):
    stake = st.integers(1, 10**8).map(lambda chips: chips * CHIP)
    seat = st.fixed_dictionaries(
        {spot.name: stake for spot in game.spots if spot.required},
        optional={spot.name: stake for spot in game.spots if not spot.required},
    ).filter(bool)
    bets = data.draw(st.lists(seat, min_size=1, max_size=7))
    seeds = Seeds(data.draw(st.binary(min_size=32, max_size=32)), data.draw(st.text(max_size=4)))
    return game(bets, seeds), seeds


@every_game
@settings(max_examples=200)
@given(data=st.data())
def test_any_legal_play_ends_and_accounts_for_every_chip(game, data):
    play, seeds = dealt(game, data)
    spent = [game.price(bets) for bets in play.bets]
    while not play.finished:
        assert len(play.log) < 200
        seat = data.draw(st.sampled_from(play.to_act))
        legal = play.legal_moves(seat)
        assert legal[play.absent_move(seat)] == 0
        move = data.draw(st.sampled_from(list(legal)))
        if amounts := play.amounts(seat, move):
            move = Move(move.name, amounts[data.draw(st.integers(0, len(amounts) - 1))])
        spent[seat] += play.play(seat, Move.parse(str(move)))

    for seat, net in enumerate(play.nets()):
        own = [outcome for outcome in play.outcomes() if outcome.seat == seat]
        assert all(type(outcome.paid) is int and outcome.paid >= 0 for outcome in own)
        assert sum(outcome.paid for outcome in own) - spent[seat] == net
    assert max(Counter(play.dealt).values()) <= game.decks

    again = game(play.bets, seeds)
    for move in play.moves:
        again.play(again.to_act[0], move)
    assert (again.dealt, again.nets()) == (play.dealt, play.nets())


@every_game
@settings(max_examples=50)
@given(data=st.data())
def test_a_seat_that_is_not_to_act_changes_nothing(game, data):
    play, _ = dealt(game, data)
    cards = list(play.dealt)
    for seat in set(range(8)) - set(play.to_act):
        for name in ("hit", "stand", "double", "split", "insure", "decline"):
            with pytest.raises(RuleBroken):
                play.play(seat, Move(name))
    assert (play.dealt, play.log) == (cards, [])
