"""The room's picture shows what its text does, and neither it nor a seat shows what is hidden."""

import random
import re

import pytest

from casino.house_rules import HouseRules
from casino.play.arena_seats import OwnPart, OwnSeat, Question
from casino.play.rounds import Dealt
from casino.play.table_state import BettingRules, TableState
from games.arena import ARENA, Arena, arena_of
from games.baccarat import Baccarat
from games.blackjack import Blackjack
from games.cards import DECK
from games.madness import Madness
from games.shuffle import LANES, Seeds, Stacked
from storage.accounts import Account
from storage.ledger import Purse
from storage.rounds import Seat, Status, StoredRound
from storage.tables import Phase, Table
from tests.readers.base import CARD
from tests.shown import Sent
from tests.views.play.test_scenes import (
    VIEWS,
    Moment,
    as_read,
    hands_in,
    moments,
    with_other_hidden_cards,
)
from views.play.arena import room
from views.play.arena import seat as arena_seat

ROUNDS, PLAYERS, SHOE = 30, 5, 120
HOLE_CARD = 1 + LANES


def steps(game, dice):
    """Rounds, as each step opens and at their end."""
    if game is Baccarat:
        yield from moments(game, dice)
        return
    for _ in range(ROUNDS):
        cards = dice.choices(DECK, k=SHOE)
        cards[LANES] = dice.choice((cards[0], cards[LANES]))  # so that there are splits
        bets = [{spot.name: 500 for spot in game.spots}] * PLAYERS
        moment = Moment(arena_of(game), bets, Stacked(cards), [])
        yield moment
        while not (play := moment.play()).finished:
            chosen = [(seat, dice.choice(list(play.legal_moves(seat)))) for seat in play.to_act]
            moment = moment._replace(log=[*moment.log, *chosen])
            yield moment


def otherwise_hidden(moment, dice):
    """The same but for every card that no player holds, other than the dealer's first."""
    play = moment.play()
    if not isinstance(play, Arena):
        return with_other_hidden_cards(moment, dice)
    if play.finished:
        return moment
    cards, first = dice.choices(DECK, k=SHOE), play.seats[0]
    if isinstance(first, Madness) and not first.undecided:  # that it has been peeked at is known
        peeked = {1: 10, 10: 1}.get(first.up_card.pips)
        cards[HOLE_CARD] = dice.choice([card for card in DECK if card.pips != peeked])
    held = [hand for own in play.seats for hand in own.hands]
    drawn = [(hand.lane, len(hand.cards) - bool(hand.split)) for hand in held]
    for lane, count in [(0, 2 * any(hand.split for hand in held)), (1, 1), *drawn]:
        for place in range(lane, count * LANES, LANES):
            cards[place] = play.dealt[place]
    return moment._replace(shoe=Stacked(cards))


def state_at(game, moment):
    play, purse = moment.play(), Purse(1, 10**6, 10**6)
    seats = [
        Seat(Account(purse, id=n, user_id=n, opened_at=0, name=f"m{n}"), purse, bets, "", 1)
        for n, bets in enumerate(moment.bets)
    ]
    status, phase = (
        (Status.SETTLED, Phase.BETTING) if play.finished else (Status.OPEN, Phase.PLAYING)
    )
    table = Table(id=1, channel_id=1, game=game.name, opener_id=1, next_id=2, dealing=ARENA)
    table.current_id, table.phase = 1, phase
    if moment.frame is not None:
        table.phase, table.frame = Phase.SHOWING, moment.frame
    stored = StoredRound(1, game.name, 1, status, Seeds(b"", ""), seats)
    return TableState(
        game,
        table,
        HouseRules(),
        current=Dealt(stored, play, {seat: play.legal_moves(seat) for seat in play.to_act}),
        next=StoredRound(2, game.name, 1, Status.BETTING, Seeds(b"", ""), []),
        clock=None,
        seats={},
        betting=BettingRules(),
        yet_to_bet=[],
        waiting_for=[],
        standings=[],
        stage=None,
    )


def room_and_seats(game, moment):
    state = state_at(game, moment)
    screens = [room.screen(VIEWS[game], state)]
    for number in range(len(moment.bets)):
        part = OwnPart(number, Question.at(state.table), None, "", {}, 10**6, version=0)
        own = OwnSeat(part, number, None, state)
        screens.append(arena_seat.screen(VIEWS[game], own, live=True))
    return [(screen.scene, screen.embed.to_dict(), screen.rows) for screen in screens]


def hands_written(text):
    """In order, with each hand of a split by itself."""
    card = re.sub(r"\(\?P<card>", "(?:", CARD)
    found = re.findall(rf"((?:{card} ?)+)(?:soft )?(\d+|blackjack)?", text.replace("\n", " \n"))
    totals = {"blackjack": 21, "": None}
    return [
        (" ".join(re.findall(CARD, cards)), totals[total] if total in totals else int(total))
        for cards, total in found
    ]


@pytest.mark.parametrize("game", [Blackjack, Madness, Baccarat])
def test_rounds_that_differ_only_in_what_is_hidden_look_the_same(game):
    dice, differed = random.Random(24), 0
    for moment in steps(game, dice):
        other = otherwise_hidden(moment, dice)
        assert room_and_seats(game, moment) == room_and_seats(game, other), moment
        differed += moment.play().dealt != other.play().dealt
    assert differed > ROUNDS


@pytest.mark.parametrize("game", [Blackjack, Madness, Baccarat])
def test_the_rooms_scene_has_the_cards_and_totals_of_its_text(game):
    pictured = 0
    for moment in steps(game, random.Random(24)):
        screen = room.screen(VIEWS[game], state_at(game, moment))
        if screen.scene:
            drawn = list(map(as_read, hands_in(screen.scene)))
            text = re.sub("^⚡.*", "", Sent(screen.embed.description).text)
            written = hands_written(text)
            # A result's picture has room for its commonest lines alone.
            assert drawn == (written[: len(drawn)] if moment.play().finished else written), text
            assert len(drawn) > 1
            pictured += 1
    assert pictured > ROUNDS
