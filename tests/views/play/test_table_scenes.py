"""A shared table's picture shows what its text does: no hole card, and no sealed bet."""

import random
from dataclasses import replace

import pytest

from casino.house_rules import HouseRules
from casino.play.rounds import Dealt
from casino.play.table_state import BettingRules, Measure, Rank, Score, StageState, TableState
from games.chips import CHIP
from games.shuffle import Seeds
from storage.accounts import Account
from storage.ledger import Purse
from storage.rounds import Seat, Status, StoredRound
from storage.tables import Phase, Table
from storage.tournaments.tournaments import Format, Terms
from tests.shown import Sent
from tests.views.play.test_scenes import (
    ROUNDS,
    VIEWS,
    as_read,
    hands_in,
    moments,
    with_other_hidden_cards,
)
from views.play import table

STACK = 1_000 * CHIP


def seat(number, bets, *, paid=0):
    staked = sum(bets.values())
    purse = Purse(number, STACK - staked + paid, STACK)
    player = Account(purse, id=number, user_id=number, opened_at=0, name=f"p{number}")
    return Seat(player, purse, bets, phrase="", interaction_id=1, staked=staked, paid=paid)


def stored(game, status, seats):
    return StoredRound(1, game.name, 1, status, Seeds(b"", ""), seats)


def at_a_table(moment):
    play, game = moment.play(), moment.game
    paid = dict.fromkeys(range(len(moment.bets)), 0)
    for outcome in play.outcomes() if play.finished else ():
        paid[outcome.seat] += outcome.paid
    seats = [seat(n + 1, bets, paid=paid[n]) for n, bets in enumerate(moment.bets)]
    phase = Phase.BETTING if play.finished else Phase.PLAYING
    if moment.frame is not None:
        phase = Phase.SHOWING
    return TableState(
        game=game,
        table=Table(
            id=1,
            channel_id=1,
            game=game.name,
            opener_id=1,
            next_id=2,
            phase=phase,
            frame=moment.frame or 0,
        ),
        rules=HouseRules(),
        current=Dealt(stored(game, Status.SETTLED if play.finished else Status.OPEN, seats), play),
        next=stored(game, Status.BETTING, []),
        clock=None,
        seats={},
        betting=BettingRules(),
        yet_to_bet=[],
        waiting_for=[],
        standings=[],
        stage=None,
    )


def with_sealed_bets(state, dice, *, in_turn):
    """In turn, each has used their secret bet."""
    game, field = state.game, [one.player for one in state.current.stored.seats]
    spots = [spot for spot in game.spots if spot.required] or game.spots
    down = [seat(one.id, {dice.choice(spots).name: dice.randint(10, 250) * CHIP}) for one in field]
    stage = StageState(
        terms=Terms("Cup", game.name, Format.LIVE),
        round_number=2,
        rounds=5,
        field=field,
        away=set(),
        betting_in_secret={one.id for one in field if in_turn},
        with_a_secret_bet=set(),
        just_out=[],
        cut_follows=False,
        next_stage_follows=False,
    )
    return replace(
        state,
        next=stored(game, Status.BETTING, down),
        betting=BettingRules(ahead=False, in_turn=in_turn),
        standings=[Rank(one.id, one.name, 1, 0, Score(Measure.STACK, STACK)) for one in field],
        stage=stage,
    )


def seen(state):
    screen = table.screen(VIEWS[state.game], state)
    return screen.scene, screen.embed.to_dict(), screen.rows


@pytest.mark.parametrize("game", VIEWS)
def test_tables_that_differ_only_in_hidden_cards_look_the_same(game):
    dice = random.Random(24)
    for moment in moments(game, dice):
        other = with_other_hidden_cards(moment, dice)
        assert seen(at_a_table(moment)) == seen(at_a_table(other)), moment


@pytest.mark.parametrize("in_turn", [False, True])
@pytest.mark.parametrize("game", VIEWS)
def test_tables_that_differ_only_in_sealed_bets_look_the_same(game, in_turn):
    dice = random.Random(24)
    states = (at_a_table(moment) for moment in moments(game, dice))
    between_rounds = [state for state in states if state.table.phase == Phase.BETTING]
    assert len(between_rounds) == ROUNDS
    for state in between_rounds:
        one, other = (with_sealed_bets(state, dice, in_turn=in_turn) for _ in range(2))
        assert seen(one) == seen(other)
        assert seen(replace(one, current=None)) == seen(replace(other, current=None))


@pytest.mark.parametrize("game", VIEWS)
def test_a_tables_scene_has_the_cards_and_totals_of_its_text(game):
    shown = [seen(at_a_table(moment)) for moment in moments(game, random.Random(24))]
    pictured = [(scene, embed) for scene, embed, _ in shown if scene]
    assert len(pictured) > ROUNDS
    for scene, embed in pictured:
        text = Sent(embed["description"].replace(" / ", "\nsplit "))
        written = [text.dealer, *text.hands] if text.dealer else text.hands
        assert list(map(as_read, hands_in(scene))) == written, text


def test_a_server_can_do_without_the_picture():
    game = next(iter(VIEWS))
    state = at_a_table(next(moments(game, random.Random(24))))
    assert seen(state)[0]
    assert seen(replace(state, rules=HouseRules(pictures=False)))[0] is None
