"""A picture shows what its text does, and nothing that is hidden.

Each kind of screen is a function in `SCREENS`, and is tried at every moment of seeded rounds.
"""

import random
from typing import NamedTuple

import pytest

from casino.house_rules import HouseRules
from casino.play.rounds import Dealt
from casino.play.solo import SoloTable
from games.baccarat import Baccarat
from games.blackjack import Blackjack
from games.cards import DECK
from games.chips import CHIP
from games.madness import Madness
from games.shuffle import Seeds, Stacked
from storage.accounts import Account
from storage.ledger import Purse
from storage.rounds import Seat, Status, StoredRound
from tests.shown import Sent
from views.pictures.draw import picture
from views.pictures.scene import BaccaratScene
from views.play import solo
from views.play.baccarat import BaccaratView
from views.play.blackjack import BlackjackView
from views.play.deck import Deck, emoji_images
from views.play.madness import MadnessView

ROUNDS = 40
SHOE = 80  # more cards than a round takes
DECK_OF_EMOJIS = Deck()
DECK_OF_EMOJIS.emojis = {image.name: f"<:{image.emoji_name}:1>" for image in emoji_images()}
VIEWS = {
    Blackjack: BlackjackView(Blackjack, DECK_OF_EMOJIS),
    Madness: MadnessView(Madness, DECK_OF_EMOJIS),
    Baccarat: BaccaratView(Baccarat, DECK_OF_EMOJIS),
}


class Moment(NamedTuple):
    """A round after some moves, or in one frame of its reveal."""

    game: type
    bets: list
    shoe: Stacked
    log: list
    frame: int | None = None

    def play(self):
        play = self.game(self.bets, self.shoe)
        for seat, move in self.log:
            play.play(seat, move)
        return play


def moments(game, dice):
    def stakes():
        spots = [spot for spot in game.spots if spot.required or dice.random() < 0.5]
        return {spot.name: dice.randint(5, 100) * CHIP for spot in spots or game.spots[:1]}

    for _ in range(ROUNDS):
        cards = dice.choices(DECK, k=SHOE)
        lightning = {card: dice.choice((2, 3, 8)) for card in dice.sample(cards[:12], 3)}
        bets = [stakes()] * dice.randint(1, game.max_hands)
        moment = Moment(game, bets, Stacked(cards, lightning), [])
        yield from (moment._replace(frame=frame) for frame in range(game.reveals))
        yield moment
        while not (play := moment.play()).finished:
            seat = play.to_act[0]
            move = dice.choice(list(play.legal_moves(seat)))
            moment = moment._replace(log=[*moment.log, (seat, move)])
            yield moment


def with_other_hidden_cards(moment, dice):
    """The same but for the undealt cards, the hole card, and those that are yet to be turned."""
    play = moment.play()
    seen = len(play.dealt) if moment.frame is None else (0, 4)[moment.frame]
    cards = [*play.dealt[:seen], *dice.choices(DECK, k=SHOE)]
    if moment.game is Madness and not play.finished:
        # That play goes on after the peek is no secret.
        peeked = {1: 10, 10: 1}.get(play.up_card.pips) if play.active else None
        cards[len(moment.bets) + 1] = dice.choice([card for card in DECK if card.pips != peeked])
    return moment._replace(shoe=Stacked(cards, moment.shoe.lightning))


def alone(moment):
    play, purse = moment.play(), Purse(1, 10_000 * CHIP, 10_000 * CHIP)
    player = Account(purse, id=1, user_id=1, opened_at=0, name="ada")
    seats = [Seat(player, purse, bets, phrase="", interaction_id=1) for bets in moment.bets]
    if play.finished:
        seats[0].paid = sum(outcome.paid for outcome in play.outcomes())
        purse.balance += seats[0].paid
    status = Status.SETTLED if play.finished else Status.OPEN
    stored = StoredRound(1, moment.game.name, 1, status, Seeds(b"", ""), seats)
    table = SoloTable(1, moment.game, HouseRules(), player, purse, Dealt(stored, play))
    table.just_dealt = True
    if moment.frame is None:
        return solo.screen(VIEWS[moment.game], table)
    return solo.build_up(VIEWS[moment.game], table)[moment.frame]


SCREENS = [alone]


def hands_in(scene):
    if isinstance(scene, BaccaratScene):
        return [scene.player, scene.banker]
    return [scene.dealer, *(hand for seat in scene.seats for hand in seat)]


def as_read(hand):
    """A soft hand's `8/18` is written as soft 18."""
    cards = " ".join(str(face.card or "back") for face in hand.cards)
    return cards, int(hand.total.split("/")[-1]) if hand.total else None


@pytest.mark.parametrize("game", VIEWS)
@pytest.mark.parametrize("screen_of", SCREENS)
def test_rounds_that_differ_only_in_what_is_hidden_look_the_same(screen_of, game):
    dice, pairs = random.Random(24), []
    for moment in moments(game, dice):
        one, other = screen_of(moment), screen_of(with_other_hidden_cards(moment, dice))
        assert one.scene == other.scene, moment
        assert one.embed.to_dict() == other.embed.to_dict(), moment
        if one.scene:
            pairs.append((one.scene, other.scene))
    assert len(pairs) > ROUNDS
    for one, other in dice.sample(pairs, 3):
        assert picture(one) == picture(other)


@pytest.mark.parametrize("game", VIEWS)
@pytest.mark.parametrize("screen_of", SCREENS)
def test_a_scene_has_the_cards_and_totals_of_its_text(screen_of, game):
    screens = [screen_of(moment) for moment in moments(game, random.Random(24))]
    pictured = [screen for screen in screens if screen.scene]
    assert len(pictured) > ROUNDS
    for screen in pictured:
        text, scene = Sent(screen.embed.description), screen.scene
        written = [text.dealer, *text.hands] if text.dealer else text.hands
        assert list(map(as_read, hands_in(scene))) == written, text
        if isinstance(scene, BaccaratScene):
            assert {str(card): times for card, times in scene.lightning} == text.lightning, text
            assert scene.net == (text.result and text.result * CHIP), text
        elif text.result is not None and screen_of is alone:
            nets = [hand.net for seat in scene.seats for hand in seat]
            assert sum(nets) + (scene.side_net or 0) == text.result * CHIP, text
